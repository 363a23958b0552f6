"""What a line of a notes file can hold. `str()` of each is its clean spelling."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from alchemists.alchemy import Alchemical, Evidence, Ingredient

MarkKind = Literal["out", "maybe", "sure"]

# A theory's odds are eight numbers, each within these bounds.
ODDS_COUNT = 8
LEAST_ODDS, MOST_ODDS = 0.000_001, 1_000_000


class Note(Struct, frozen=True):
    """A fact as written down: perhaps only `assumed`, perhaps switched off.

    A `weighted` note of aspects also makes each alchemical as many times likelier as it has of them.
    """

    fact: Evidence
    assumed: bool = False
    on: bool = True
    weighted: bool = False

    def __str__(self) -> str:
        openers = f"{'' if self.on else 'off '}{'suppose ' if self.assumed else ''}"
        return f"{openers}{self.fact}{' weighted' if self.weighted else ''}"


class TheoryEntry(Struct, frozen=True):
    """A published theory. It proves nothing, but with `odds` it moves the chances.

    They weigh a solution by how the theory fares in it: right; wrong only in red, in green, in blue;
    right only in red, in green, in blue; all wrong.
    """

    ingredient: Ingredient
    alchemical: Alchemical
    odds: tuple[float, ...] = ()

    def __str__(self) -> str:
        odds = "".join(f" {Decimal(str(each)).normalize():f}" for each in self.odds)
        return f"theory {self.ingredient} {self.alchemical}{odds and ' odds'}{odds}"


class HandEntry(Struct, frozen=True):
    ingredients: tuple[Ingredient, ...]

    def __str__(self) -> str:
        return f"hand {', '.join(self.ingredients)}".rstrip()


class Mark(Struct, frozen=True):
    """A pencil mark in the grid. It proves nothing either."""

    ingredient: Ingredient
    alchemical: Alchemical
    kind: MarkKind

    def __str__(self) -> str:
        return f"mark {self.ingredient} {self.alchemical} {self.kind}"


Entry = Note | TheoryEntry | HandEntry | Mark


class Line(Struct, frozen=True):
    """A line, numbered from 1. One without an entry is blank, a title or a comment.

    Where a typed line holds several entries, each later one `follows`, under the same number.
    """

    number: int
    entry: Entry | None
    comment: str = ""
    is_title: bool = False
    follows: bool = False

    def __str__(self) -> str:
        parts = [str(self.entry or ""), f"# {self.comment}" if self.comment else ""]
        return "  ".join(filter(None, parts))


def title_of(lines: Iterable[Line]) -> str | None:
    return "\n".join(line.comment for line in lines if line.is_title) or None


def write_notes(lines: Iterable[Line]) -> str:
    return "".join(f"{line}\n" for line in lines)
