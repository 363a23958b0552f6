"""Reads the words of one line of notes."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NoReturn, TypeVar, cast

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    POTIONS,
    Alchemical,
    Animation,
    Evidence,
    GolemFact,
    GolemTest,
    Has,
    Ingredient,
    Is,
    Makes,
    Potion,
    Shines,
)
from alchemists.alchemy.golem import REACTIONS
from alchemists.deduction.entries import (
    LEAST_ODDS,
    MOST_ODDS,
    ODDS_COUNT,
    Entry,
    HandEntry,
    Mark,
    MarkKind,
    Note,
    TheoryEntry,
)
from alchemists.deduction.words import Word, nearest, split_words
from alchemists.errors import Problem, excerpt

T = TypeVar("T")

# What may be missing from a line, and the kinds of word that could have been meant there.
_WANTED = {
    "start": ("ingredient", "opener"),
    "ingredient": ("ingredient",),
    "verb": ("verb",),
    "equals": ("verb",),
    "potion": ("potion", "color"),
    "aspect": ("potion", "color"),
    "sign": ("sign",),
    "alchemical": ("light", "not", "sign"),
    "mark": ("mark",),
    "reaction": ("reaction",),
    "answer": ("answer",),
    "odds": (),
    "end": ("or",),
}


def read_entry(words: list[Word]) -> Entry:
    """Raises a `Problem` that still lacks its `line`."""
    reader = _Reader(words)
    entry = reader.entry()
    while reader.take("comma"):
        pass
    if reader.words:
        reader.refuse("end")
    return entry


def read_cell(text: str) -> tuple[Ingredient, Alchemical | None]:
    """An ingredient, and perhaps an alchemical."""
    reader = _Reader(split_words(text))
    try:
        cell = (reader.ingredient(), None) if len(reader.words) == 1 else reader.cell()
        if reader.words:
            reader.refuse("end")
    except Problem:
        raise Problem("bad_cell", text=excerpt(text)) from None
    return cell


class _Reader:
    def __init__(self, words: list[Word]) -> None:
        self.words = words[::-1]

    def take(self, kind: str, *meanings: str) -> str | None:
        """The meaning of the next word, which is used up, if it is of this kind."""
        if (
            self.words
            and self.words[-1].kind == kind
            and (not meanings or self.words[-1].meaning in meanings)
        ):
            return self.words.pop().meaning
        return None

    def refuse(self, wanted: str) -> NoReturn:
        if not self.words:
            raise Problem("notes_unfinished", wanted=wanted)
        word = self.words[-1]
        # After a whole entry, a strange word is more likely a remark than a misspelled "or".
        meant = nearest(word.typed, _WANTED[wanted], 0.5 if wanted == "end" else 0)
        if meant and word.kind == "unknown" and word.typed.isalpha():
            raise Problem("notes_unknown_word", word=excerpt(word.typed), nearest=meant.typed)
        raise Problem("notes_misplaced", word=excerpt(word.typed), wanted=wanted)

    def entry(self) -> Entry:
        if self.take("opener", "hand"):
            return self.hand()
        if self.take("opener", "theory"):
            return TheoryEntry(*self.cell(), self.odds() if self.take("odds") else ())
        if self.take("opener", "mark"):
            return Mark(*self.cell(), cast(MarkKind, self.take("mark") or self.refuse("mark")))
        openers = set()
        while opener := self.take("opener", "off", "suppose"):
            openers.add(opener)
            self.take("comma")
        fact = self.fact()
        weighted = isinstance(fact, Has) and bool(self.take("weighted"))
        return Note(fact, assumed="suppose" in openers, on="off" not in openers, weighted=weighted)

    def odds(self) -> tuple[float, ...]:
        odds = []
        for _ in range(ODDS_COUNT):
            self.take("comma")
            if not (self.words and re.fullmatch(r"[0-9]+(\.[0-9]+)?", self.words[-1].typed)):
                self.refuse("odds")
            odds.append(float(self.words.pop().typed))
        if 0 in odds:
            raise Problem("notes_odds_zero")
        if not all(LEAST_ODDS <= each <= MOST_ODDS for each in odds):
            raise Problem("notes_odds_range")
        return tuple(odds)

    def golem(self) -> GolemFact:
        first = self.ingredient()
        second = self.ingredient() if self.take("sign", "+") or self.take("and") else None
        if first is second:
            raise Problem("notes_same_ingredient")
        self.take("verb", "=")
        if second is None:
            return GolemTest(first, *REACTIONS[self.take("reaction") or self.refuse("reaction")])
        answer = self.take("answer") or self.take("not") or self.refuse("answer")
        return Animation.of(first, second, answer == "yes")

    def hand(self) -> HandEntry:
        cards = []
        while self.words:
            if not (self.take("comma") or self.take("and") or self.take("sign", "+")):
                cards.append(self.ingredient())
        return HandEntry(tuple(cards))

    def cell(self) -> tuple[Ingredient, Alchemical]:
        ingredient = self.ingredient()
        self.take("verb", "is", "=")
        return ingredient, self.alchemical()

    def fact(self) -> Evidence:
        if self.take("golem"):
            return self.golem()
        first = self.ingredient("start")
        if self.take("sign", "+") or self.take("and"):
            return self.mix(first, self.ingredient())
        verb, denied = self.verb("verb", "has", "is", "=", "!=")
        if verb == "has":
            # With no "or", a comma between aspects could as well mean "and".
            aspects = (
                self.some(self.aspect) if any(word.kind == "or" for word in self.words) else {self.aspect()}
            )
            if not denied:
                return Has(first, tuple(each for each in COLORED_POTIONS if each in aspects))
            if len(aspects) == 1:
                return Has(first, (aspects.pop().opposite,))
            left = tuple(each for each in ALCHEMICALS if not any(map(each.has, aspects)))
            return Is(first, left)
        if light := self.take("light"):
            return Shines(first, (light == "solar") != denied)
        named = self.some(self.alchemical)
        return Is(first, tuple(each for each in ALCHEMICALS if (each in named) != denied))

    def mix(self, first: Ingredient, second: Ingredient) -> Makes:
        if first is second:
            raise Problem("notes_same_ingredient")
        _, denied = self.verb("equals", "=", "!=", "is")
        named = self.some(self.potion)
        return Makes.of(first, second, (each for each in POTIONS if (each in named) != denied))

    def verb(self, wanted: str, *verbs: str) -> tuple[str, bool]:
        """The verb, and whether it is denied. Polish puts its `nie` on either side."""
        denied = bool(self.take("not"))
        verb = self.take("verb", *verbs) or self.refuse(wanted)
        denied = denied or verb == "!=" or bool(self.take("not"))
        if verb == "is":
            self.take("verb", "is")
        return verb, denied

    def some(self, read: Callable[[], T]) -> set[T]:
        found = {read()}
        while any(word.kind != "comma" for word in self.words):
            if not any([self.take("comma"), self.take("or")]):
                break
            found.add(read())
        return found

    def ingredient(self, wanted: str = "ingredient") -> Ingredient:
        return Ingredient(self.take("ingredient") or self.refuse(wanted))

    def potion(self, wanted: str = "potion") -> Potion:
        if color := self.take("color"):
            return Potion(color + (self.take("sign") or self.refuse("sign")))
        return Potion(self.take("potion") or self.refuse(wanted))

    def aspect(self) -> Potion:
        if self.words and self.words[-1].meaning == Potion.NEUTRAL:
            self.refuse("aspect")
        return self.potion("aspect")

    def alchemical(self) -> Alchemical:
        return Alchemical("".join(self.take("sign") or self.refuse("alchemical") for _ in range(3)))
