"""What one can learn about the solution. `str()` of a fact is its line in a notes file."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from alchemists.alchemy.elements import (
    ALCHEMICALS,
    POTIONS,
    Alchemical,
    Ingredient,
    Potion,
    pair,
)
from alchemists.alchemy.golem import REACTIONS, Golem, Reaction
from alchemists.alchemy.solution import Solution


class Makes(Struct, frozen=True, tag_field="fact", tag="makes"):
    """The mix of two ingredients is one of these potions. All stand in sheet order."""

    first: Ingredient
    second: Ingredient
    potions: tuple[Potion, ...]

    @classmethod
    def of(cls, first: str, second: str, potions: Iterable[str]) -> Makes:
        given = set(map(Potion.parse, potions))
        return cls(*pair(first, second), tuple(potion for potion in POTIONS if potion in given))

    def holds(self, solution: Solution) -> bool:
        return solution.mix(self.first, self.second) in self.potions

    def __str__(self) -> str:
        return f"{self.first} + {self.second} {_one_of(self.potions, POTIONS, '=', '!=')}"


class Has(Struct, frozen=True, tag_field="fact", tag="has"):
    """The ingredient has at least one of these signed aspects."""

    ingredient: Ingredient
    aspects: tuple[Potion, ...]

    def admits(self, alchemical: Alchemical) -> bool:
        return any(map(alchemical.has, self.aspects))

    def holds(self, solution: Solution) -> bool:
        return self.admits(solution[self.ingredient])

    def __str__(self) -> str:
        return f"{self.ingredient} has {' or '.join(self.aspects)}"


class Is(Struct, frozen=True, tag_field="fact", tag="is"):
    """The ingredient is one of these alchemicals."""

    ingredient: Ingredient
    alchemicals: tuple[Alchemical, ...]

    def admits(self, alchemical: Alchemical) -> bool:
        return alchemical in self.alchemicals

    def holds(self, solution: Solution) -> bool:
        return self.admits(solution[self.ingredient])

    def __str__(self) -> str:
        return f"{self.ingredient} {_one_of(self.alchemicals, ALCHEMICALS, 'is', 'is not')}"


class Shines(Struct, frozen=True, tag_field="fact", tag="shines"):
    """The library's answer: the ingredient is solar, or else lunar."""

    ingredient: Ingredient
    solar: bool

    def admits(self, alchemical: Alchemical) -> bool:
        return alchemical.is_solar == self.solar

    def holds(self, solution: Solution) -> bool:
        return self.admits(solution[self.ingredient])

    def __str__(self) -> str:
        return f"{self.ingredient} is {'solar' if self.solar else 'lunar'}"


class GolemTest(Struct, frozen=True, tag_field="fact", tag="golem_test"):
    """Which parts of the golem reacted to the ingredient."""

    ingredient: Ingredient
    ears: bool
    chest: bool

    @property
    def reaction(self) -> Reaction:
        return Reaction(self.ears, self.chest)

    def holds(self, solution: Solution, golem: Golem) -> bool:
        return golem.reaction(solution[self.ingredient]) == self.reaction

    def __str__(self) -> str:
        word = next(word for word, reaction in REACTIONS.items() if reaction == self.reaction)
        return f"golem {self.ingredient} = {word}"


class Animation(Struct, frozen=True, tag_field="fact", tag="animation"):
    """Whether two ingredients, in sheet order, brought the golem to life."""

    first: Ingredient
    second: Ingredient
    success: bool

    @classmethod
    def of(cls, first: str, second: str, success: bool) -> Animation:
        return cls(*pair(first, second), success)

    def holds(self, solution: Solution, golem: Golem) -> bool:
        return all(golem.wakes_to(solution[each]) for each in (self.first, self.second)) == self.success

    def __str__(self) -> str:
        return f"golem {self.first} + {self.second} = {'yes' if self.success else 'no'}"


# A `Fact` is about the solution alone, and is all that the playable game knows.
Fact = Makes | Has | Is | Shines
GolemFact = GolemTest | Animation
Evidence = Fact | GolemFact


def _one_of(chosen: tuple[str, ...], every: tuple[str, ...], positive: str, negative: str) -> str:
    """The shorter way to say it: what it may be, or what it is not."""
    others = [name for name in every if name not in chosen]
    if others and (len(others) < len(chosen) or not chosen):
        return f"{negative} {' or '.join(others)}"
    return f"{positive} {' or '.join(chosen)}"
