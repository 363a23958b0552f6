"""How much likelier each alchemical is made by notes that only hint: theories and weighted aspects."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm
from operator import mul

from alchemists.alchemy import ALCHEMICALS, COLORS, Has, Ingredient
from alchemists.alchemy.theories import wrong_signs
from alchemists.deduction.entries import Entry, Note, TheoryEntry

# Per ingredient, a whole number of at least 1 for each alchemical. A solution weighs their product.
Weights = dict[Ingredient, tuple[int, ...]]

# The wrong colors, in the order of a theory's odds.
_FATES = [
    (),
    *((color,) for color in COLORS),
    *(tuple(other for other in COLORS if other is not color) for color in COLORS),
    COLORS,
]
# Odds further apart than this are rounded, which keeps the sums short.
_MOST_BITS = 48


def weights_of(entries: Iterable[Entry | None]) -> Weights:
    """Several entries about one ingredient multiply. Those that favor nothing are left out."""
    weights: Weights = {}
    for entry in entries:
        if isinstance(entry, TheoryEntry) and entry.odds:
            ingredient, factors = entry.ingredient, _of_theory(entry)
        elif isinstance(entry, Note) and entry.weighted and isinstance(entry.fact, Has):
            ingredient, aspects = entry.fact.ingredient, entry.fact.aspects
            factors = tuple(max(1, sum(map(each.has, aspects))) for each in ALCHEMICALS)
        else:
            continue
        before = weights.get(ingredient)
        weights[ingredient] = _reduced(list(map(mul, before, factors)) if before else factors)
    return {ingredient: each for ingredient, each in weights.items() if max(each) > 1}


@lru_cache(maxsize=256)
def _of_theory(theory: TheoryEntry) -> tuple[int, ...]:
    odds = [Fraction(str(each)) for each in theory.odds]
    scale = lcm(*(each.denominator for each in odds))
    return tuple(
        int(odds[_FATES.index(wrong_signs(theory.alchemical, true))] * scale) for true in ALCHEMICALS
    )


def _reduced(weights: Sequence[int]) -> tuple[int, ...]:
    common = gcd(*weights)
    excess = max(0, (max(weights) // common).bit_length() - _MOST_BITS)
    return tuple(max(1, each // common >> excess) for each in weights)
