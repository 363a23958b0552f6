"""What the options of `alchemists deduce` ask for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from alchemists.alchemy import Ingredient
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS
from alchemists.alchemy.golem import PARTS
from alchemists.deduction import Explanation, Notebook
from alchemists.deduction.exhibition import Exhibition
from alchemists.deduction.notes import read_cell
from alchemists.errors import Problem, excerpt

Why = Callable[[Notebook], Explanation | None]


class Asked(NamedTuple):
    """`why` may be about an `ingredient`. `golem` asks for its chances even if no note is about it."""

    why: Why | None
    ingredient: Ingredient | None
    expansion: bool
    golem: bool
    solar_order: bool
    exhibits: int
    reputation: int | None

    def exhibition(self, notebook: Notebook) -> Exhibition:
        if self.reputation is None:
            return notebook.exhibition(exhibits=self.exhibits)
        from alchemists.game.ledger import loss_at

        return notebook.exhibition(exhibits=self.exhibits, miss=loss_at(self.reputation, MISSED_EXHIBIT_LOSS))


def read_why(text: str) -> tuple[Why, Ingredient | None]:
    """A cell, a part of the golem with or without a trigger, or `golem A + B`."""
    first, _, rest = " ".join(text.lower().split()).partition(" ")
    if part := next((each for each in PARTS if each == first), None):
        return (lambda notebook: notebook.explain_trigger(part, rest or None)), None
    if first == "golem":
        names = [read_cell(name)[0] for name in rest.split("+") if name]
        if len(names) != 2:
            raise Problem("bad_cell", text=excerpt(text))
        return (lambda notebook: notebook.explain_pair(*names)), None
    cell = read_cell(text)
    return (lambda notebook: notebook.explain(*cell)), cell[0]
