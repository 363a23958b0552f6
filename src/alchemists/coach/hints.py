"""The magister's answer to an open question, and why. Only asking for one needs NumPy."""

from __future__ import annotations

from msgspec import Struct

from alchemists.errors import Message
from alchemists.game import Move, View
from alchemists.game.moves import DECLINE, DONE, PASS

PLAYOUTS = 200
_FOR_REASONS = 40


class Hint(Struct, frozen=True):
    """`moves` finish the action or the declaration. A reason's sentence is `reason-CODE`.

    The reasons compare with the moves `instead`: doing nothing, or else the next best choice.
    """

    moves: tuple[str, ...]
    reasons: tuple[Message, ...]
    instead: tuple[str, ...] = ()


def hint(view: View, seed: int, playouts: int = PLAYOUTS) -> Hint:
    """The same for the same view and seed."""
    from alchemists.bots.comparing import compare, completed
    from alchemists.bots.magister import Magister
    from alchemists.bots.reasons import why_better

    bot = Magister(seed, playouts=playouts)
    moves = bot.plan(view)
    if len(view.moves) == 1:
        return Hint(tuple(map(str, moves)), (Message("only_move"),))
    idle: list[tuple[Move, ...]] = [(move,) for move in (DECLINE, PASS, DONE) if move in view.moves]
    others = [each for each in (*idle, *(each.moves for each in bot.shortlist(view, 2))) if each != moves]
    instead = others[0] if others else completed(view, next(each for each in view.moves if each != moves[0]))
    found = compare(view, moves, instead, seed, _FOR_REASONS)
    if found.reversed().is_clear:
        # The closer look has proved the bot wrong.
        moves, instead, found = instead, moves, found.reversed()
    against = "nothing" if instead in idle else "other"
    if found.is_clear:
        verdict = Message("ahead", {"against": against, "count": round(found.gain.mean)})
    else:
        verdict = Message("close", {"against": against})
    return Hint(tuple(map(str, moves)), (verdict, *why_better(view, moves, found)), tuple(map(str, instead)))
