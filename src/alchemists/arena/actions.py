"""Every move that a game can have, numbered. Trained agents depend on the order."""

import operator
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, COLORS, INGREDIENTS, PAIRS, POTIONS, QUALITIES
from alchemists.alchemy.theories import Seal
from alchemists.errors import excerpt
from alchemists.game import IllegalMove, moves
from alchemists.game.cards.level_3 import AltarOfGold
from alchemists.game.components import BID_SMILEYS, FAVOR_COPIES, ORDER_TRACK, STAND_IN_GRANTS, Favor
from alchemists.game.content import BASE, SETS, Content

Mask = NDArray[Any]


def _up_to_all(favor: Favor) -> range:
    return range(FAVOR_COPIES[favor] + 1)


def _purchases(content: Content) -> list[moves.Move]:
    return [moves.Buy(*words) for words in product(content.artifacts, _up_to_all(Favor.SHOPKEEPER))]


_BASE = SETS[BASE]
_OFFERS = product(COLORED_POTIONS, QUALITIES, _up_to_all(Favor.BARMAID), _up_to_all(Favor.MERCHANT))

_BASE_ACTIONS: tuple[moves.Move, ...] = (
    *(moves.DECLINE, moves.PASS, moves.DONE, moves.ASSISTANT, moves.DRAW, moves.PEEK, moves.SET_ASIDE),
    *map(moves.Keep, _BASE.favors),
    *map(moves.Discard, INGREDIENTS),
    *map(moves.Order, ORDER_TRACK[4]),
    *map(moves.Place, _BASE.spaces),
    *map(moves.Associate, _BASE.spaces),
    *map(moves.Take, INGREDIENTS),
    *(moves.Transmute(*words) for words in product(INGREDIENTS, _up_to_all(Favor.SAGE))),
    *map(moves.Bid, range(len(BID_SMILEYS))),
    *(moves.Offer(*words) for words in _OFFERS),
    *(moves.Mix(*pair) for pair in PAIRS),
    *(moves.DebunkAspect(*words) for words in product(INGREDIENTS, COLORS)),
    *(moves.DebunkMix(*pair, potion) for pair, potion in product(PAIRS, POTIONS)),
    *(moves.Publish(*words) for words in product(INGREDIENTS, ALCHEMICALS)),
    *map(moves.Endorse, INGREDIENTS),
    *map(moves.PutSeal, Seal),
    *map(moves.Grant, range(1, len(STAND_IN_GRANTS) + 1)),
    *map(moves.Exhibit, COLORED_POTIONS),
    *map(moves.Pay, range(1, AltarOfGold.limit + 1)),
    *_purchases(_BASE),
)


def actions_of(sets: tuple[str, ...]) -> tuple[moves.Move, ...]:
    """Those of promotional cards come after the base game's."""
    return (*_BASE_ACTIONS, *(move for name in sets if name != BASE for move in _brought_by(SETS[name])))


def _brought_by(promo: Content) -> Iterator[moves.Move]:
    yield from map(moves.Keep, promo.favors)
    yield from _purchases(promo)
    if Favor.PUBLISHER in promo.favors:
        yield from map(moves.Revise, INGREDIENTS)
        yield from (moves.ReviseAlchemical(*words) for words in product(INGREDIENTS, ALCHEMICALS))


class Numbering:
    """Turns moves into a mask, and an action into its move."""

    def __init__(self, sets: tuple[str, ...]) -> None:
        self.moves = actions_of(sets)
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def mask(self, legal: Iterable[moves.Move]) -> Mask:
        flags, numbers = bytearray(len(self.moves)), self._numbers
        for move in legal:
            flags[numbers[move]] = 1
        return np.frombuffer(flags, np.int8)

    def move(self, action: Any) -> moves.Move:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise IllegalMove("arena_action", action=excerpt(repr(action)), highest=len(self.moves) - 1)
        return self.moves[number]


@cache
def numbering_of(sets: tuple[str, ...]) -> Numbering:
    """That of version 2, which is the same with and without the Publisher."""
    return Numbering(tuple(dict.fromkeys((BASE, "publisher", *sets))))
