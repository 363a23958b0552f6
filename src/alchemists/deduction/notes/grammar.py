"""Reads the entries of one line of notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from alchemists.alchemy import POTIONS, Alchemical, Animation, Evidence, Has, Ingredient, Makes, Potion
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
from alchemists.deduction.notes.cursor import Cursor
from alchemists.deduction.notes.golem import GOLEM_KINDS, read_animation, read_test
from alchemists.deduction.notes.mixes import read_potions, read_result, read_verb
from alchemists.deduction.notes.traits import read_alchemical, read_traits
from alchemists.errors import Problem, excerpt

_COUNT = re.compile("([1-9])x?")


def read_entries(text: str) -> tuple[Entry, ...]:
    """Raises a `Problem` that still lacks its `line`."""
    words = Cursor(text)
    entries = list(_entry(words))
    while words.word.kind != "end":
        is_parted = words.skip("comma") or ". " in text
        if words.word.kind == "end":
            break
        # Whether a "suppose" or an "off" reaches further would be a guess.
        last = entries[-1]
        if isinstance(last, Note) and not last.assumed and last.on:
            is_parted = bool(words.take("and", "and")) or is_parted
            if is_parted and words.word.kind in ("ingredient", "opener", "golem", "so"):
                entries += _entry(words)
                continue
        words.refuse("end")
    return tuple(entries)


def read_cell(text: str) -> tuple[Ingredient, Alchemical | None]:
    """An ingredient, and perhaps an alchemical."""
    words = Cursor(text)
    try:
        cell = (words.ingredient(), None) if words.peek(1).kind == "end" else _cell(words)
        if words.word.kind != "end":
            words.refuse("end")
    except Problem:
        raise Problem("bad_cell", text=excerpt(text)) from None
    return cell


def _entry(words: Cursor) -> Iterator[Entry]:
    openers: set[str] = set()
    while words.word.kind in ("opener", "so", "comma"):
        if not openers and words.word.meaning in ("hand", "theory", "mark"):
            yield _unproven(words, words.advance().meaning)
            return
        if words.word.meaning in ("hand", "theory", "mark"):
            words.refuse("start")
        if (word := words.advance()).kind == "opener":
            openers.add(word.meaning)
    for fact in _facts(words):
        weighted = isinstance(fact, Has) and bool(words.take("weighted"))
        yield Note(fact, assumed="suppose" in openers, on="off" not in openers, weighted=weighted)


def _unproven(words: Cursor, opener: str) -> Entry:
    if opener == "hand":
        return HandEntry(tuple(_cards(words)))
    words.skip("comma")
    ingredient, alchemical = _cell(words)
    words.skip("comma")
    if opener == "theory":
        return TheoryEntry(ingredient, alchemical, _odds(words) if words.take("odds") else ())
    return Mark(ingredient, alchemical, cast(MarkKind, words.take("mark") or words.refuse("mark")))


def _cards(words: Cursor) -> Iterator[Ingredient]:
    while words.word.kind != "end":
        if words.take("comma") or words.take("and", "and") or words.take("sign", "+"):
            continue
        count = 1
        if counted := _COUNT.fullmatch(words.word.typed):
            count = int(counted[1])
            words.advance()
            words.take("and", "with")
        yield from [words.ingredient()] * count


def _cell(words: Cursor) -> tuple[Ingredient, Alchemical]:
    ingredient = words.ingredient()
    words.skip("comma")
    words.take("verb", "is", "=")
    return ingredient, read_alchemical(words)


def _odds(words: Cursor) -> tuple[float, ...]:
    typed = ""
    while words.word.kind in ("number", "comma") or words.word.typed in ("%", "/"):
        word = words.advance()
        typed += f" {word.typed}" if word.kind == "number" else word.typed if word.typed == "," else " "
    numbers = typed.replace(",", " ").split()
    if len(numbers) > ODDS_COUNT:
        # Polish writes a half as 0,5.
        numbers = typed.strip(", ").replace(", ", ".").split()
    if len(numbers) != ODDS_COUNT or any(each.count(".") > 1 or "," in each for each in numbers):
        raise Problem("notes_odds_count")
    odds = tuple(map(float, numbers))
    if 0 in odds:
        raise Problem("notes_odds_zero")
    if not all(LEAST_ODDS <= each <= MOST_ODDS for each in odds):
        raise Problem("notes_odds_range")
    return odds


def _facts(words: Cursor) -> list[Evidence]:
    is_golem = is_sale = is_question = False
    if words.word.kind != "ingredient":
        if words.word.kind in ("potion", "aspect", "color") and words.holds("ingredient"):
            return [_result_first(words)]
        if words.word.meaning == "yes" and words.peek(1).kind == "golem":
            words.take("animation")
        is_golem, is_sale = words.skip("golem"), words.skip("sale")
        if words.peek(words.word.meaning == "is").kind == "animation":
            words.take("verb")
            words.take("animation", "yes")
            return [Animation.of(*_pair(words), success=True)]
        words.skip("comma")
        is_question = bool(words.take("ask"))
        words.take("and", "with")
    first = words.ingredient("start")
    if words.peek(int(words.word.meaning == "is")).kind == "neutralize" and words.holds("ingredient"):
        words.take("verb")
        words.advance()
        return [_mix(first, _other(words, first), {Potion.NEUTRAL})]
    second = _partner(words, first)
    is_golem = is_golem or _of_golem(words)
    if second is None:
        return [read_test(words, first) if is_golem else read_traits(words, first, is_question=is_question)]
    if is_golem:
        return [read_animation(words, first, second)]
    if words.word.meaning == "has" or (words.word.meaning == "is" and words.peek(1).kind == "light"):
        fact = read_traits(words, first, is_question=is_question)
        return [fact, replace(fact, ingredient=second)]
    return [_mix(first, second, read_result(words, is_sale=is_sale, is_question=is_question))]


def _of_golem(words: Cursor) -> bool:
    """Whether the golem comes up before the next ingredient. A mere "nothing" could as well be a potion."""
    offset = 0
    while (word := words.peek(offset)).kind not in ("end", "ingredient", "potion", "color", "light", "size"):
        if word.kind in GOLEM_KINDS and word.meaning != "nothing":
            return True
        offset += 1
    return False


def _partner(words: Cursor, first: Ingredient) -> Ingredient | None:
    """The second ingredient of a pair, if one follows."""
    if (
        words.word.kind == words.peek(2).kind == "comma"
        and words.peek(1).meaning == "+"
        and words.at_ingredient(3)
    ):
        words.advance()
    word, after = words.word, words.peek(1)
    is_plus = word.meaning == "+" and after.kind not in ("sign", "?")
    if word.kind == "and" or is_plus:
        words.advance()
        words.skip("comma")
    elif word.kind == "comma" or word.typed in ("-", "/"):
        if not (words.at_ingredient(1) or after.kind == "unknown"):
            return None
        words.advance()
    elif word.kind not in ("ingredient", "ambiguous"):
        return None
    elif word.typed == "claw" and "raven claw" in words.text.lower():
        # One ingredient, or two?
        words.refuse("verb")
    return _other(words, first)


def _other(words: Cursor, first: Ingredient) -> Ingredient:
    second = words.ingredient()
    if first is second:
        raise Problem("notes_same_ingredient")
    return second


def _pair(words: Cursor) -> tuple[Ingredient, Ingredient]:
    first = words.ingredient()
    return first, _partner(words, first) or words.refuse("ingredient")


def _mix(first: Ingredient, second: Ingredient, potions: set[Potion]) -> Makes:
    first, second = (first, second) if first.position < second.position else (second, first)
    return Makes(first, second, tuple(each for each in POTIONS if each in potions))


def _result_first(words: Cursor) -> Evidence:
    """As in "healing = fern + toad", or the card reader's "the red aspect of toad: red plus"."""
    if words.word.kind == "color" and words.peek(1).kind == "ingredient":
        color, ingredient = words.advance().meaning, words.ingredient()
        words.skip("comma")
        words.take("verb", "is", "=")
        words.take("color", color)
        return Has(ingredient, (Potion(color + (words.take("sign") or words.refuse("sign"))),))
    potions = read_potions(words, commas_list=False)
    words.skip("comma")
    _, denied = read_verb(words, "=", "!=", "is")
    if not words.take("sign", "-") and words.word.typed == "from":
        words.advance()
    words.take("and", "with")
    return _mix(*_pair(words), set(POTIONS) - potions if denied else potions)
