"""What each pair of ingredients is good for: an experiment, a sale, or being kept for the next round."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from msgspec import Struct

from alchemists.alchemy import QUALITIES, Potion
from alchemists.bots.belief import Belief, Floats
from alchemists.bots.hands import Use
from alchemists.bots.outlook import Outlook
from alchemists.game.components import BASE_PRICES, LOWEST_PRICE, POOR_SALE_LOSS, ROUNDS, Favor, Space

_PRICES = np.array([BASE_PRICES[quality] for quality in QUALITIES])


class Market(Struct):
    """Per pair, the worth of its best sale; and per pair and potion on offer, the parts of any sale."""

    worths: list[float]
    # The chance of meeting each guarantee.
    paid: Floats
    # Reputation and knowledge.
    rest: Floats


def lessons(outlook: Outlook) -> list[float]:
    """Per pair, what its potion teaches, in bits."""
    return _lessons(outlook.belief, outlook.weights.settling)


@lru_cache(maxsize=256)
def _lessons(belief: Belief, settling: float) -> list[float]:
    per_pair: list[float] = (belief.bits + settling * belief.settling).tolist()
    return per_pair


def market(outlook: Outlook, potions: tuple[Potion, ...], barmaids: int | None = None) -> Market:
    if barmaids is None:
        barmaids = outlook.hand.favors.count(Favor.BARMAID)
    coin = outlook.gold[2] / 2 if not outlook.is_last_round else 0.8
    bit = outlook.bit(before_publishing=True) * outlook.weights.sale_bit
    changes = outlook.change(-POOR_SALE_LOSS), outlook.gain_bonus
    return _market(outlook.belief, potions, barmaids, coin, bit, changes)


@lru_cache(maxsize=256)
def _market(
    belief: Belief,
    potions: tuple[Potion, ...],
    barmaids: int,
    coin: float,
    bit: float,
    changes: tuple[int, int],
) -> Market:
    places = [potion.position for potion in potions]
    meets, reputation = _terms(barmaids, *changes)
    qualities = belief.qualities.take(places, axis=1)
    paid = qualities @ meets
    rest = qualities @ reputation + bit * belief.sale_bits.take(places, axis=1)
    worths = (paid * (_PRICES * coin) + rest[:, :, None]).reshape(len(paid), -1).max(axis=1)
    return Market(worths.round(6).tolist(), paid, rest)


@lru_cache(maxsize=64)
def _terms(barmaids: int, loss: int, gain_bonus: int) -> tuple[Floats, Floats]:
    """Per true quality: which guarantees it meets, and its change of reputation."""
    counted = [place - barmaids for place in range(len(QUALITIES))]
    meets = [[each <= guarantee for guarantee in range(len(QUALITIES))] for each in counted]
    reputation = [gain_bonus - each if each < 0 else loss * (each >= 2) for each in counted]
    return np.array(meets, float), np.array(reputation, float)


def prices(outlook: Outlook, discount: int) -> list[tuple[int, int]]:
    """The guarantees that can be given, by position, with their prices."""
    each = [BASE_PRICES[quality] - discount + outlook.zone.price for quality in QUALITIES]
    return [(place, price) for place, price in enumerate(each) if price >= LOWEST_PRICE]


def uses(outlook: Outlook, after: Space | None = None) -> list[Use]:
    """What the hand is still needed for, most pressing first, once an action on `after` is over."""
    view, weights = outlook.view, outlook.weights
    found: list[Use] = []
    if (
        view.adventurer
        and after is not Space.SELL
        and (outlook.pending(Space.SELL) or not outlook.me.declared)
    ):
        found.append(market(outlook, view.adventurer).worths)
    tests = (Space.CUSTODIAN, Space.STUDENT, Space.DRINK)
    count = sum(map(outlook.pending, tests)) - (after in tests) if outlook.me.declared else 1
    if outlook.is_last_round:
        return found
    bit, taught = outlook.bit(), lessons(outlook)
    if count > 0:
        found += [[each * bit for each in taught]] * count
    if view.next_adventurer:
        found.append([each * weights.keep_for_sale for each in market(outlook, view.next_adventurer).worths])
    if outlook.round == ROUNDS - 1:
        found += [[max(odds[:-1]) * weights.keep_for_exhibit for odds in outlook.belief.odds]] * 2
    else:
        found.append([each * bit * weights.keep_for_experiment for each in taught])
    return found
