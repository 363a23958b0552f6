"""Reads the share links of BenjaminCosman/alchemistsSolver: `?expansion=E&fact0=JSON&type0=KIND&…`."""

from __future__ import annotations

import re
from itertools import compress, count
from typing import Annotated, Literal
from urllib.parse import parse_qsl

import msgspec
from msgspec import Meta, Struct

from alchemists.alchemy import COLORED_POTIONS, INGREDIENTS, POTIONS, Fact, Has, Is, Makes, Shines
from alchemists.deduction.entries import Line, Note
from alchemists.deduction.notes import MOST_FACTS, as_text, read_notes
from alchemists.errors import Problem, excerpt

Omission = Literal["rival", "golem", "weighting"]

_FIELD = re.compile(r"(?:^|&)(?:expansion|fact\d+|type\d+)=")
_UNUSED: dict[str, Omission] = {
    "RivalPublicationFact": "rival",
    "GolemTestFact": "golem",
    "GolemAnimationFact": "golem",
}
_Ingredient = Annotated[int, Meta(ge=0, lt=len(INGREDIENTS))]


class LeftOut(Struct, frozen=True):
    """Something in a link that exact counting has no use for. Its sentence is `notes-left_out-WHAT`."""

    number: int
    what: Omission


class Imported(Struct, frozen=True):
    lines: tuple[Line, ...]
    left_out: tuple[LeftOut, ...] = ()


class _TwoIngredients(Struct, rename="camel"):
    ingredients: tuple[_Ingredient, _Ingredient]
    possible_results: Annotated[list[bool], Meta(min_length=7, max_length=7)]

    def fact(self) -> Fact:
        first, second = (INGREDIENTS[place] for place in self.ingredients)
        return Makes.of(first, second, compress(POTIONS, self.possible_results))


class _OneIngredient(Struct, rename="camel"):
    ingredient: _Ingredient
    set_of_aspects: Annotated[list[bool], Meta(min_length=6, max_length=6)]
    bayes_mode: bool = False

    def fact(self) -> Fact:
        aspects = tuple(compress(COLORED_POTIONS, self.set_of_aspects))
        # With no aspect marked, nothing fits, and only `Is` has a way to write that.
        return Has(INGREDIENTS[self.ingredient], aspects) if aspects else Is(INGREDIENTS[self.ingredient], ())


class _Library(Struct, rename="camel"):
    ingredient: _Ingredient
    is_solar: bool

    def fact(self) -> Fact:
        return Shines(INGREDIENTS[self.ingredient], self.is_solar)


_KINDS: dict[str, type[_TwoIngredients | _OneIngredient | _Library]] = {
    "TwoIngredientFact": _TwoIngredients,
    "OneIngredientFact": _OneIngredient,
    "LibraryFact": _Library,
}


def query_of(text: str) -> str | None:
    """The part that holds the facts, if the text is one share link and nothing else."""
    link = text.strip()
    query = link.partition("#")[0].split("?", 1)[-1]
    return query if "\n" not in link and _FIELD.search(query) else None


def import_notes(given: str | bytes) -> Imported:
    """A notes file or a share link, whichever it is."""
    text = as_text(given)
    query = query_of(text)
    return _read_query(query) if query else Imported(read_notes(text))


def _read_query(query: str) -> Imported:
    fields = dict(parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True))
    if f"fact{MOST_FACTS}" in fields:
        raise Problem("notes_too_many", most=MOST_FACTS)
    lines: list[Line] = []
    left_out = []
    for number in count(1):
        data, kind = fields.get(f"fact{number - 1}"), fields.get(f"type{number - 1}")
        if data is None and kind is None:
            break
        if data is None or not kind:
            raise Problem("link_broken", number=number)
        if kind in _UNUSED:
            left_out.append(LeftOut(number, _UNUSED[kind]))
            continue
        if kind not in _KINDS:
            raise Problem("link_unknown_fact", number=number, kind=excerpt(kind))
        try:
            read = msgspec.json.decode(data, type=_KINDS[kind])
            lines.append(Line(len(lines) + 1, Note(read.fact())))
        except (ValueError, RecursionError):
            raise Problem("link_broken", number=number) from None
        if isinstance(read, _OneIngredient) and read.bayes_mode:
            left_out.append(LeftOut(number, "weighting"))
    return Imported(tuple(lines), tuple(left_out))
