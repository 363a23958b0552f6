"""Every sensible way to lay out a round's cubes, as columns of numbers that can be weighed all at once."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import accumulate

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from alchemists.game.components import CARDS_PER_MIX, CUBE_COSTS, OPEN_ROUNDS, Space
from alchemists.game.content import content_of

Counts = NDArray[np.intp]

MIXING = (Space.CUSTODIAN, Space.SELL, Space.STUDENT, Space.DRINK, Space.EXHIBIT)
# More forages than this hardly improve the best pair in a hand.
USEFUL_FORAGES = 2
_DECISIVE = (Space.CUSTODIAN, Space.SELL, Space.BUY, Space.DEBUNK, Space.PUBLISH)
_WORTH_REPEATING = (Space.FORAGE, Space.PUBLISH, Space.EXHIBIT)


class Means(Struct, frozen=True):
    """What a seat has to declare with."""

    players: int
    spaces: tuple[Space, ...]
    # Those placed already included.
    cubes: int
    assistants: int
    custodians: int
    # Where the Boots may give one more action.
    repeatable: tuple[Space, ...]


class Trade(Struct, frozen=True, gc=False):
    """The actions of a layout that bring or spend gold."""

    transmutations: int
    sells: bool
    forages_for_sale: int
    purchases: int
    papers: int


class Placing(Struct, gc=False):
    """The actions on each space so far, and the cubes that they leave."""

    actions: tuple[int, ...]
    cubes_left: int


class Layouts(Struct, eq=False):
    """Each array has a column per layout. `placed` and `actions` have a row per space."""

    placed: Counts
    # Those placed, and the Boots' extra one.
    actions: Counts
    mixes: Counts
    assistants: Counts
    unused_cubes: Counts
    cards_left: Counts
    # The same for layouts that differ only in how they get their cards and gold, and in where they test.
    idea: Counts
    # Many layouts share a trade, so each is weighed once. `trade` is a layout's place in `trades`.
    trade: Counts
    trades: list[Trade]

    def on(self, space: Space) -> Counts:
        """Per layout, its actions on a space."""
        row: Counts = self.actions[space.position]
        return row


@cache
def open_spaces(sets: tuple[str, ...], round_: int) -> tuple[Space, ...]:
    return tuple([space for space in content_of(sets).spaces if round_ in OPEN_ROUNDS[space]])


@lru_cache(maxsize=1024)
def affordable(means: Means, cards: int, cards_per_mix: int) -> Layouts:
    """The layouts for which there are cards enough."""
    every = _layouts(means)
    left = cards + every.cards_left - every.mixes * cards_per_mix
    # The last mix needs a whole pair, even if it gives a card back.
    fits = np.flatnonzero(left >= (every.mixes > 0) * (CARDS_PER_MIX - cards_per_mix))
    return Layouts(
        placed=every.placed.take(fits, axis=1),
        actions=every.actions.take(fits, axis=1),
        mixes=every.mixes[fits],
        assistants=every.assistants[fits],
        unused_cubes=every.unused_cubes[fits],
        cards_left=left[fits],
        idea=every.idea[fits],
        trade=every.trade[fits],
        trades=every.trades,
    )


@lru_cache(maxsize=256)
def _layouts(means: Means) -> Layouts:
    """Their `cards_left` start from an empty hand, and leave the mixes out."""
    found = _placings(means)
    first = placed = actions = np.array([each.actions for each in found]).T
    spare = np.array([each.cubes_left for each in found]) - means.assistants
    for space in _WORTH_REPEATING:
        if space in means.repeatable:
            there = np.flatnonzero(first[space.position])
            repeated = placed[:, there]
            repeated[space.position] += 1
            actions = np.hstack([actions, repeated])
            placed, spare = np.hstack([placed, placed[:, there]]), np.hstack([spare, spare[there]])
    on = dict(zip(Space, actions, strict=True))
    mixes = np.sum([on[space] for space in MIXING], axis=0)
    for_sale = np.minimum(on[Space.FORAGE], USEFUL_FORAGES) * on[Space.SELL]
    dealings = np.array([on[Space.TRANSMUTE], on[Space.SELL], for_sale, on[Space.BUY], on[Space.PUBLISH]])
    _, examples, trade = np.unique(_numbered(dealings), return_index=True, return_inverse=True)
    return Layouts(
        placed=placed,
        actions=actions,
        mixes=mixes,
        assistants=np.maximum(-spare, 0),
        unused_cubes=np.maximum(spare, 0),
        cards_left=on[Space.FORAGE] - on[Space.TRANSMUTE],
        idea=_numbered(np.array([mixes, *[on[space] for space in _DECISIVE]])),
        trade=trade,
        trades=[Trade(*each) for each in dealings[:, examples].T.tolist()],
    )


def _numbered(rows: Counts) -> Counts:
    """One number per column, the same for equal columns."""
    numbers: Counts = np.ravel_multi_index(tuple(rows), (int(rows.max()) + 1,) * len(rows))
    return numbers


def _placings(means: Means) -> list[Placing]:
    found = [Placing((), means.cubes + means.assistants)]
    for space in Space:
        costs = CUBE_COSTS[means.players][space] if space in means.spaces else ()
        if space is Space.CUSTODIAN:
            costs = costs[: means.custodians]
        prices = list(accumulate(costs, initial=0))
        found = [
            Placing((*each.actions, count), each.cubes_left - price)
            for each in found
            for count, price in enumerate(prices)
            if price <= each.cubes_left
        ]
    return found
