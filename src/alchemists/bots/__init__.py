"""Players that see only a view."""

from __future__ import annotations

from alchemists.bots.base import Bot, RandomBot
from alchemists.errors import Problem, excerpt

__all__ = ["BOT_NAMES", "BOT_STYLES", "Bot", "make_bot"]

# From the weakest to the strongest.
BOT_NAMES = ("random", "novice", "adept", "magister")
BOT_STYLES = ("bold", "merchant", "skeptic", "bluffer")
# Those that weigh their moves, and so can have a style.
STYLED_BOTS = ("novice", "adept", "magister")


def make_bot(
    name: str,
    seed: int | None = None,
    *,
    style: str | None = None,
    playouts: int | None = None,
    seconds: float | None = None,
) -> Bot:
    """`playouts` and `seconds` limit the magister's search for one decision. The others do not search."""
    if name not in BOT_NAMES:
        raise Problem("unknown_bot", name=excerpt(name), names=", ".join(BOT_NAMES))
    check_style(name, style)
    if name == "random":
        return RandomBot(seed)
    # Imported late: a table needs only the names, and in a browser NumPy is a download of its own.
    from alchemists.bots.adept import Adept
    from alchemists.bots.magister import Magister
    from alchemists.bots.novice import HABITS, Novice
    from alchemists.bots.styles import STYLES
    from alchemists.bots.weights import Weights

    weights, taste = HABITS if name == "novice" else Weights(), None
    if style is not None:
        chosen = STYLES[style]
        lean = chosen.lean_slightly if name == "magister" else chosen.lean
        weights, taste = lean(weights), chosen.taste
    if name == "magister":
        return Magister(seed, playouts=playouts, seconds=seconds, weights=weights, taste=taste)
    return Novice(seed, weights, taste) if name == "novice" else Adept(seed, weights, taste)


def check_style(name: str, style: str | None) -> None:
    if style is None:
        return
    if style not in BOT_STYLES:
        raise Problem("unknown_style", style=excerpt(style), styles=", ".join(BOT_STYLES))
    if name not in STYLED_BOTS:
        raise Problem("bot_has_no_style", name=excerpt(name), names=", ".join(STYLED_BOTS))


def full_name(name: str, style: str | None) -> str:
    """Such as `adept-merchant`."""
    return name if style is None else f"{name}-{style}"


def name_and_style(full: str) -> tuple[str, str | None]:
    """Any other name, such as a `module:Class`, comes back whole."""
    name, dash, style = full.partition("-")
    return (name, style) if dash and name in BOT_NAMES and ":" not in style else (full, None)


def named_bot(full: str, seed: int | None = None, playouts: int | None = None) -> Bot:
    name, style = name_and_style(full)
    return make_bot(name, seed, style=style, playouts=playouts)
