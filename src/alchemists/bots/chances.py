"""The chances that facts leave, counted in a small part of the solutions that fit them.

Ingredients that no fact names are interchangeable. So it is enough to count the solutions in which their
alchemicals stand in sheet order, and to share the counts out evenly among them.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, POTIONS, Fact, Ingredient, Makes, react
from alchemists.alchemy.solution import SOLUTION_COUNT
from alchemists.deduction import Worlds
from alchemists.errors import Problem

# What has a chance: that an ingredient is an alchemical, and that a pair makes a potion.
_CLAIMS = [
    *(((ingredient,), alchemical) for ingredient in INGREDIENTS for alchemical in ALCHEMICALS),
    *((pair, potion) for pair in PAIRS for potion in POTIONS),
]


def chances_of(facts: tuple[Fact, ...]) -> NDArray[np.float32]:
    """Per ingredient and alchemical, and then per pair and potion."""
    named: set[Ingredient] = set()
    for fact in facts:
        named.update((fact.first, fact.second) if isinstance(fact, Makes) else (fact.ingredient,))
    in_order, groups, sizes = _symmetry(tuple([each for each in INGREDIENTS if each not in named]))
    packed = (Worlds.of(facts).mask & in_order).to_bytes(SOLUTION_COUNT // 8, "little")
    (counted,) = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").view(bool).nonzero()
    if not len(counted):
        raise Problem("notes_contradict")
    counts = np.bincount(_true_claims().take(counted, axis=0).ravel(), minlength=len(_CLAIMS))
    shared: NDArray[np.float64] = np.bincount(groups, counts).take(groups) / (sizes * len(counted))
    return shared.astype(np.float32)


@cache
def _symmetry(unnamed: tuple[Ingredient, ...]) -> tuple[int, NDArray[np.intp], NDArray[np.intp]]:
    """The mask of the solutions to count; per claim, its group of equally likely ones, and their number."""
    in_order = Worlds().mask
    for pair in pairwise(unnamed):
        in_order &= _ascending(*pair)
    numbers: dict[object, int] = {}
    named = {about: frozenset(about).difference(unnamed) for about in dict(_CLAIMS)}
    groups = np.array([numbers.setdefault((named[about], claim), len(numbers)) for about, claim in _CLAIMS])
    return in_order, groups, np.bincount(groups).take(groups)


@cache
def _ascending(first: Ingredient, second: Ingredient) -> int:
    low, high = (_true_claims()[:, each.position] % len(ALCHEMICALS) for each in (first, second))
    return int.from_bytes(np.packbits(low < high, bitorder="little").tobytes(), "little")


@cache
def _true_claims() -> NDArray[np.uint16]:
    """Per solution, the number of the true claim about each ingredient, and about each pair."""
    kinds = len(ALCHEMICALS)
    solutions = np.fromiter(permutations(range(kinds)), (np.uint8, kinds))
    made = np.array(
        [[a is not b and react(a, b).position for b in ALCHEMICALS] for a in ALCHEMICALS], np.uint8
    )
    potions = [made[solutions[:, a.position], solutions[:, b.position]] for a, b in PAIRS]
    firsts = [n for n, (_, claim) in enumerate(_CLAIMS) if claim.position == 0]
    claims = np.column_stack([solutions, *potions]).astype(np.uint16)
    claims += np.array(firsts, np.uint16)
    return claims
