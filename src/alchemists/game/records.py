"""Small frozen things that lie on the table. The state, views and events all share them."""

from __future__ import annotations

import re
from functools import cache

from msgspec import Struct

from alchemists.alchemy.elements import Alchemical, Color, Ingredient, Potion, Quality, potions_of
from alchemists.alchemy.theories import Seal
from alchemists.game.components import Space

_potions_of = cache(potions_of)


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Frozen(Struct, frozen=True, gc=False):
    pass


class Placement(Frozen, frozen=True):
    """The cubes for a seat's first, second, … action on a space."""

    seat: int
    nth: int
    cubes: int


class Result(Frozen, frozen=True):
    """What the reader showed the table for one mix: a potion, or for a sale only its quality."""

    round: int
    # None for a mix under the Thinking Cap.
    space: Space | None
    potion: Potion | None = None
    offered: Potion | None = None
    quality: Quality | None = None

    @property
    def potions(self) -> tuple[Potion, ...]:
        """What the mix may have been."""
        if self.potion:
            return (self.potion,)
        assert self.quality
        assert self.offered
        return _potions_of(self.quality, self.offered)


class PlacedSeal(Frozen, frozen=True):
    seat: int
    kind: Seal


class Theory(Frozen, frozen=True, cache_hash=True):
    ingredient: Ingredient
    alchemical: Alchemical
    seals: tuple[PlacedSeal, ...]


class FallenTheory(Frozen, frozen=True, cache_hash=True):
    ingredient: Ingredient
    alchemical: Alchemical
    seals: tuple[PlacedSeal, ...]
    color: Color
    round: int


class ArtifactScore(Frozen, frozen=True):
    artifact: str
    points: int


class SealScore(Frozen, frozen=True):
    ingredient: Ingredient
    kind: Seal
    wrong: tuple[Color, ...]
    points: int


class Score(Frozen, frozen=True):
    """One seat's final score: the points of each part, their total, and the details behind them."""

    reputation: int
    artifacts: int
    grants: int
    gold: int
    seals: int
    total: int
    gold_left: int
    by_artifact: tuple[ArtifactScore, ...]
    by_seal: tuple[SealScore, ...]
