"""The steps of an explanation, as data that can be graded, checked and put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum

from msgspec import Struct

from alchemists import locales
from alchemists.alchemy import Alchemical, Evidence, Ingredient
from alchemists.alchemy.golem import Part
from alchemists.deduction.entries import Line

Cell = tuple[Ingredient, Alchemical]
# Like `("ears", "big red")`.
TriggerCell = tuple[Part, str]


class Grade(IntEnum):
    """Kinds of reasoning, easiest first."""

    DIRECT = 0  # What one result says by itself: the shared aspect.
    SIMPLE = 1  # Neutralizing pairs; an alchemical is taken, or has one place left.
    COMBINED = 2  # The sizes must differ; no partner is left; a group shares its alchemicals.
    SUPPOSITION = 3  # Suppose that it were so, and reach nonsense in one line of thought.
    CASES = 4  # As before, but the line of thought forks.


class Step(Struct, frozen=True):
    """From `facts`, and the cells in `uses` being crossed out already, `cells` are crossed out.

    Its sentence is `why-RULE` in the catalog. The rules `suppose` and `case` only pretend to cross out
    their `cells`, for the sake of their own `steps`, which end in nonsense. `triggers` and `triggers_used`
    are to the golem's sheet what `cells` and `uses` are to the grid.
    """

    rule: str
    grade: Grade
    params: dict[str, str | int]
    cells: tuple[Cell, ...] = ()
    uses: tuple[Cell, ...] = ()
    facts: tuple[Evidence, ...] = ()
    steps: tuple[Step, ...] = ()
    triggers: tuple[TriggerCell, ...] = ()
    triggers_used: tuple[TriggerCell, ...] = ()

    @property
    def message(self) -> str:
        return f"why-{self.rule}"

    def text(self, language: str = "en") -> str:
        return locales.text(self.message, self.params, language)


class Explanation(Struct, frozen=True):
    """Why something is certain: the `lines` of the notes that suffice, and the reasoning from them.

    No line is spare. `is_smallest` is false only where the search for fewer lines was cut short.
    """

    lines: tuple[Line, ...]
    steps: tuple[Step, ...]
    is_smallest: bool

    @property
    def grade(self) -> Grade:
        return grade_of(self.steps)

    def text(self, language: str = "en") -> str:
        return "\n".join("  " * depth + step.text(language) for depth, step in walk(self.steps))


def walk(steps: Iterable[Step], depth: int = 0) -> Iterator[tuple[int, Step]]:
    """Every step in reading order, with how deeply it is nested."""
    for step in steps:
        yield depth, step
        yield from walk(step.steps, depth + 1)


def grade_of(steps: Iterable[Step]) -> Grade:
    return max((step.grade for _, step in walk(steps)), default=Grade.DIRECT)
