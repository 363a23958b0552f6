"""Every solution with every golem, in arrays, sharing none of the notebook's arithmetic."""

from itertools import permutations

import numpy as np

from alchemists.alchemy import ALCHEMICALS, COLORS, POTIONS, Animation, GolemTest, Makes, react
from alchemists.deduction.entries import TheoryEntry

TRIGGERS = [(color, big) for color in COLORS for big in (True, False)]
GOLEMS = [(ears, chest) for ears, chest in permutations(TRIGGERS, 2) if ears[0] is not chest[0]]
# Per ingredient, its alchemical in each solution.
_PLACES = np.array(list(permutations(range(8)))).T
_POTIONS = np.array(
    [[POTIONS.index(react(a, b)) if a is not b else 0 for b in ALCHEMICALS] for a in ALCHEMICALS]
)
# Per alchemical and golem. A reaction is 1 for the ears, plus 2 for the chest.
_REACTIONS = np.array(
    [
        [sum(n for n, (color, big) in enumerate(golem, 1) if each.is_big(color) == big) for golem in GOLEMS]
        for each in ALCHEMICALS
    ],
    np.int8,
)
_WAKES = np.array(
    [
        [all((each.sign(color) == "+") == big for color, big in golem) for golem in GOLEMS]
        for each in ALCHEMICALS
    ]
)
# By the colors in which a theory is wrong, the place of its odds.
_FATES = {"": 0, "r": 1, "g": 2, "b": 3, "gb": 4, "rb": 5, "rg": 6, "rgb": 7}


def alchemical_of(ingredient):
    return _PLACES[ingredient.position]


def by_alchemical(ingredient, value):
    """A column, with a row for each solution."""
    return np.array([value(each) for each in ALCHEMICALS])[alchemical_of(ingredient), None]


def potion_of(first, second):
    return _POTIONS[alchemical_of(first), alchemical_of(second), None]


def reaction_to(ingredient):
    return _REACTIONS[alchemical_of(ingredient)]


def animates(first, second):
    return _WAKES[alchemical_of(first)] & _WAKES[alchemical_of(second)]


def has_trigger(part, trigger):
    """A row, with a column for each golem."""
    triggers = (golem[part == "chest"] for golem in GOLEMS)
    return np.array([[f"{'big' if big else 'small'} {color}" == trigger for color, big in triggers]])


def holds(facts):
    """Per solution and golem."""
    fits = np.ones((_PLACES.shape[1], len(GOLEMS)), bool)
    for fact in facts:
        match fact:
            case GolemTest():
                fits &= reaction_to(fact.ingredient) == fact.ears + 2 * fact.chest
            case Animation():
                fits &= animates(fact.first, fact.second) == fact.success
            case Makes():
                fits &= np.isin(potion_of(fact.first, fact.second), [*map(POTIONS.index, fact.potions)])
            case _:
                fits &= by_alchemical(fact.ingredient, fact.admits)
    return fits


def chances(entries):
    """Per solution and golem. They add up to 1."""
    weights = holds(each for each in entries if not isinstance(each, TheoryEntry)).astype(float)
    for theory in (each for each in entries if isinstance(each, TheoryEntry)):
        wrong = {
            true: "".join(c for c, a, b in zip("rgb", theory.alchemical, true, strict=True) if a != b)
            for true in ALCHEMICALS
        }
        weights *= by_alchemical(theory.ingredient, {a: theory.odds[_FATES[wrong[a]]] for a in wrong}.get)
    return weights / weights.sum()


def information(chances, outcomes):
    """The bits that seeing the outcome teaches of the solution, and of the golem."""

    def entropy(parts):
        parts = parts[parts > 0]
        return -(parts * np.log2(parts)).sum()

    split = [chances * (outcomes == each) for each in range(outcomes.max() + 1)]
    alone = entropy(np.array([each.sum() for each in split]))
    return [
        alone + entropy(chances.sum(axis)) - sum(entropy(each.sum(axis)) for each in split) for axis in (1, 0)
    ]
