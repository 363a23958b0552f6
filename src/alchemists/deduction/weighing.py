"""Exact chances where the solutions are not equally likely: with golem notes, or with weights.

A solution counts once for each golem that fits it, times its weight. All sums are whole numbers. To add up
for every golem in one go, each solution gets one long integer with a *lane* of bits for each sum.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, permutations
from math import log2, prod
from operator import itemgetter, mul
from struct import unpack

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, POTIONS, Ingredient, react
from alchemists.alchemy.golem import GOLEMS, REACTIONS
from alchemists.alchemy.solution import SOLUTION_COUNT
from alchemists.deduction.grid import mirrored
from alchemists.deduction.margins import COUPLES, of_first, pair_tables, products
from alchemists.deduction.possibilities import Possibilities
from alchemists.deduction.weights import Weights
from alchemists.deduction.worlds import Pair

# Entropies are summed as whole numbers, with this many binary places.
_PLACES = 36
_DIGITS = bytes.maketrans(b"01", b"\0\1")
# Per potion, its numbers in a pair's table.
_RECIPES = [
    itemgetter(*(n for n, (a, b) in enumerate(COUPLES) if react(ALCHEMICALS[a], ALCHEMICALS[b]) is potion))
    for potion in POTIONS
]
# Per golem, the two numbers of a pair's table in which the pair animates it.
_ANIMATING = [
    [
        COUPLES.index(couple)
        for couple in permutations((a.position for a in ALCHEMICALS if golem.wakes_to(a)), 2)
    ]
    for golem in GOLEMS
]
# Per neutralizing pair of alchemicals, which always react alike, and per reaction: a bit for each golem.
_REACTING = [
    [
        sum(1 << n for n, golem in enumerate(GOLEMS) if golem.reaction(each) == seen)
        for seen in REACTIONS.values()
    ]
    for each in ALCHEMICALS[::2]
]


class Weighing:
    """A `Tally` that tells the golems apart. Those that the same worlds fit are a *group*, with one lane."""

    def __init__(self, possibilities: Possibilities, weights: Weights) -> None:
        groups: dict[int, list[int]] = {}
        for golem, worlds in enumerate(possibilities.by_golem()):
            if worlds:
                groups.setdefault(worlds, []).append(golem)
        self.groups = list(groups.values())
        # The lanes, lowest first: the weight with all golems; with one of each group; then, per neutralizing
        # pair, the first times the entropy of the golem's reaction to that pair.
        heaviest = prod(map(max, weights.values()))
        self._width = (heaviest * len(GOLEMS) * possibilities.worlds.bit_count()).bit_length()
        self._lane = (1 << self._width) - 1
        self._wide = self._width + _PLACES + 1
        self._entropies_at = self._width * (1 + len(groups))

        self._weights = weights
        self._fitting = _fitting(list(groups))
        self._numbers = {each: self._lanes(each) for each in set(self._fitting)}
        self._pairs = pair_tables(self._fitting, self._numbers, weights)
        self._cells = {
            each: of_first(self._pairs[each, INGREDIENTS[each.position - 1]]) for each in INGREDIENTS
        }
        self._mixes = {pair: [sum(recipe(self._pairs[pair])) for recipe in _RECIPES] for pair in PAIRS}
        whole = sum(self._cells[INGREDIENTS[0]])
        self.total = whole & self._lane
        # The weight of each one golem of a group.
        self.group_totals = [each for (each,) in self._by_group([whole])]

    def counts(self, ingredient: Ingredient) -> tuple[int, ...]:
        return tuple([each & self._lane for each in self._cells[ingredient]])

    def odds(self, first: Ingredient, second: Ingredient) -> tuple[int, ...]:
        return self._odds.get((first, second)) or self._odds[second, first]

    def all_odds(self) -> dict[Pair, tuple[int, ...]]:
        return self._odds

    def weigh(self, worlds: int) -> int:
        return sum(compress(self._per_solution, _digits(worlds)))

    def counts_by_group(self, ingredient: Ingredient) -> list[list[int]]:
        """As `counts`, for one golem of each group."""
        return self._by_group(self._cells[ingredient])

    def odds_by_group(self, pair: Pair) -> list[list[int]]:
        return self._by_group(self._mixes[pair])

    def animating(self, pair: Pair) -> int:
        """The weight of the possibilities in which this pair animates the golem."""
        table = self._pairs[pair]
        return sum(
            table[place] >> self._width * lane & self._lane
            for lane, golems in enumerate(self.groups, 1)
            for golem in golems
            for place in _ANIMATING[golem]
        )

    def reaction_entropy(self, ingredient: Ingredient) -> float:
        """How much of a golem test's outcome would still be open, in bits, if one knew the solution."""
        cells = enumerate(self._cells[ingredient])
        if len(self.groups) == 1:
            spreads, (weights,) = _spreads(self._group_bits[0]), self.counts_by_group(ingredient)
            summed = sum(weight * spreads[place // 2] for place, weight in enumerate(weights))
        else:
            lane = (1 << self._wide) - 1
            summed = sum(cell >> self._entropies_at + self._wide * (n // 2) & lane for n, cell in cells)
        return summed / (self.total << _PLACES)

    @cached_property
    def _odds(self) -> dict[Pair, tuple[int, ...]]:
        return {pair: tuple([each & self._lane for each in odds]) for pair, odds in self._mixes.items()}

    @cached_property
    def _per_solution(self) -> list[int]:
        golems = {fitting: number & self._lane for fitting, number in self._numbers.items()}
        return list(map(mul, map(golems.__getitem__, self._fitting), products(self._weights)))

    def _by_group(self, numbers: Sequence[int]) -> list[list[int]]:
        lane, shifts = self._lane, (self._width * n for n in range(1, 1 + len(self.groups)))
        return [[each >> shift & lane for each in numbers] for shift in shifts]

    def _lanes(self, fitting: int) -> int:
        """The number of a solution of weight 1 that these groups fit."""
        number = golems = 0
        for place, bits in enumerate(self._group_bits):
            if fitting >> place & 1:
                number |= 1 << self._width * (place + 1)
                golems |= bits
        # With one group, every solution has the same entropies, and shorter numbers add faster.
        for place, spread in enumerate(_spreads(golems) if len(self.groups) > 1 else ()):
            number |= spread << self._entropies_at + self._wide * place
        return number | golems.bit_count()

    @cached_property
    def _group_bits(self) -> list[int]:
        return [sum(1 << golem for golem in golems) for golems in self.groups]


@lru_cache(maxsize=4096)
def _spreads(golems: int) -> list[int]:
    """Per neutralizing pair, how the reactions of these golems to it are spread."""
    return [_spread(*[(golems & each).bit_count() for each in reacting]) for reacting in _REACTING]


@cache
def _spread(*counts: int) -> int:
    """The entropy of these counts, times their sum."""
    return round(sum(count * log2(sum(counts) / count) for count in counts if count) * (1 << _PLACES))


def _digits(worlds: int) -> bytes:
    """A byte, 0 or 1, for each solution."""
    return f"{worlds:0{SOLUTION_COUNT}b}".encode()[::-1].translate(_DIGITS)


def _fitting(masks: Sequence[int]) -> Sequence[int]:
    """Per solution, a bit for each of up to 32 masks that has it."""
    packed = bytearray(4 * SOLUTION_COUNT)
    for start in range(0, len(masks), 8):
        packed[start // 8 :: 4] = _transposed(masks[start : start + 8])
    return unpack(f"<{SOLUTION_COUNT}I", packed)


def _transposed(masks: Iterable[int]) -> bytes:
    """Per solution, a byte with a bit for each of up to 8 masks."""
    squares = bytearray(SOLUTION_COUNT)
    for place, mask in enumerate(masks):
        squares[place::8] = mask.to_bytes(SOLUTION_COUNT // 8, "little")
    return mirrored(int.from_bytes(squares, "little"), SOLUTION_COUNT // 8)
