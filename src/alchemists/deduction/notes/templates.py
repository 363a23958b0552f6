"""Matches words against a message of the catalog, and gives back what was filled into it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import resources
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from fluent.syntax import FluentParser, ast

from alchemists.deduction.notes.words import Word, split_words

Filled = dict[str, str]

_ALCHEMICALS = ("alchemical", "alchemicals", "partners", "answer")
# A slot's place in a sentence is held by a character of the private use area, which is a word to itself.
_FIRST_MARK = 0xE000
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_CONDITION = ("If ", "Jeśli ")
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n[ \t].*)*", re.MULTILINE)
_LONGEST = {"free": 8, "seals": 60}


class Slot(NamedTuple):
    """Takes words of its `kind`. A `chosen` one takes none, and says which `key` of a selector led here."""

    name: str
    kind: str
    key: str = ""


Template = tuple[str | Slot, ...]
_Parts = list[str | Slot]


def significant(text: str) -> list[Word]:
    """With the words that the grammar passes over, or "… gives the student" would fit any "… gives"."""
    words = (word for word in split_words(text, fillers=True) if word.kind != "comma")
    return [word for word in words if not (word.kind == "filler" and word.is_own)]


def key_of(word: Word) -> str:
    """Synonyms share it."""
    return f"{word.kind} {word.meaning}" if word.meaning else word.typed


def templates_of(message: str, language: str) -> set[Template]:
    """Each variant of the message, and each run of its sentences that says something by itself."""
    found = set()
    for parts in _variants(_pattern(message, language), language):
        slots = [part for part in parts if isinstance(part, Slot)]
        marks = iter(range(_FIRST_MARK, _FIRST_MARK + len(slots)))
        text = "".join(part if isinstance(part, str) else f" {chr(next(marks))} " for part in parts)
        sentences = _SENTENCE_END.split(text.strip())
        keys = [[_part(word, slots) for word in significant(sentence)] for sentence in sentences]
        for start, end in combinations_with_replacement(range(len(keys)), 2):
            run = tuple(part for sentence in keys[start : end + 1] for part in sentence)
            names_something = any(isinstance(part, Slot) and part.kind != "chosen" for part in run)
            if len(keys) == 1 or (names_something and not sentences[end].startswith(_CONDITION)):
                found.add(run)
    return {template for template in found if any(isinstance(part, str) for part in template)}


def _part(word: Word, slots: list[Slot]) -> str | Slot:
    place = ord(word.typed[0]) - _FIRST_MARK
    return slots[place] if 0 <= place < len(slots) else key_of(word)


@cache
def _sources(language: str) -> dict[str, str]:
    """Parsing only the messages that are needed is several times quicker than loading the catalog."""
    files = (resources.files("alchemists.locales") / language).iterdir()
    text = "\n".join(file.read_text(encoding="utf-8") for file in files if file.name.endswith(".ftl"))
    return {match[1]: match[0] for match in _MESSAGE.finditer(text)}


@cache
def _pattern(message: str, language: str) -> ast.Pattern:
    entry = FluentParser(with_spans=False).parse_entry(_sources(language)[message])
    assert isinstance(entry, ast.Message), message
    assert entry.value, message
    return entry.value


def _variants(node: ast.SyntaxNode, language: str) -> list[_Parts]:
    match node:
        case ast.Pattern(elements=elements):
            choices = product(*(_variants(element, language) for element in elements))
            return [[part for parts in choice for part in parts] for choice in choices]
        case ast.TextElement(value=text) | ast.StringLiteral(value=text):
            return [[text]]
        case ast.Placeable(expression=expression):
            return _variants(expression, language)
        case ast.MessageReference(id=message):
            return _variants(_pattern(message.name, language), language)
        case ast.VariableReference(id=ast.Identifier(name=name)):
            return [[Slot(name, "alchemicals" if name in _ALCHEMICALS else "free")]]
        case ast.FunctionReference(
            arguments=ast.CallArguments(
                positional=[ast.StringLiteral(value=kind), ast.VariableReference(id=name)]
            )
        ):
            return [[Slot(name.name, kind)]]
        case ast.SelectExpression(selector=ast.VariableReference(id=selector), variants=variants):
            return [
                [*_chosen(selector.name, variant), *parts]
                for variant in variants
                for parts in _variants(variant.value, language)
            ]
    return [[Slot("", "free")]]


def _chosen(selector: str, variant: ast.Variant) -> _Parts:
    """Only these choices change what a sentence tells."""
    if selector in ("answer", "seal", "reaction") and isinstance(variant.key, ast.Identifier):
        return [Slot(selector, "chosen", variant.key.name)]
    return []


def matches(template: Template, words: Sequence[Word], start: int) -> Iterator[tuple[int, Filled]]:
    """Each way in which the template fits the words from `start` on: where it ends, and its slots."""
    for place, part in enumerate(template):
        if isinstance(part, str):
            if start == len(words) or key_of(words[start]) != part:
                return
            start += 1
            continue
        for end, value in _fillings(part, words, start):
            for last, filled in matches(template[place + 1 :], words, end):
                if value is None:
                    yield last, filled
                elif filled.get(part.name, value) == value:
                    yield last, filled | {part.name: value}
        return
    yield start, {}


def _fillings(slot: Slot, words: Sequence[Word], start: int) -> Iterator[tuple[int, str | None]]:
    kinds = [word.kind for word in words[start : start + 2]]
    if slot.kind == "chosen":
        yield start, slot.key
    elif slot.kind == "alchemicals":
        yield from _alchemicals(words, start)
    elif slot.kind in ("potion", "aspect") and kinds == ["color", "sign"]:
        yield start + 2, words[start].meaning + words[start + 1].meaning
    elif slot.kind in ("ingredient", "potion", "aspect", "color", "sign", "quality"):
        if kinds[:1] == [slot.kind] or (
            slot.kind == "quality" and kinds and words[start].meaning == "neutral"
        ):
            yield start + 1, words[start].meaning
    elif slot.name in ("name", "mixer"):
        yield from ((end, None) for end in _name_ends(words, start))
    else:
        longest = _LONGEST.get(slot.name, _LONGEST["free"])
        for end in range(start, min(len(words), start + longest)):
            if words[end].kind == "ingredient":
                return
            yield end + 1, None


def _alchemicals(words: Sequence[Word], start: int) -> Iterator[tuple[int, str]]:
    named = []
    while [word.kind for word in words[start : start + 3]] == ["sign"] * 3:
        named.append("".join(word.meaning for word in words[start : start + 3]))
        start += 3
        yield start, " or ".join(named)
        start += start < len(words) and words[start].kind == "or"


def _name_ends(words: Sequence[Word], start: int) -> Iterator[int]:
    """A player may be called Toad, but a name must not swallow a fact, or a word that would change one."""
    yield start
    known = 0
    for end, word in enumerate(words[start : start + _LONGEST["free"]], start + 1):
        known += word.kind not in ("unknown", "number", "and", "filler")
        if known > 1 or word.kind in ("not", "unsure") or word.meaning in ("suppose", "off", "maybe"):
            return
        yield end
