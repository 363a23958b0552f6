"""Reads the share links of BenjaminCosman/alchemistsSolver: `?expansion=E&fact0=JSON&type0=KIND&…`."""

from __future__ import annotations

import re
from itertools import compress, count
from typing import Annotated, Literal
from urllib.parse import parse_qsl

import msgspec
from msgspec import Meta, Struct

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    INGREDIENTS,
    POTIONS,
    Animation,
    GolemTest,
    Has,
    Is,
    Makes,
    Shines,
)
from alchemists.deduction.entries import LEAST_ODDS, MOST_ODDS, ODDS_COUNT, Entry, Line, Note, TheoryEntry
from alchemists.deduction.notes import MOST_FACTS, as_text, read_notes
from alchemists.errors import Problem, excerpt

# Only `zero` is still sent. The others stay in the description of the route, which has been released.
Omission = Literal["zero", "rival", "golem", "weighting"]

_FIELD = re.compile(r"(?:^|&)(?:expansion|fact\d+|type\d+)=")
_Ingredient = Annotated[int, Meta(ge=0, lt=len(INGREDIENTS))]
_Alchemical = Annotated[int, Meta(ge=0, lt=len(ALCHEMICALS))]
# Odds of 0 become so many times smaller than the smallest of the others.
_NEXT_TO_NOTHING = 1000


class LeftOut(Struct, frozen=True):
    """Something in a link that could not be taken as it stood. Its sentence is `notes-left_out-WHAT`."""

    number: int
    what: Omission


class Imported(Struct, frozen=True):
    lines: tuple[Line, ...]
    left_out: tuple[LeftOut, ...] = ()
    expansion: bool = False


class _TwoIngredients(Struct, rename="camel"):
    ingredients: tuple[_Ingredient, _Ingredient]
    possible_results: Annotated[list[bool], Meta(min_length=7, max_length=7)]

    def entry(self) -> Entry:
        first, second = (INGREDIENTS[place] for place in self.ingredients)
        return Note(Makes.of(first, second, compress(POTIONS, self.possible_results)))


class _OneIngredient(Struct, rename="camel"):
    ingredient: _Ingredient
    set_of_aspects: Annotated[list[bool], Meta(min_length=6, max_length=6)]
    bayes_mode: bool = False

    def entry(self) -> Entry:
        aspects = tuple(compress(COLORED_POTIONS, self.set_of_aspects))
        if not aspects:
            # Nothing fits, and only `Is` has a way to write that.
            return Note(Is(INGREDIENTS[self.ingredient], ()))
        return Note(Has(INGREDIENTS[self.ingredient], aspects), weighted=self.bayes_mode)


class _Library(Struct, rename="camel"):
    ingredient: _Ingredient
    is_solar: bool

    def entry(self) -> Entry:
        return Note(Shines(INGREDIENTS[self.ingredient], self.is_solar))


class _Reacting(Struct):
    ingredient: _Ingredient
    effects: tuple[bool, bool]

    def entry(self) -> Entry:
        return Note(GolemTest(INGREDIENTS[self.ingredient], *self.effects))


class _Animating(Struct):
    ingredients: tuple[_Ingredient, _Ingredient]
    success: bool

    def entry(self) -> Entry:
        first, second = (INGREDIENTS[place] for place in self.ingredients)
        return Note(Animation.of(first, second, self.success))


class _Publication(Struct):
    ingredient: _Ingredient
    alchemical: _Alchemical
    odds: Annotated[list[Annotated[float, Meta(ge=0)]], Meta(min_length=ODDS_COUNT, max_length=ODDS_COUNT)]

    def entry(self) -> Entry:
        least = min(filter(None, self.odds), default=_NEXT_TO_NOTHING) / _NEXT_TO_NOTHING
        odds = [each or float(f"{least:g}") or LEAST_ODDS for each in self.odds]
        if not LEAST_ODDS <= min(odds) <= max(odds) <= MOST_ODDS:
            # Only their proportions matter.
            odds = [max(LEAST_ODDS, float(f"{each / max(odds) * MOST_ODDS:g}")) for each in odds]
        return TheoryEntry(INGREDIENTS[self.ingredient], ALCHEMICALS[self.alchemical], tuple(odds))


_KINDS: dict[
    str, type[_TwoIngredients | _OneIngredient | _Library | _Reacting | _Animating | _Publication]
] = {
    "TwoIngredientFact": _TwoIngredients,
    "OneIngredientFact": _OneIngredient,
    "LibraryFact": _Library,
    "GolemTestFact": _Reacting,
    "GolemAnimationFact": _Animating,
    "RivalPublicationFact": _Publication,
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
        if kind not in _KINDS:
            raise Problem("link_unknown_fact", number=number, kind=excerpt(kind))
        try:
            read = msgspec.json.decode(data, type=_KINDS[kind])
            lines.append(Line(len(lines) + 1, read.entry()))
        except (ValueError, RecursionError):
            raise Problem("link_broken", number=number) from None
        if isinstance(read, _Publication) and 0 in read.odds:
            left_out.append(LeftOut(number, "zero"))
    return Imported(tuple(lines), tuple(left_out), expansion=fields.get("expansion") in ("0", "1", "2"))
