"""Adds up a number per solution, for every two ingredients and their alchemicals, without NumPy.

A *table* has a number for each way to give some ingredients different alchemicals, in the order of
`itertools.permutations`. The loops over a table all run inside C.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, permutations, repeat
from math import perm
from operator import getitem, itemgetter, mul, sub

from alchemists.alchemy import INGREDIENTS
from alchemists.deduction.weights import Weights
from alchemists.deduction.worlds import Pair

# The places of two alchemicals, for each number of a pair's table.
COUPLES = tuple(permutations(range(8), 2))

_Held = tuple[int, ...]
_EVERYTHING = tuple(range(8))
# These are summed from the solutions. Each later table comes from the last one before it that holds its
# ingredients, and together they cover every pair of the first seven.
_LARGEST: tuple[_Held, ...] = ((0, 1, 2, 3, 4), (0, 1, 2, 5, 6), (3, 4, 5, 6, 7))
_SMALLER = (
    *((0, 1, 2, other) for other in (3, 4, 5, 6)),
    (3, 4, 5, 6),
    *((0, 1, other) for other in (2, 3, 4, 5, 6)),
    *((3, 4, other) for other in (5, 6)),
    *combinations(range(7), 2),
)
_SWAPPED = itemgetter(*(COUPLES.index(couple[::-1]) for couple in COUPLES))


def products(weights: Weights, held: _Held = _EVERYTHING) -> Iterator[int]:
    """The table of what these ingredients weigh together."""
    table, run = [1], perm(8, len(held))
    for size, place in enumerate(held, 1):
        if factors := weights.get(INGREDIENTS[place]):
            table = list(map(mul, _repeated(table, perm(8, size) // len(table)), _last_of(size)(factors)))
    return _repeated(table, run // len(table))


def pair_tables(
    kinds: Sequence[int], numbers: Mapping[int, int], weights: Weights
) -> dict[Pair, Sequence[int]]:
    """The table of each pair, in either order. A solution adds the number of its kind, times its weight."""
    tables: dict[_Held, Sequence[int]] = {}
    for held in _LARGEST:
        runs = zip(*[iter(_ordered(kinds, _EVERYTHING, held))] * 6, strict=True)
        sums: Iterator[int] = map(getitem, _run_sums(numbers, weights, held), runs)
        tables[held] = list(map(mul, sums, products(weights, held)) if weights else sums)
    for kept in _SMALLER:
        held = next(each for each in reversed(tables) if set(kept) < set(each))
        tables[kept] = _sums(_ordered(tables[held], held, kept), len(tables[held]) // perm(8, len(kept)))
    for first, second in combinations(range(7), 2):
        tables[second, first] = _SWAPPED(tables[first, second])
    for first in range(7):
        # Whichever alchemical it is, each other one belongs to the last ingredient unless to one of the rest.
        rest = [tables[first, other] for other in range(7) if other != first]
        whole = _repeated(_sums(rest[0], 7), 7)
        tables[first, 7] = list(map(sub, whole, map(sum, zip(*rest, strict=True))))
        tables[7, first] = _SWAPPED(tables[first, 7])
    return {(INGREDIENTS[a], INGREDIENTS[b]): tables[a, b] for a, b in COUPLES}


def of_first(pair_table: Sequence[int]) -> list[int]:
    """The table of the pair's first ingredient alone."""
    return _sums(pair_table, 7)


class _RunSums(dict[tuple[int, ...], int]):
    """Adds up the kinds of six solutions that differ in three ingredients only. Most such runs recur."""

    def __init__(self, numbers: Mapping[int, int], factors: tuple[int, ...]) -> None:
        self.number = numbers.__getitem__
        self.factors = factors

    def __missing__(self, run: tuple[int, ...]) -> int:
        self[run] = total = sum(map(mul, self.factors, map(self.number, run)))
        return total


def _run_sums(numbers: Mapping[int, int], weights: Weights, held: _Held) -> Sequence[_RunSums]:
    """A table of five ingredients, with the sums for what the other three weigh in their six orders."""
    a, b, c = (weights.get(each, (1,) * 8) for each in INGREDIENTS if each.position not in held)
    factors = [
        tuple([a[x] * b[y] * c[z] for x, y, z in permutations(left)]) for left in combinations(range(8), 3)
    ]
    sums = {each: _RunSums(numbers, each) for each in factors}
    return _left_over()([sums[each] for each in factors])


def _ordered(table: Sequence[int], held: _Held, front: _Held) -> Sequence[int]:
    if front == held[: len(front)]:
        return table
    return _reordering(tuple(map(held.index, front)), len(held))(table)


def _sums(table: Sequence[int], run: int) -> list[int]:
    return list(map(sum, zip(*[iter(table)] * run, strict=True)))


def _repeated(table: Sequence[int], times: int) -> Iterator[int]:
    return chain.from_iterable(zip(*repeat(table, times), strict=True))


@cache
def _reordering(front: _Held, size: int) -> Callable[[Sequence[int]], Sequence[int]]:
    """Sorts a table of `size` ingredients by the alchemicals of those at these places."""
    keys = list(map(itemgetter(*front), permutations(range(8), size)))
    ranks = {key: rank for rank, key in enumerate(permutations(range(8), len(front)))}
    order = sorted(range(len(keys)), key=list(map(ranks.__getitem__, keys)).__getitem__)
    # Made anew, the numbers lie in memory in the order in which they are read.
    return itemgetter(*array("I", order))


@cache
def _last_of(size: int) -> Callable[[Sequence[int]], Sequence[int]]:
    """Spreads a number per alchemical over a table, by the alchemical of its last ingredient."""
    return itemgetter(*map(itemgetter(-1), permutations(range(8), size)))


@cache
def _left_over() -> Callable[[Sequence[_RunSums]], Sequence[_RunSums]]:
    """Spreads one per three alchemicals over a table of five ingredients, by the three that they leave."""
    bits = [1 << place for place in range(8)]
    places = {255 - sum(three): place for place, three in enumerate(combinations(bits, 3))}
    return itemgetter(*map(places.__getitem__, map(sum, permutations(bits, 5))))
