"""What a line of a notes file can hold. `str()` of each is its clean spelling."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from alchemists.alchemy import Alchemical, Fact, Ingredient

MarkKind = Literal["out", "maybe", "sure"]


class Note(Struct, frozen=True):
    """A fact as written down: perhaps only `assumed`, perhaps switched off."""

    fact: Fact
    assumed: bool = False
    on: bool = True

    def __str__(self) -> str:
        return f"{'' if self.on else 'off '}{'suppose ' if self.assumed else ''}{self.fact}"


class TheoryEntry(Struct, frozen=True):
    """A published theory. It proves nothing."""

    ingredient: Ingredient
    alchemical: Alchemical

    def __str__(self) -> str:
        return f"theory {self.ingredient} {self.alchemical}"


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
    """A line, numbered from 1. One without an entry is blank, a title or a comment."""

    number: int
    entry: Entry | None
    comment: str = ""

    def __str__(self) -> str:
        parts = [str(self.entry or ""), f"# {self.comment}" if self.comment else ""]
        return "  ".join(filter(None, parts))


def write_notes(lines: Iterable[Line]) -> str:
    return "".join(f"{line}\n" for line in lines)
