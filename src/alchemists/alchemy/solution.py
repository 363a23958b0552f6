"""The secret of one game, and its answers to the card reader's questions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import factorial

from msgspec import Struct

from alchemists.alchemy.elements import (
    ALCHEMICALS,
    INGREDIENTS,
    Alchemical,
    Ingredient,
    Potion,
    react,
)
from alchemists.errors import Problem

SOLUTION_COUNT = factorial(len(INGREDIENTS))


class Solution(Struct, frozen=True):
    """The alchemical of each ingredient, in sheet order."""

    alchemicals: tuple[Alchemical, ...]

    def __post_init__(self) -> None:
        if sorted(self.alchemicals) != sorted(ALCHEMICALS):
            raise Problem("bad_solution")

    @classmethod
    def of(cls, given: SolutionLike) -> Solution:
        """From a mapping of ingredient to alchemical, or from eight alchemicals in sheet order."""
        if isinstance(given, Solution):
            return given
        if isinstance(given, Mapping):
            given = [given[ingredient] for ingredient in INGREDIENTS if ingredient in given]
        return cls(tuple(map(Alchemical.parse, given)))

    @classmethod
    def numbered(cls, number: int) -> Solution:
        """The solution at this place, from 0, in `itertools.permutations(ALCHEMICALS)`."""
        pool = list(ALCHEMICALS)
        picked = []
        while pool:
            place, number = divmod(number, factorial(len(pool) - 1))
            picked.append(pool.pop(place))
        return cls(tuple(picked))

    def __getitem__(self, ingredient: Ingredient) -> Alchemical:
        return self.alchemicals[ingredient.position]

    def mix(self, first: Ingredient, second: Ingredient) -> Potion:
        return react(self.alchemicals[first.position], self.alchemicals[second.position])

    def answers(self) -> dict[Ingredient, Alchemical]:
        return dict(zip(INGREDIENTS, self.alchemicals, strict=True))


SolutionLike = Solution | Mapping[str, str] | Mapping[Ingredient, Alchemical] | Sequence[str]
