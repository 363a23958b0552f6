"""Only the camera needs OpenCV, which cannot be had for every computer."""

import importlib
import logging

from alchemists.refusals import Refusal


class NoCamera(Refusal):
    # Not 503: asking again will not help.
    status = 501


def require() -> None:
    """Call this before importing `camera`, for a reason in words where that would fail."""
    try:
        importlib.import_module("cv2")
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "cv2":
            raise NoCamera("camera_not_installed") from None
        # It may name the host's files, so it is not sent.
        logging.getLogger(__name__).warning("OpenCV: %s", error)
        raise NoCamera("camera_not_loaded") from None
