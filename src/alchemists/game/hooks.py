"""The points at which an artifact may change a rule. Actions know these hooks, never the cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from alchemists.alchemy.elements import Ingredient
from alchemists.game.components import Space
from alchemists.game.public import PublicPlayer
from alchemists.game.state import State

ARTIFACTS: dict[str, Artifact] = {}


class Artifact:
    """A subclass is a card: it names its printed figures, and overrides the hooks that it needs.

    Each number in its body is an amount that its effect uses, and that its text takes by that name.
    `points=None` stands for the printed star: then the card overrides `score`. `seat` is the owner.
    """

    name: ClassVar[str]
    level: ClassVar[int]
    cost: ClassVar[int]
    points: ClassVar[int | None]
    amounts: ClassVar[dict[str, int]]

    def __init_subclass__(cls, *, name: str, level: int, cost: int, points: int | None) -> None:
        cls.amounts = {key: value for key, value in vars(cls).items() if type(value) is int}
        cls.name, cls.level, cls.cost, cls.points = name, level, cost, points
        ARTIFACTS[name] = cls()

    def when_bought(self, state: State, seat: int) -> None:
        """The immediate effect."""

    def price_cut(self, artifacts: tuple[str, ...]) -> int:
        """Gold taken off the next artifact, for an owner who has bought these, in this order."""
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

    def cards_per_mix(self, count: int) -> int:
        """How many cards of a mix leave the hand. One alone is picked at random."""
        return count

    def keep_exhibit(self, state: State, seat: int, cards: tuple[Ingredient, ...]) -> bool:
        """May take the cards that a successful exhibit used up; otherwise they are discarded."""
        return False

    def after_mix(self, state: State, seat: int, mixer: int) -> None:
        """Anyone has mixed for an action. Steps added here follow all the effects of the mix."""

    def after_space(self, state: State, seat: int, space: Space) -> None:
        """Everyone has finished on a space."""

    def score(self, state: State, seat: int) -> int:
        return self.points or 0


def owned(player: PublicPlayer) -> Iterable[Artifact]:
    return map(ARTIFACTS.__getitem__, player.artifacts) if player.artifacts else ()
