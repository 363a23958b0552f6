"""The alchemy itself: ingredients, alchemicals, potions, the solution, and facts about it."""

from alchemists.alchemy.elements import (
    ALCHEMICALS,
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    QUALITIES,
    Alchemical,
    Color,
    Ingredient,
    Potion,
    Quality,
    react,
)
from alchemists.alchemy.facts import Animation, Evidence, Fact, GolemFact, GolemTest, Has, Is, Makes, Shines
from alchemists.alchemy.solution import Solution

__all__ = [
    "ALCHEMICALS",
    "COLORED_POTIONS",
    "COLORS",
    "INGREDIENTS",
    "PAIRS",
    "POTIONS",
    "QUALITIES",
    "Alchemical",
    "Animation",
    "Color",
    "Evidence",
    "Fact",
    "GolemFact",
    "GolemTest",
    "Has",
    "Ingredient",
    "Is",
    "Makes",
    "Potion",
    "Quality",
    "Shines",
    "Solution",
    "react",
]
