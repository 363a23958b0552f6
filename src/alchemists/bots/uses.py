"""What each pair of ingredients is good for: an experiment, a sale, or being kept for the next round."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

from alchemists.alchemy import PAIRS, QUALITIES, Potion, Quality
from alchemists.bots.belief import Belief, FloatArray
from alchemists.bots.hands import Use
from alchemists.bots.outlook import Outlook
from alchemists.game.components import BASE_PRICES, ROUNDS, Favor, Space
from alchemists.game.ledger import total
from alchemists.game.steps.sell import judge_sale, meets

_PRICES = np.array([BASE_PRICES[quality] for quality in QUALITIES])
_TESTS = (Space.CUSTODIAN, Space.STUDENT, Space.DRINK)
# The gold that a seat counts on from a sale that it has yet to make.
USUAL_SALE = BASE_PRICES[Quality.RIGHT_SIGN]


class Market(Struct):
    """Per pair, the worth of its best sale; and per pair and potion on offer, the parts of any sale."""

    worths: list[float]
    # The chance of meeting each guarantee.
    paid: FloatArray
    # Reputation and knowledge.
    rest: FloatArray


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
    coin = outlook.gold[2] / 2 if not outlook.is_last_round else outlook.weights.coin_to_spend
    bit = outlook.bit(before_publishing=True) * outlook.weights.sale_bit
    changes = tuple(map(outlook.change, _printed_changes(barmaids)))
    return _market(outlook.belief, potions, barmaids, coin, bit, changes)


@lru_cache(maxsize=256)
def _market(
    belief: Belief,
    potions: tuple[Potion, ...],
    barmaids: int,
    coin: float,
    bit: float,
    changes: tuple[int, ...],
) -> Market:
    places = [potion.position for potion in potions]
    # A row for each pair and potion: NumPy is much slower with more dimensions.
    qualities = belief.qualities.take(places, axis=1).reshape(-1, len(QUALITIES))
    paid = qualities.dot(_guarantees_met(barmaids))
    rest = qualities.dot(np.array(changes, float)) + bit * belief.sale_bits.take(places, axis=1).ravel()
    worths = np.maximum.reduce((paid * (_PRICES * coin) + rest[:, None]).reshape(len(PAIRS), -1), 1)
    shape = len(PAIRS), len(potions)
    return Market(worths.round(6).tolist(), paid.reshape(*shape, -1), rest.reshape(shape))


@cache
def _printed_changes(barmaids: int) -> tuple[int, ...]:
    """Per true quality, what a sale does to the seller's reputation."""
    verdicts = [judge_sale(quality, barmaids) for quality in QUALITIES]
    return tuple([total(reasons) for _, reasons in verdicts])


@cache
def _guarantees_met(barmaids: int) -> FloatArray:
    """Per true quality, 1 at each guarantee that it meets."""
    verdicts = [judge_sale(quality, barmaids) for quality in QUALITIES]
    return np.array([[meets(counted, each) for each in QUALITIES] for counted, _ in verdicts], float)


def uses(outlook: Outlook, after: Space | None = None) -> Iterator[Use]:
    """What the hand is still needed for, most pressing first, once an action on `after` is over."""
    view, weights = outlook.view, outlook.weights
    if (
        view.adventurer
        and after is not Space.SELL
        and (outlook.pending(Space.SELL) or not outlook.me.declared)
    ):
        yield market(outlook, view.adventurer).worths
    if outlook.is_last_round:
        return
    count = sum(map(outlook.pending, _TESTS)) - (after in _TESTS) if outlook.me.declared else 1
    bit = outlook.bit()
    if count > 0:
        yield from [[each * bit for each in lessons(outlook)]] * count
    if view.next_adventurer:
        share = weights.keep_for_sale
        yield [each * share for each in market(outlook, view.next_adventurer).worths]
    if outlook.round == ROUNDS - 1:
        yield from [[each * weights.keep_for_exhibit for each in outlook.belief.surest]] * 2
    else:
        yield [each * bit * weights.keep_for_experiment for each in lessons(outlook)]
