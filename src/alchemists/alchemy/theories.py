"""How a theory fares against the truth: what its seals score, and what a debunk proves.

These rules stand below the engine because the notebook, which also serves the boxed game, needs them too.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from alchemists.alchemy.elements import COLORS, Alchemical, Color, Ingredient, Named, Potion, react

Verdict = Literal["falls", "conflict", "failure"]


class Seal(Named):
    """The starred seals, then the hedges."""

    GOLD = "gold"
    SILVER = "silver"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"


STAR_POINTS = {Seal.GOLD: 5, Seal.SILVER: 3}
WRONG_SEAL_POINTS = -4


def wrong_signs(claimed: Alchemical, true: Alchemical) -> tuple[Color, ...]:
    return tuple([color for color in COLORS if claimed[color.position] != true[color.position]])


def hedges(kind: Seal, color: Color) -> bool:
    return kind.value == color.value


def seal_points(kind: Seal, wrong: tuple[Color, ...]) -> int:
    if not wrong:
        return STAR_POINTS.get(kind, 0)
    return 0 if len(wrong) == 1 and hedges(kind, wrong[0]) else WRONG_SEAL_POINTS


def judge(
    claims: Mapping[Ingredient, Alchemical], potion: Potion, answer: bool, in_conflict: bool
) -> tuple[Verdict, list[Ingredient]]:
    """What the answer to a master's question proves, and whose theories fall.

    `claims` are the theories of the two ingredients named, and `in_conflict` is about those two.
    """
    if answer and (falling := [each for each, claimed in claims.items() if claimed.has(potion.opposite)]):
        return "falls", falling
    if len(claims) == 2 and not in_conflict and (react(*claims.values()) is potion) != answer:
        return "conflict", []
    return "failure", []
