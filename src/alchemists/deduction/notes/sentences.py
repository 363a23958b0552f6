"""Reads back the sentences that our own screens print about a result, by the catalog that worded them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, product

from alchemists.alchemy import INGREDIENTS, Potion, Quality
from alchemists.alchemy.elements import potions_of
from alchemists.deduction.entries import Entry
from alchemists.deduction.notes.grammar import read_entries
from alchemists.deduction.notes.templates import (
    Filled,
    Slot,
    Template,
    key_of,
    matches,
    significant,
    templates_of,
)
from alchemists.deduction.notes.words import Word
from alchemists.errors import Problem
from alchemists.locales import LANGUAGES

_MIX = "{ingredient} + {other} = {potions}"
_NEUTRAL = "{ingredient} + {other} = neutral"
_IS = "{ingredient} is {alchemicals}"
_IS_NOT = "{ingredient} is not {alchemicals}"
_NO_PARTNER = "{other} is not {partners}"
_EACH_IS = [f"{{ingredient{number}}} is {{alchemicals}}" for number in range(1, 5)]
_MADE = "{first} + {second} = {made}"

# What each message tells, as lines of notes. One counts if the typed sentences fill all of its slots.
TOLD: dict[str, Sequence[str]] = {
    "why-shared": [_MIX],
    "why-shared_any": [_MIX],
    "why-aspect": ["{ingredient} has {potions}"],
    "why-solar": ["{ingredient} is solar"],
    "why-lunar": ["{ingredient} is lunar"],
    "why-named": [_IS],
    "why-denied": [_IS_NOT],
    "why-taken": _EACH_IS,
    "why-only_place": _EACH_IS,
    "why-group": _EACH_IS,
    "why-only_places": _EACH_IS,
    "why-neutral": [_NEUTRAL, _NO_PARTNER, _IS_NOT],
    "why-sizes": [_MIX, _NO_PARTNER, _IS_NOT],
    "why-partner": [_MIX, _NO_PARTNER, _IS_NOT],
    "why-misfit": ["{other} is {partners}", _IS_NOT],
    "why-used": ["{the_rest} is not {alchemicals}"],
    "why-cases": [_IS],
    "why-case": ["suppose {ingredient} is {alchemical}"],
    "why-alike": [_NEUTRAL, _NO_PARTNER, _IS_NOT],
    "why-unlike": ["{ingredient} + {other} != neutral", "{other} is {partners}", _IS_NOT],
    "why-animating": ["golem {ingredient} + {other} = yes", _NO_PARTNER, _IS_NOT],
    "why-reaction": [_IS_NOT],
    "why-failed": ["{other} is {alchemicals}", _IS_NOT],
    "why-one_pair": ["golem {first} + {second} = no"],
    "why-contrary": ["golem {first} + {second} = no"],
    "why-opposed": ["{first} + {second} = neutral"],
    "deduce-open": ["{ingredient} can be {alchemicals}"],
    "deduce-seal": ["{starred} is {alchemical}"],
    "deduce-right": ["{ingredient} is {alchemical}"],
    "log-aspect_shown": ["{ingredient} has {color}{sign}"],
    "log-mix_answered": ["{first} + {second} = {potion}? {answer}"],
    "log-you_mixed": [_MADE],
    "log-you_saw": ["{ingredient} has {made}"],
    "notebook-fact-golem_test": ["golem {first} = {reaction}"],
    "replay-debunk-master": ["{first} + {second} = {potion}"],
}
# The log tells the cards and the potion in separate sentences. These give the potion, under another name.
_RESULTS = {
    "log-mixed": {"potion": "made", "quality": "quality"},
    "log-entry-miss": {"shown": "made"},
    "log-entry-sale": {"potion": "offered", "quality": "quality"},
    "log-offered": {"potion": "offered"},
    "log-exhibit_announced": {},
    "log-exhibited": {},
    "log-sale_settled": {},
    "log-theory_fell": {},
}
# The cards may also be typed plainly, before or after such a sentence.
_LINKS = ("sign +", "and and", "and with")
_CARDS = [(Slot("first", "ingredient"), link, Slot("second", "ingredient")) for link in _LINKS]
_SLOT = re.compile(r"{(\w+)}")
# Names and lists of seals can be cut in very many ways, so the search is bounded.
_MOST_TRIES = 100

_Known = tuple[str, Template]


def read_sentences(text: str) -> tuple[Entry, ...] | None:
    """None if the line is not made of such sentences. Raises if it is, but tells too little."""
    words = significant(text)
    keys = set(map(key_of, words))
    possible = [known for needed, known in _templates() if needed <= keys]
    half = None
    for messages, filled in _readings(words, 0, possible, count()):
        if lines := list(dict.fromkeys(_lines(messages, _completed(filled)))):
            try:
                return tuple(entry for line in lines for entry in read_entries(line))
            except Problem:
                # It would quote words that nobody typed.
                return None
        if "first" in filled or "log-you_saw" in messages:
            half = Problem("notes_unfinished", wanted="result")
        elif half is None and set(messages) <= _RESULTS.keys():
            half = Problem("notes_no_cards")
    if half:
        raise half
    return None


@cache
def _templates() -> list[tuple[frozenset[str], _Known]]:
    """With the words that each needs, the longest first."""
    known = [
        (message, template)
        for message in [*TOLD, *_RESULTS]
        for template in sorted(
            {each for language in LANGUAGES for each in templates_of(message, language)}, key=str
        )
    ]
    known += [("log-you_mixed", template) for template in _CARDS]
    known.sort(key=lambda each: -len(each[1]))
    return [(frozenset(part for part in each[1] if isinstance(part, str)), each) for each in known]


def _readings(
    words: list[Word], start: int, possible: list[_Known], tries: Iterator[int]
) -> Iterator[tuple[tuple[str, ...], Filled]]:
    """Each way to see the words from `start` on as some messages in a row."""
    if start == len(words):
        yield (), {}
        return
    for message, template in possible if next(tries) < _MOST_TRIES else ():
        for end, filled in matches(template, words, start):
            if message in _RESULTS:
                filled = {new: filled[old] for old, new in _RESULTS[message].items() if old in filled}
            for messages, others in _readings(words, end, possible, tries):
                if all(others.get(name, value) == value for name, value in filled.items()):
                    yield (message, *messages), others | filled


def _completed(filled: Filled) -> dict[str, list[str]]:
    """With the slots that follow from others. One with several values makes a line for each."""
    slots = {name: [value] for name, value in filled.items()}
    if potions := [value for name, value in filled.items() if re.fullmatch(r"potion\d", name)]:
        slots["potions"] = [" or ".join(potions)]
    if "quality" in filled and filled.get("offered", "neutral") != "neutral":
        slots["made"] = [" or ".join(potions_of(Quality(filled["quality"]), Potion(filled["offered"])))]
    if "ingredient" in filled and "other" in filled:
        slots["the_rest"] = [
            each for each in INGREDIENTS if each not in (filled["ingredient"], filled["other"])
        ]
    if filled.get("seal") == "gold" and "ingredient" in filled:
        slots["starred"] = slots["ingredient"]
    return slots


def _lines(messages: tuple[str, ...], slots: dict[str, list[str]]) -> Iterator[str]:
    for line in (line for message in messages for line in TOLD.get(message, ())):
        names = _SLOT.findall(line)
        if all(name in slots for name in names):
            for values in product(*(slots[name] for name in names)):
                yield line.format_map(dict(zip(names, values, strict=True)))
