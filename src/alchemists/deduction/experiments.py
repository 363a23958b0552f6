"""What each mix may make, and how much it would teach."""

from __future__ import annotations

from collections.abc import Iterable
from math import fsum

from msgspec import Struct

from alchemists.alchemy import INGREDIENTS, POTIONS, Ingredient, Potion
from alchemists.deduction.worlds import NEARLY_SURE, Pair, Tally, Worlds, chance, entropy


class Experiment(Struct, frozen=True, omit_defaults=True):
    """`counts` has, per potion, the number of solutions in which these ingredients make it.

    Where the solutions are not equally likely, `chances` has each potion's, and `bits` follows those.
    """

    ingredients: Pair
    bits: float
    counts: dict[Potion, int]
    chances: dict[Potion, float] | None = None

    def chance(self, *potions: str) -> float:
        """The chance that it makes one of these potions."""
        named = set(map(Potion.parse, potions))
        plain = chance(sum(self.counts[potion] for potion in named), sum(self.counts.values()))
        if self.chances is None or plain in (0, 1):
            return plain
        return min(fsum(self.chances[potion] for potion in named), NEARLY_SURE)

    @property
    def negative(self) -> float:
        """The chance of poison, paralysis or insanity."""
        return self.chance(*(potion for potion in POTIONS if potion.sign == "-"))


def rank_experiments(
    worlds: Worlds, hand: Iterable[str] | None = None, weighed: Tally | None = None
) -> list[Experiment]:
    """The pairs that the hand allows, or all: the most telling first, then in sheet order."""
    held = set(INGREDIENTS if hand is None else map(Ingredient.parse, hand))
    experiments = [
        Experiment(pair, entropy(odds), dict(zip(POTIONS, odds, strict=True)))
        for pair, odds in worlds.all_odds().items()
        if held.issuperset(pair)
    ]
    if weighed is not None:
        experiments = [_reweighed(each, weighed) for each in experiments]
    return sorted(experiments, key=lambda experiment: -experiment.bits)


def _reweighed(experiment: Experiment, tally: Tally) -> Experiment:
    odds = tally.odds(*experiment.ingredients)
    chances = {potion: chance(each, tally.total) for potion, each in zip(POTIONS, odds, strict=True)}
    return Experiment(experiment.ingredients, entropy(odds), experiment.counts, chances)
