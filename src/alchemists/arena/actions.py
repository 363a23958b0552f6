"""Every move of the base game, numbered. Trained agents depend on the order: only ever append."""

from itertools import product

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, COLORS, INGREDIENTS, PAIRS, POTIONS, QUALITIES
from alchemists.alchemy.theories import Seal
from alchemists.game import moves
from alchemists.game.cards.level_3 import AltarOfGold
from alchemists.game.components import BID_SMILEYS, FAVOR_COPIES, ORDER_TRACK, STAND_IN_GRANTS, Favor
from alchemists.game.content import BASE, SETS


def _up_to_all(favor: Favor) -> range:
    return range(FAVOR_COPIES[favor] + 1)


_BASE = SETS[BASE]
_OFFERS = product(COLORED_POTIONS, QUALITIES, _up_to_all(Favor.BARMAID), _up_to_all(Favor.MERCHANT))

ACTIONS: tuple[moves.Move, ...] = (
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
    *(moves.Buy(*words) for words in product(_BASE.artifacts, _up_to_all(Favor.SHOPKEEPER))),
)
NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
