"""Reads what a line says of two ingredients: their potion, the quality of a sale, or a debunk's answer."""

from __future__ import annotations

from alchemists.alchemy import POTIONS, Potion, Quality
from alchemists.alchemy.elements import potions_of
from alchemists.deduction.notes.cursor import Cursor
from alchemists.errors import Problem, excerpt

POTION_KINDS = ("potion", "aspect", "color", "sign")
_NEUTRAL = frozenset([Potion.NEUTRAL])


def read_verb(words: Cursor, *verbs: str) -> tuple[str | None, bool]:
    """The verb, if one of these is there, and whether it is denied. Polish puts its `nie` on either side."""
    words.take("ask")
    denied = bool(words.take("not"))
    verb = words.take("verb", *verbs)
    denied = denied or verb in ("!=", "lacks") or bool(words.take("not"))
    if verb == "is":
        words.take("verb", "is")
    return verb, bool(words.take("neither")) or denied


def read_answer(words: Cursor) -> bool:
    """A yes or a no, as in "yes", "they do not" or "nie"."""
    words.skip("?", "comma")
    if words.word.typed == "they" and words.peek(1).kind in ("ask", "not"):
        words.advance()
        words.take("ask")
        return not words.take("not")
    return (words.take("yes") or words.take("not") or words.refuse("answer")) == "yes"


def read_result(words: Cursor, *, is_sale: bool, is_question: bool) -> set[Potion]:
    """The potions that the pair may make."""
    in_columns = words.skip("comma")
    is_sale = words.skip("sale") or is_sale
    if words.word.typed == "-" and words.peek(1).kind in (*POTION_KINDS, "number"):
        words.advance()
    verb, denied = read_verb(words, "=", "!=", "is")
    if verb is None and words.word.kind not in (*POTION_KINDS, "neutralize", "number", "reaction"):
        _ask_if_nothing(words)
        words.refuse("result" if words.word.kind == "end" else "equals")
    if denied and verb != "!=" and words.word.kind == "end":
        raise Problem("notes_nothing", word=excerpt(words.text.replace("=", " ").split()[-1]))
    # It may as well join a third ingredient.
    if verb is None and words.word.typed == "+" and words.peek(1).kind not in ("end", "comma", "or"):
        words.refuse("equals")
    # A lone dash more often fills an empty place than stands for a negative potion.
    if verb is None and words.word.typed == "-":
        raise Problem("notes_lone_dash")
    words.skip("comma")
    is_sale = words.skip("sale") or is_sale
    named = read_potions(words, is_sale=is_sale, commas_list=not in_columns or words.holds("or"))
    return set(POTIONS) - named if is_denied(words, denied, is_question=is_question) else named


def is_denied(words: Cursor, denied: bool, *, is_question: bool) -> bool:
    """At the end of a statement, which may turn out to be a question with its answer."""
    if not is_question and (words.word.kind != "?" or words.peek(1).kind == "end"):
        return denied
    # A "no" to "do they not make it?" means one thing to some people, and the opposite to others.
    if denied:
        words.refuse("end")
    return not read_answer(words)


def read_potions(words: Cursor, *, is_sale: bool = False, commas_list: bool = True) -> set[Potion]:
    named = set(last := _potion(words))
    if len(named) == 1 and last != _NEUTRAL:
        _repeated(words, *last)
        if words.word.typed == "-" and words.peek(1).kind == "quality":
            words.advance()
        after = words.past_commas()
        if after.kind == "quality" or (is_sale and after.kind != "or" and not words.holds("or")):
            return _sold(words, *last)
    while (after := words.past_commas()).kind == "or" or (
        words.word.kind == "comma" and after.kind in (*POTION_KINDS, "unknown") and commas_list
    ):
        words.skip("comma")
        words.take("or")
        if (
            len(last) == 1
            and last != _NEUTRAL
            and words.word.kind == "sign"
            and words.peek(1).kind != "color"
        ):
            # As in "red +/-".
            (potion,) = last
            if words.word.meaning == potion.sign or words.word.typed not in ("+", "-", "plus", "minus"):
                words.refuse("potion")
            words.advance()
            named.add(potion.opposite)
        else:
            named |= (last := _potion(words))
    return named


def _repeated(words: Cursor, potion: Potion) -> None:
    """Passes the color and sign that explain a name, as in "healing (red plus)"."""
    if words.word.kind == "color" and words.word.meaning + words.peek(1).meaning == potion:
        words.advance()
        words.advance()
    else:
        words.take("potion", potion)


def _sold(words: Cursor, offered: Potion) -> set[Potion]:
    words.skip("comma")
    words.take("verb", "=", "is")
    quality = words.take("quality") or words.take("potion", "neutral") or words.refuse("quality")
    return set(potions_of(Quality(quality), offered))


def _potion(words: Cursor) -> frozenset[Potion]:
    """One potion, or with only a sign the three that have it."""
    if words.take("neutralize") or (words.word.typed == "0" and words.advance()):
        return _NEUTRAL
    if words.word.kind == "sign" and words.peek(1).kind != "color":
        sign = words.advance().meaning
        return frozenset(each for each in POTIONS if each.sign == sign)
    _ask_if_nothing(words)
    return frozenset([read_potion(words, "potion")])


def _ask_if_nothing(words: Cursor) -> None:
    if words.word.meaning == "nothing":
        raise Problem("notes_nothing", word=words.quoted())


def read_potion(words: Cursor, wanted: str) -> Potion:
    """By its name, or by a color and a sign in either order."""
    if color := words.take("color"):
        return Potion(color + (words.take("sign") or words.refuse("sign")))
    if words.word.kind == "sign" and words.peek(1).kind == "color":
        sign = words.advance().meaning
        return Potion(words.advance().meaning + sign)
    return Potion(words.take("potion") or words.take("aspect") or words.refuse(wanted))
