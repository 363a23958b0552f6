"""Every sensible way to lay out a round's cubes, as columns of numbers that can be weighed all at once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from alchemists.game.components import CUBE_COSTS, OPEN_ROUNDS, Space

Counts = NDArray[np.intp]

_MIXING = [each.position for each in (Space.CUSTODIAN, Space.SELL, Space.STUDENT, Space.DRINK, Space.EXHIBIT)]
_DECISIVE = [each.position for each in (Space.CUSTODIAN, Space.SELL, Space.BUY, Space.DEBUNK, Space.PUBLISH)]
_BOOTED = (Space.FORAGE, Space.PUBLISH, Space.EXHIBIT)


class Means(Struct, frozen=True):
    players: int
    round: int
    # Those placed already included.
    cubes: int
    assistants: int
    custodians: int
    boots: bool


class Plans(Struct):
    """`placed` and `actions` have a row per space and a column per plan. They differ by the Boots' action."""

    placed: Counts
    actions: Counts
    mixes: Counts
    assistants: Counts
    unused: Counts
    # The same for plans that differ only in how they get their cards and gold, and in where they test.
    idea: Counts


@lru_cache(maxsize=1024)
def affordable(means: Means, cards: int, cards_per_mix: int) -> tuple[Plans, Counts]:
    """The plans for which there are cards enough, and how many cards each leaves."""
    every = _plans(means)
    left = cards + every.actions[Space.FORAGE.position] - every.actions[Space.TRANSMUTE.position]
    left -= every.mixes * cards_per_mix
    fits = left >= (every.mixes > 0) * (2 - cards_per_mix)
    columns = every.placed, every.actions, every.mixes, every.assistants, every.unused, every.idea
    return Plans(*[np.ascontiguousarray(each[..., fits]) for each in columns]), left[fits]


@lru_cache(maxsize=256)
def _plans(means: Means) -> Plans:
    layouts = list(_layouts(means, list(Space), means.cubes + means.assistants))
    placed = np.array([counts for counts, _ in layouts]).T
    spare = np.array([left for _, left in layouts]) - means.assistants
    actions = placed
    for space in _BOOTED if means.boots else ():
        there = np.flatnonzero(placed[space.position, : len(layouts)])
        extra = placed[:, there]
        extra[space.position] += 1
        actions = np.hstack([actions, extra])
        placed, spare = np.hstack([placed, placed[:, there]]), np.hstack([spare, spare[there]])
    mixes = actions[_MIXING].sum(axis=0)
    idea = np.ravel_multi_index((mixes, *actions[_DECISIVE]), (16,) * (len(_DECISIVE) + 1))
    return Plans(placed, actions, mixes, np.maximum(-spare, 0), np.maximum(spare, 0), idea)


def _layouts(means: Means, spaces: list[Space], cubes: int) -> Iterator[tuple[tuple[int, ...], int]]:
    if not spaces:
        yield (), cubes
        return
    space, *rest = spaces
    costs = CUBE_COSTS[means.players][space] if means.round in OPEN_ROUNDS[space] else ()
    if space is Space.CUSTODIAN:
        costs = costs[: means.custodians]
    for count in range(len(costs) + 1):
        if (price := sum(costs[:count])) <= cubes:
            for counts, left in _layouts(means, rest, cubes - price):
                yield (count, *counts), left
