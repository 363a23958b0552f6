"""Reads what a line says of the golem."""

from __future__ import annotations

from alchemists.alchemy import Animation, GolemTest, Ingredient
from alchemists.alchemy.golem import PARTS
from alchemists.deduction.notes.cursor import Cursor
from alchemists.deduction.notes.mixes import read_answer, read_verb
from alchemists.deduction.notes.words import Word

GOLEM_KINDS = ("golem", "reaction", "animation")


def read_test(words: Cursor, ingredient: Ingredient) -> GolemTest:
    """As in "= ears", "only the chest reacts" or "does not react"."""
    _pass_golem(words)
    words.take("sign", "-")
    _, denied = read_verb(words, "=")
    _pass_golem(words)
    denied = denied or read_verb(words, "=")[1]
    words.take("reaction", "react")
    # That one part does not react leaves the other open, so a denial must be of everything.
    parts = set() if words.take("reaction", "nothing") or denied else _parts(words)
    words.take("reaction", "react")
    return GolemTest(ingredient, ears="ears" in parts, chest="chest" in parts)


def _parts(words: Cursor) -> set[str]:
    both = bool(words.take("reaction", "both"))
    if both and words.word.meaning not in PARTS:
        return set(PARTS)
    parts = {words.take("reaction", *PARTS) or words.refuse("reaction")}
    words.take("reaction", "react")
    if words.word.meaning in ("and", ",", "+") and words.peek(1).meaning in PARTS:
        words.advance()
    if words.word.meaning in PARTS:
        parts.add(words.advance().meaning)
    # "Both ears" are still only the ears.
    return parts


def read_animation(words: Cursor, first: Ingredient, second: Ingredient) -> Animation:
    """As in "= no", "the golem lives" or "do not animate the golem"."""
    _pass_golem(words)
    words.take("sign", "-")
    words.take("verb", "=")
    _pass_golem(words)
    if not words.holds("animation"):
        if words.take("reaction", "nothing"):
            return Animation.of(first, second, success=False)
        return Animation.of(first, second, read_answer(words))
    _, denied = read_verb(words, "is")
    lives = words.take("animation", "yes") if denied else words.take("animation")
    if lives is None:
        words.refuse("answer")
    words.take("golem")
    success = lives == "yes" and not denied
    return Animation.of(first, second, read_answer(words) if success and words.word.kind == "?" else success)


def names_trigger(words: list[Word]) -> bool:
    """Whether they tell what a part reacts to, which no note can."""
    has_part = any(word.meaning in PARTS for word in words)
    return has_part and any(word.kind in ("trigger", "size", "color") for word in words)


def _pass_golem(words: Cursor) -> bool:
    words.skip("comma")
    named = bool(words.take("golem"))
    words.skip("comma")
    return named
