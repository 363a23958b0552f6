"""Reads what a line says of one ingredient: its aspects, its alchemical, or whether it is solar."""

from __future__ import annotations

import re
from typing import NamedTuple

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    COLORS,
    Alchemical,
    Color,
    Fact,
    Has,
    Ingredient,
    Is,
    Potion,
    Shines,
)
from alchemists.deduction.notes.cursor import Cursor
from alchemists.deduction.notes.mixes import is_denied, read_potion, read_verb
from alchemists.deduction.notes.words import fold
from alchemists.errors import Problem

_PARTS = ("color", "aspect", "size", "light")
_TRAITS = (*_PARTS, "sign", "alchemical", "?")
# Other helpers write a big aspect with a capital: npN and r-g+B- are both -+-.
_SIZED = re.compile(r"\b([np])([np])([np])\b|\b(r)\s?[^\w\s] ?(g)\s?[^\w\s] ?(b)\s?[^\w\s]", re.IGNORECASE)
_HAVING = {aspect: frozenset(each for each in ALCHEMICALS if each.has(aspect)) for aspect in COLORED_POTIONS}


class _Trait(NamedTuple):
    """The alchemicals that fit, and the name of a plain aspect or of the light if it is only that."""

    fitting: frozenset[Alchemical]
    name: str = ""


def read_traits(words: Cursor, ingredient: Ingredient, *, is_question: bool = False) -> Fact:
    words.skip("comma")
    if words.word.typed == "-" and words.peek(1).kind in (*_PARTS, "alchemical"):
        words.advance()
    said = words.word.typed
    verb, denied = read_verb(words, "has", "lacks", "is", "can", "=", "!=")
    if verb is None and (words.word.kind not in _TRAITS or words.word.kind == "?"):
        words.refuse("verb")
    words.skip("comma")
    traits = _alternatives(words, has=verb in ("has", "lacks"), denied=denied)
    denied = is_denied(words, denied, is_question=is_question)
    # That it can be this one does not say that it cannot be another.
    if verb == "can" and not denied and len(traits) == 1:
        raise Problem("notes_unsure", word=said)
    return _fact(ingredient, traits, denied)


def _fact(ingredient: Ingredient, traits: list[_Trait], denied: bool) -> Fact:
    names = {trait.name for trait in traits}
    if names in ({"solar"}, {"lunar"}):
        return Shines(ingredient, ("solar" in names) != denied)
    if names <= _HAVING.keys() and not denied:
        return Has(ingredient, tuple(each for each in COLORED_POTIONS if each in names))
    if names <= _HAVING.keys() and len(names) == 1:
        return Has(ingredient, (Potion(names.pop()).opposite,))
    named = frozenset().union(*(trait.fitting for trait in traits))
    return Is(ingredient, tuple(each for each in ALCHEMICALS if (each in named) != denied))


def _alternatives(words: Cursor, *, has: bool, denied: bool) -> list[_Trait]:
    listed = words.holds("or")
    traits = [_together(words, has=has, alone=not (listed or denied))]
    while (after := words.past_commas()).kind == "or" or (
        words.word.kind == "comma" and after.kind in (*_TRAITS, "potion", "unknown")
    ):
        if not listed and len(traits[-1].fitting) > 1 and after.kind != "unknown":
            raise Problem("notes_and_or")
        words.skip("comma")
        words.take("or")
        traits.append(_together(words, has=has, alone=False))
    return traits


def _together(words: Cursor, *, has: bool, alone: bool) -> _Trait:
    """One trait, or several that all hold.

    Beside an "or" or a "not", several could be grouped in two ways, unless they spell out an alchemical.
    """
    if not has and (spelled := _spelled_out(words)):
        return spelled
    trait = _trait(words, has=has)
    while len(trait.fitting) > 1 and (
        words.word.kind in _PARTS
        or (words.word.meaning == "and" and words.peek(1).kind in (*_PARTS, "potion"))
    ):
        words.take("and")
        trait = _Trait(trait.fitting & _trait(words, has=has).fitting)
        if not trait.fitting or not (alone or _ends_whole(words, trait)):
            raise Problem("notes_and_or")
    return trait


