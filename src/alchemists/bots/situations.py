"""What the adept's answer to a question depends on, so that it need not be worked out twice.

The playouts of one search differ mostly in things that a seat does not heed. Whatever the adept comes to read
of a view must be listed here.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from alchemists.bots.outlook import Outlook
from alchemists.bots.shopping import could_buy
from alchemists.game import questions as asked
from alchemists.game.components import Space, zone_of

Answer = TypeVar("Answer")

_SELL, _STUDENT, _PUBLISH = Space.SELL, Space.STUDENT, Space.PUBLISH


def remembered(weigh: Callable[[Outlook], Answer]) -> Callable[[Outlook], Answer]:
    """`weigh`, with its latest answers kept. They are shared, so copy one before you change it."""

    def recall(outlook: Outlook) -> Answer:
        situation = heeded(outlook)
        kept: list[Answer] = [] if situation is None else _answers(weigh, situation)
        if not kept:
            kept.append(weigh(outlook))
        return kept[0]

    return recall


@lru_cache(maxsize=768)
def _answers(_weigh: Hashable, _situation: Hashable) -> list[Any]:
    """The place for one answer, empty at first."""
    return []


def heeded(outlook: Outlook) -> Hashable | None:
    """None for a question that is rare, or quickly answered."""
    view, me = outlook.view, outlook.me
    particular: Hashable
    match view.question:
        case asked.PublishQuestion():
            particular = _board(outlook), view.moves, outlook.pending(_PUBLISH), outlook.forgo().worth
        case asked.DeclareQuestion():
            rivals = [
                (
                    could_buy(each),
                    zone_of(each.reputation).name,
                    _SELL in each.declared,
                    _STUDENT in each.declared,
                )
                for each in view.players
            ]
            cubes = me.cubes, me.hospital, me.declared, me.artifacts_used, me.ailments
            particular = _trading(outlook), cubes, view.ingredient_row, outlook.ahead(), *rivals
        case asked.DrinkQuestion() | asked.StudentQuestion():
            particular = _cards(outlook), me.ailments, view.student_ill
        case asked.BidQuestion():
            sellers = [
                (each.seat, zone_of(view.players[each.seat].reputation).name)
                for each in view.placements[_SELL]
            ]
            particular = _trading(outlook), *sellers
        case asked.OfferQuestion():
            particular = _trading(outlook), me.discount, len(view.placements[_SELL]) > 1
        case asked.TransmuteQuestion() | asked.BuyQuestion():
            particular = _trading(outlook)
        case asked.ForageQuestion():
            particular = _cards(outlook), view.ingredient_row, view.moves
        case asked.DebunkQuestion():
            particular = (
                _board(outlook),
                outlook.hand.favors,
                outlook.pending(_PUBLISH),
                outlook.forgo().worth,
            )
        case _:
            return None
    game = outlook.weights, view.sets, outlook.rivals, view.round, view.question
    own = outlook.seat, me.handicap, me.gold, me.reputation, me.artifacts, outlook.hand.seals
    return outlook.belief, game, own, outlook.has_shop_ahead, particular


def _board(outlook: Outlook) -> Hashable:
    view = outlook.view
    return view.theories, view.conflicts, view.grant_tiles, *[each.grants for each in view.players]


def _cards(outlook: Outlook) -> Hashable:
    """For what a hand is good for."""
    view, hand, seat = outlook.view, outlook.hand, outlook.seat
    pending = [
        (space, each.cubes) for space, every in view.placements.items() for each in every if each.seat == seat
    ]
    shown = (outlook.ahead(), *[each.exhibited for each in view.players]) if outlook.is_last_round else None
    adventurers = view.adventurer, view.next_adventurer
    return hand.ingredients, hand.favors, adventurers, shown, bool(outlook.me.declared), *pending


def _trading(outlook: Outlook) -> Hashable:
    return _cards(outlook), _board(outlook), outlook.view.artifacts, outlook.view.blocked
