"""The log of whoever runs the tables. Nothing secret goes into it."""

import logging
import traceback

log = logging.getLogger("alchemists")


def log_failure(what: str, error: BaseException) -> None:
    """Logs where it went wrong but not the error's own text, which may quote a token or a hidden card."""
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.error("%s: %s\n%s", what, type(error).__name__, frames)