def _ends_whole(words: Cursor, trait: _Trait) -> bool:
    return len(trait.fitting) == 1 or words.word.kind in _PARTS


def _spelled_out(words: Cursor) -> _Trait | None:
    """An aspect of each color in turn, perhaps with sizes and commas: "big red plus, small green…"."""
    offset, signs, sizes = 0, "", {}
    sign_at = int(words.word.kind != "sign")
    for color in COLORS:
        offset += bool(offset) and words.peek(offset).kind == "comma"
        if words.peek(offset).kind == "size":
            sizes[color] = words.peek(offset).meaning == "big"
            offset += 1
        sign = words.peek(offset + sign_at)
        if words.peek(offset + 1 - sign_at).meaning != color or sign.kind != "sign":
            return None
        signs += sign.meaning
        offset += 2
    for _ in range(offset):
        words.advance()
    alchemical = Alchemical(signs)
    if any(alchemical.is_big(color) != big for color, big in sizes.items()):
        raise Problem("notes_sizes", signs=signs)
    _check_capitals(words.text)
    return _Trait(frozenset([alchemical]))


def _check_capitals(text: str) -> None:
    for match in _SIZED.finditer(text):
        letters = "".join(filter(None, match.groups()))
        signs = "".join(each for each in fold(match[0]).replace("n", "-").replace("p", "+") if each in "+-")
        if letters.islower() or letters.isupper() or len(signs) != len(COLORS):
            continue
        if [each.isupper() for each in letters] != [Alchemical(signs).is_big(color) for color in COLORS]:
            raise Problem("notes_sizes", signs=signs)


def _trait(words: Cursor, *, has: bool) -> _Trait:
    if light := words.take("light"):
        return _Trait(frozenset(each for each in ALCHEMICALS if each.is_solar == (light == "solar")), light)
    if size := words.take("size"):
        return _sized(words, big=size == "big")
    if words.word.kind == "color" and words.peek(1).meaning in ("is", "="):
        color = words.advance().meaning
        words.advance()
        return _aspect(Potion(color + (words.take("sign") or words.refuse("sign"))))
    is_signs = words.word.kind in ("alchemical", "sign", "?") and words.peek(1).kind != "color"
    if is_signs or not (has or words.word.kind in ("color", "aspect", "sign")):
        return _Trait(_signs(words))
    if words.word.meaning == Potion.NEUTRAL:
        words.refuse("aspect")
    return _aspect(read_potion(words, "aspect"))


def _aspect(aspect: Potion) -> _Trait:
    return _Trait(_HAVING[aspect], aspect)


def _sized(words: Cursor, *, big: bool) -> _Trait:
    color = Color(words.take("color") or words.refuse("aspect"))
    sign = words.take("sign")
    fitting = (each for each in ALCHEMICALS if each.is_big(color) == big and sign in (None, each.sign(color)))
    return _Trait(frozenset(fitting))


def _signs(words: Cursor) -> frozenset[Alchemical]:
    """An alchemical, in which a question mark may stand for a sign that is not known."""
    if (
        "?" not in (words.word.kind, words.peek(1).kind, words.peek(2).kind)
        or words.word.kind == "alchemical"
    ):
        return frozenset([read_alchemical(words)])
    signs = [words.take("sign") or words.take("?") or words.refuse("alchemical") for _ in COLORS]
    return frozenset(
        each for each in ALCHEMICALS if all(sign in ("?", own) for sign, own in zip(signs, each, strict=True))
    )


def read_alchemical(words: Cursor) -> Alchemical:
    if named := words.take("alchemical"):
        _check_capitals(words.text)
        return Alchemical(named)
    if spelled := _spelled_out(words):
        return next(iter(spelled.fitting))
    # As in "(+, -, +)".
    with_commas = words.peek(1).kind == words.peek(3).kind == "comma"
    signs = ""
    for _ in COLORS:
        if signs and with_commas:
            words.take("comma")
        signs += words.take("sign") or words.refuse("alchemical")
    return Alchemical(signs)
