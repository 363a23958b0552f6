"""What each mix may make, and how much it would teach."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from alchemists.alchemy import INGREDIENTS, POTIONS, Ingredient, Potion
from alchemists.deduction.worlds import Pair, Worlds, entropy


class Experiment(Struct, frozen=True):
    """`counts` has, per potion, the number of solutions in which these ingredients make it."""

    ingredients: Pair
    bits: float
    counts: dict[Potion, int]

    def chance(self, *potions: str) -> float:
        """The chance that it makes one of these potions."""
        total = sum(self.counts.values())
        return sum(self.counts[Potion.parse(potion)] for potion in set(potions)) / total if total else 0.0

    @property
    def negative(self) -> float:
        """The chance of poison, paralysis or insanity."""
        return self.chance(*(potion for potion in POTIONS if potion.sign == "-"))


def rank_experiments(worlds: Worlds, hand: Iterable[str] | None = None) -> list[Experiment]:
    """The pairs that the hand allows, or all: the most telling first, then in sheet order."""
    held = set(INGREDIENTS if hand is None else map(Ingredient.parse, hand))
    experiments = [
        Experiment(pair, entropy(odds), dict(zip(POTIONS, odds, strict=True)))
        for pair, odds in worlds.all_odds().items()
        if held.issuperset(pair)
    ]
    return sorted(experiments, key=lambda experiment: -experiment.bits)
