"""Every question that the table can put to the card reader."""

from __future__ import annotations

from typing import Literal, Self

from alchemists.alchemy import Alchemical, Color, Ingredient, Potion, Quality
from alchemists.alchemy.codes import clean_code, is_ambiguous, new_code, read_code
from alchemists.alchemy.elements import Sign, pair, quality_of
from alchemists.alchemy.golem import Golem, Reaction
from alchemists.errors import Problem


class Reader:
    """The reader of one game. Ingredients, colors and potions are given by name."""

    def __init__(self, code: str) -> None:
        self.code = clean_code(code)
        self._secret = read_code(self.code)

    @classmethod
    def new(cls, golem: bool = False) -> Self:
        """A new game, with every solution equally likely."""
        return cls(new_code(golem=golem))

    def __repr__(self) -> str:
        return f"Reader({self.code!r})"

    @property
    def is_ambiguous(self) -> bool:
        """Whether the official web app is reported to read this code otherwise than Android's, and we, do."""
        return is_ambiguous(self.code)

    @property
    def golem(self) -> Golem | None:
        """The triggers of the golem's ears and chest, which are part of a five-letter game's answers."""
        return self._secret.golem

    def mix(self, first: str, second: str) -> Potion:
        """The potion for a student, a drink or an exhibit."""
        return self._secret.solution.mix(*pair(first, second))

    def sell(self, offered: str, first: str, second: str) -> Quality:
        """How close the mix comes to the potion offered."""
        return quality_of(self.mix(first, second), Potion.parse(offered))

    def aspect(self, ingredient: str, color: str) -> Sign:
        """An apprentice's debunk: the sign of one aspect."""
        return self._alchemical(ingredient).sign(Color.parse(color))

    def confirm(self, first: str, second: str, potion: str) -> bool:
        """A master's debunk: whether the two make this potion."""
        return self.mix(first, second) is Potion.parse(potion)

    def answers(self) -> dict[Ingredient, Alchemical]:
        return self._secret.solution.answers()

    def library(self, ingredient: str) -> Literal["solar", "lunar"]:
        self._need_golem()
        return "solar" if self._alchemical(ingredient).is_solar else "lunar"

    def test_golem(self, ingredient: str) -> Reaction:
        return self._need_golem().reaction(self._alchemical(ingredient))

    def animate(self, first: str, second: str) -> bool:
        golem = self._need_golem()
        return all(golem.wakes_to(self._alchemical(card)) for card in pair(first, second))

    def _alchemical(self, ingredient: str) -> Alchemical:
        return self._secret.solution[Ingredient.parse(ingredient)]

    def _need_golem(self) -> Golem:
        if self.golem is None:
            raise Problem("no_golem")
        return self.golem
