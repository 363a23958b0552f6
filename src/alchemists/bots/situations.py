"""What the adept's answer to a question depends on, so that it need not be worked out twice.

The playouts of one search differ mostly in things that a seat does not heed. Whatever the adept, or
`prospects.describe`, comes to read of a view must be listed here.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

from alchemists.bots.outlook import Outlook
from alchemists.bots.shopping import could_buy
from alchemists.game import questions as asked
from alchemists.game.components import Space

Answer = TypeVar("Answer")
# Flat, because nested tuples take longer to hash and keep the garbage collector busy.
Situation = tuple[Hashable, ...]
Work = Callable[[Outlook], Answer]

_SELL, _STUDENT, _PUBLISH = Space.SELL, Space.STUDENT, Space.PUBLISH
_grants, _exhibited = attrgetter("grants"), attrgetter("exhibited")


def remembered(situation_of: Callable[[Outlook], Situation | None]) -> Callable[[Work[Answer]], Work[Answer]]:
    """Keeps a function's latest answers, by situation. They are shared, so copy one before you change it."""

    def keeping(work: Work[Answer]) -> Work[Answer]:
        def recall(outlook: Outlook) -> Answer:
            situation = situation_of(outlook)
            kept: list[Answer] = [] if situation is None else _answers(work, situation)
            if not kept:
                kept.append(work(outlook))
            return kept[0]

        return recall

    return keeping


@lru_cache(maxsize=512)
def _answers(_work: Hashable, _situation: Situation) -> list[Any]:
    """The place for one answer, empty at first."""
    return []


def heeded(outlook: Outlook) -> Situation | None:
    """None for a question that is rare, or quickly answered."""
    view, me = outlook.view, outlook.me
    particular: Situation
    match view.question:
        case asked.PublishQuestion():
            # But for a publication after a debunk, the board and the gold tell which are legal.
            legal = view.question.extra and view.moves
            particular = *_board(outlook), legal, outlook.pending(_PUBLISH), outlook.forgo().worth
        case asked.DeclareQuestion():
            particular = _trading(outlook)
            particular += me.cubes, me.hospital, me.declared, me.artifacts_used, me.ailments
            particular += view.ingredient_row, outlook.ahead()
            for each in view.players:
                particular += could_buy(each), each.zone, _SELL in each.declared, _STUDENT in each.declared
        case asked.DrinkQuestion() | asked.StudentQuestion():
            particular = *_cards(outlook), me.ailments, view.student_ill
        case asked.BidQuestion():
            particular = _trading(outlook)
            for seller in view.placements[_SELL]:
                particular += seller.seat, view.players[seller.seat].zone
        case asked.OfferQuestion():
            particular = *_trading(outlook), me.discount, len(view.placements[_SELL]) > 1
        case asked.TransmuteQuestion() | asked.BuyQuestion():
            particular = _trading(outlook)
        case asked.ForageQuestion():
            particular = *_cards(outlook), view.ingredient_row, view.moves
        case asked.DebunkQuestion():
            particular = (
                *_board(outlook),
                outlook.hand.favors,
                outlook.pending(_PUBLISH),
                outlook.forgo().worth,
            )
        case _:
            return None
    return _seat(outlook) + particular


def between_rounds(outlook: Outlook) -> Situation:
    """What `prospects.describe` reads of a seat."""
    view, seat = outlook.view, outlook.seat
    row = outlook.is_last_round and view.ingredient_row
    start = row, view.first == seat, seat in view.paralyzed, outlook.me.hospital
    return _seat(outlook) + _trading(outlook) + start


def _seat(outlook: Outlook) -> Situation:
    view = outlook.view
    return outlook.belief, outlook.footing, outlook.seat, outlook.me.gold, view.sets, view.question


def _board(outlook: Outlook) -> Situation:
    view = outlook.view
    return view.theories, view.conflicts, view.grant_tiles, *map(_grants, view.players)


def _cards(outlook: Outlook) -> Situation:
    """For what a hand is good for."""
    view, hand, seat = outlook.view, outlook.hand, outlook.seat
    pending: Situation = ()
    for space, line in view.placements.items():
        for each in line:
            if each.seat == seat:
                pending += space, each.cubes
    shown = (outlook.ahead(), *map(_exhibited, view.players)) if outlook.is_last_round else None
    has_declared = bool(outlook.me.declared)
    return hand.ingredients, hand.favors, view.adventurer, view.next_adventurer, shown, has_declared, pending


def _trading(outlook: Outlook) -> Situation:
    return *_cards(outlook), *_board(outlook), outlook.view.artifacts, outlook.view.blocked
