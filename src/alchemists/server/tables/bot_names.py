"""Which bots a request may name: ours, and those that the host loaded with `--bot`."""

import pkgutil
import sys
from collections.abc import Iterable
from pathlib import Path

from alchemists.bots import BOT_NAMES, Bot, make_bot
from alchemists.errors import Problem, excerpt
from alchemists.server.settings import Settings


def offered_bots(settings: Settings) -> list[str]:
    return [*BOT_NAMES, *settings.own_bots]


def check_bot(name: str, settings: Settings) -> None:
    if name not in offered_bots(settings):
        raise Problem("unknown_bot", name=excerpt(name), names=", ".join(offered_bots(settings)))


def own_bots(references: Iterable[str]) -> dict[str, str]:
    """Each `module:Class` by its class's name. Loaded now, so that a mistake shows before anyone plays."""
    found: dict[str, str] = {}
    for reference in references:
        name = _load(reference).__name__
        if name in BOT_NAMES or found.setdefault(name, reference) != reference:
            raise Problem("own_bot_name_taken", name=name)
    return found


def build_bot(name_or_reference: str, seed: int) -> Bot:
    if ":" not in name_or_reference:
        return make_bot(name_or_reference, seed)
    bot: Bot = _load(name_or_reference)(seed=seed)
    return bot


def _load(reference: str) -> type:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = pkgutil.resolve_name(reference) if ":" in reference else None
    except Exception as error:
        raise Problem("own_bot_not_loaded", bot=excerpt(reference), reason=excerpt(error, 200)) from None
    if not isinstance(found, type) or not hasattr(found, "choose"):
        raise Problem("own_bot_not_a_bot", bot=excerpt(reference))
    return found
