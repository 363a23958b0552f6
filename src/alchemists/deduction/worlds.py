"""Sets of solutions, or *worlds*. Bit `n` of an integer stands for `Solution.numbered(n)`."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from itertools import chain, compress, permutations
from math import log2, nextafter
from operator import or_
from typing import Protocol

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    Alchemical,
    Fact,
    Ingredient,
    Makes,
    Solution,
    react,
)
from alchemists.alchemy.solution import SOLUTION_COUNT
from alchemists.errors import Problem

EVERY = (1 << SOLUTION_COUNT) - 1

NEARLY_SURE = nextafter(1, 0)

Pair = tuple[Ingredient, Ingredient]


class Tally(Protocol):
    """Solutions with a whole number each, in proportion to their chances. In `Worlds` each counts 1."""

    @property
    def total(self) -> int: ...

    def counts(self, ingredient: Ingredient) -> tuple[int, ...]: ...

    def odds(self, first: Ingredient, second: Ingredient) -> tuple[int, ...]: ...

    def all_odds(self) -> dict[Pair, tuple[int, ...]]: ...

    def weigh(self, worlds: int) -> int:
        """The sum over the solutions of this mask."""


class Worlds:
    """An immutable set of solutions. It remembers what it has counted, so asking again is free."""

    __slots__ = ("_counts", "_odds", "_size", "mask")

    def __init__(self, mask: int = EVERY) -> None:
        self.mask = mask
        self._size = mask.bit_count()
        self._counts: dict[Ingredient, tuple[int, ...]] = {}
        self._odds: dict[Pair, tuple[int, ...]] = {}

    @classmethod
    def of(cls, facts: Iterable[Fact]) -> Worlds:
        """The solutions in which all these facts hold."""
        mask = EVERY
        for fact in set(facts):
            mask &= mask_of(fact)
        return cls(mask)

    @property
    def total(self) -> int:
        return self._size

    def weigh(self, worlds: int) -> int:
        return (self.mask & worlds).bit_count()

    def given(self, fact: Fact) -> Worlds:
        return Worlds(self.mask & mask_of(fact))

    def count(self, fact: Fact) -> int:
        """In how many of these the fact holds."""
        return self.weigh(mask_of(fact))

    def counts(self, ingredient: Ingredient) -> tuple[int, ...]:
        """In how many the ingredient is each alchemical, in sheet order."""
        if ingredient not in self._counts:
            self._counts[ingredient] = self._split(cell_masks()[ingredient])
        return self._counts[ingredient]

    def candidates(self, ingredient: Ingredient) -> tuple[Alchemical, ...]:
        parts = self._counts.get(ingredient) or [self.mask & part for part in cell_masks()[ingredient]]
        return tuple(compress(ALCHEMICALS, parts))

    def certain_mixes(self) -> list[Makes]:
        """What one of these solutions makes, where all the others agree. That needs no counting."""
        if not self.mask:
            return []
        one = Solution.numbered(self.mask.bit_length() - 1)
        mixes = [Makes(*pair, (one.mix(*pair),)) for pair in PAIRS]
        return [each for each in mixes if self.mask & mask_of(each) == self.mask]

    def odds(self, first: Ingredient, second: Ingredient) -> tuple[int, ...]:
        """In how many the mix makes each potion, in the order of `POTIONS`."""
        odds = self._odds.get((first, second))
        if odds is None:
            odds = self._split(mix_masks()[first, second])
            self._odds[first, second] = self._odds[second, first] = odds
        return odds

    def all_odds(self) -> dict[Pair, tuple[int, ...]]:
        """The odds of all 28 pairs, a fifth faster than asking for each."""
        *others, last = INGREDIENTS
        for ingredient in others:
            if (ingredient, last) in self._odds:
                continue
            # Over its seven mixes, an alchemical makes each of its aspects twice and neutral once.
            counts = self.counts(ingredient)
            totals = [2 * sum(counts[place] for place in places) for places in _BEARERS] + [self._size]
            known = [self.odds(ingredient, other) for other in others if other is not ingredient]
            rest = tuple(total - sum(seen) for total, *seen in zip(totals, *known, strict=True))
            self._odds[ingredient, last] = self._odds[last, ingredient] = rest
        return {pair: self._odds[pair] for pair in PAIRS}

    def sample(self, rng: random.Random) -> Solution:
        """One of them, each as likely as any other."""
        if not self._size:
            raise Problem("notes_contradict")
        rank, mask, number = rng.randrange(self._size), self.mask, 0
        while mask > 1:
            half = mask.bit_length() // 2
            low = mask & ((1 << half) - 1)
            below = low.bit_count()
            if rank < below:
                mask = low
            else:
                rank, mask, number = rank - below, mask >> half, number + half
        return Solution.numbered(number)

    def _split(self, parts: tuple[int, ...]) -> tuple[int, ...]:
        # The parts divide all worlds between them, so the last needs no counting.
        mask = self.mask
        counts = [(mask & part).bit_count() for part in parts[:-1]]
        return (*counts, self._size - sum(counts))

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Solution]:
        digits = f"{self.mask:b}"[::-1]
        number = -1
        while (number := digits.find("1", number + 1)) >= 0:
            yield Solution.numbered(number)

    def __and__(self, other: Worlds) -> Worlds:
        return Worlds(self.mask & other.mask)

    def __or__(self, other: Worlds) -> Worlds:
        return Worlds(self.mask | other.mask)

    def __sub__(self, other: Worlds) -> Worlds:
        return Worlds(self.mask & ~other.mask)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Worlds) and self.mask == other.mask

    def __hash__(self) -> int:
        return hash(self.mask)

    def __repr__(self) -> str:
        return f"<{self._size} worlds>"


def chance(part: int, total: int) -> float:
    """Exactly 0 or 1 only where the matter is certain, however lopsided the weights."""
    return min(part / total, NEARLY_SURE) if part < total else float(total > 0)


def entropy(counts: Iterable[int]) -> float:
    """The bits that one learns, on average, from seeing which of these outcomes it is."""
    # Sorted, so that equal odds give the very same number and ties stay ties.
    possible = sorted(filter(None, counts))
    total = sum(possible)
    return sum([count * log2(total / count) for count in possible]) / total if total else 0.0


@lru_cache(maxsize=2048)
def mask_of(fact: Fact) -> int:
    if isinstance(fact, Makes):
        parts = mix_masks()[fact.first, fact.second]
        return reduce(or_, (parts[potion.position] for potion in fact.potions), 0)
    parts = cell_masks()[fact.ingredient]
    return reduce(or_, (parts[each.position] for each in ALCHEMICALS if fact.admits(each)), 0)


@cache
def cell_masks() -> dict[Ingredient, tuple[int, ...]]:
    """Per ingredient and alchemical, the worlds that pair them."""
    table = bytes(chain.from_iterable(permutations(range(8))))
    # Spelling a column out in binary digits keeps the loop over worlds inside C.
    spellings = [bytes(b"01"[byte == place] for byte in range(256)) for place in range(8)]
    columns = {ingredient: table[ingredient.position :: 8][::-1] for ingredient in INGREDIENTS}
    return {
        ingredient: tuple(int(column.translate(spelling), 2) for spelling in spellings)
        for ingredient, column in columns.items()
    }


@cache
def mix_masks() -> dict[Pair, tuple[int, ...]]:
    """Per pair, in either order, and potion, the worlds in which the pair makes it."""
    cells = cell_masks()
    masks = {}
    for first, second in PAIRS:
        parts = [0] * len(POTIONS)
        for a, b in permutations(ALCHEMICALS, 2):
            parts[react(a, b).position] |= cells[first][a.position] & cells[second][b.position]
        masks[first, second] = masks[second, first] = tuple(parts)
    return masks


# Per colored potion, the places of the alchemicals that have it as an aspect.
_BEARERS = [[each.position for each in ALCHEMICALS if each.has(aspect)] for aspect in POTIONS[:-1]]
