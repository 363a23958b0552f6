"""Players that see only a view."""

from __future__ import annotations

from collections.abc import Callable

from alchemists.bots.base import Bot, RandomBot
from alchemists.errors import Problem, excerpt

__all__ = ["BOT_NAMES", "Bot", "make_bot"]

# From the weakest to the strongest.
BOT_NAMES = ("random", "novice", "adept", "magister")


def make_bot(
    name: str, seed: int | None = None, *, playouts: int | None = None, seconds: float | None = None
) -> Bot:
    """`playouts` and `seconds` limit the magister's search for one decision. The others do not search."""
    if name not in BOT_NAMES:
        raise Problem("unknown_bot", name=excerpt(name), names=", ".join(BOT_NAMES))
    # Imported late: a table needs only the names, and in a browser NumPy is a download of its own.
    from alchemists.bots.adept import Adept
    from alchemists.bots.magister import Magister
    from alchemists.bots.novice import Novice

    if name == "magister":
        return Magister(seed, playouts=playouts, seconds=seconds)
    simple: dict[str, Callable[[int | None], Bot]] = {"random": RandomBot, "novice": Novice, "adept": Adept}
    return simple[name](seed)
