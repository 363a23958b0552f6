"""The points at which an artifact may change a rule. Actions know these hooks, never the cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from alchemists.alchemy.elements import Ingredient
from alchemists.game.components import Space
from alchemists.game.state import Player, State

ARTIFACTS: dict[str, Artifact] = {}


class Artifact:
    """A subclass is a card: it names its printed figures, and overrides the hooks that it needs.

    `points=None` stands for the printed star: then the card overrides `score`. `seat` is the owner.
    """

    name: ClassVar[str]
    level: ClassVar[int]
    cost: ClassVar[int]
    points: ClassVar[int | None]

    def __init_subclass__(cls, *, name: str, level: int, cost: int, points: int | None) -> None:
        cls.name, cls.level, cls.cost, cls.points = name, level, cost, points
        ARTIFACTS[name] = cls()

    def when_bought(self, state: State, seat: int) -> None:
        """The immediate effect."""

    def price_cut(self, player: Player) -> int:
        """Gold taken off the next artifact."""
        return 0

    def bank_fee(self, fee: int) -> int:
        """What the bank takes for a publication or an endorsement."""
        return fee

    def seal_bonus(self) -> int:
        """More reputation for a publication or an endorsement."""
        return 0

    def gain_bonus(self, round_: int) -> int:
        """What is added to each net gain of reputation."""
        return 0

    def order_ingredients(self, count: int) -> int:
        """The ingredients drawn for an order space."""
        return count

    def used_up(self, state: State, cards: tuple[Ingredient, ...]) -> tuple[Ingredient, ...]:
        """Which cards of a mix leave the hand."""
        return cards

    def keep_exhibit(self, state: State, seat: int, cards: tuple[Ingredient, ...]) -> bool:
        """May take the cards that a successful exhibit used up; otherwise they are discarded."""
        return False

    def after_mix(self, state: State, seat: int, mixer: int) -> None:
        """Anyone has mixed for an action. Steps added here follow all the effects of the mix."""

    def after_space(self, state: State, seat: int, space: Space) -> None:
        """Everyone has finished on a space."""

    def score(self, state: State, seat: int) -> int:
        return self.points or 0


def owned(player: Player) -> Iterator[Artifact]:
    return map(ARTIFACTS.__getitem__, player.artifacts)
