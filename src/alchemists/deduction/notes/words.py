"""Splits a line of notes into words, however they are typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from alchemists.alchemy import ALCHEMICALS
from alchemists.deduction.notes.vocabulary import AMBIGUOUS, EVERYDAY, OWN, Spellings


class Word(NamedTuple):
    kind: str
    meaning: str
    typed: str
    is_own: bool = False


_SYMBOLS = {
    **dict.fromkeys(["=", "==", "=>", "==>", ">", ">>", "->", "-->", "→", "⇒", "➡", "⟶"], ("verb", "=")),
    **dict.fromkeys(["!=", "<>", "=/="], ("verb", "!=")),
    **dict.fromkeys(["/", "|"], ("or", "or")),
    **dict.fromkeys([",", ";"], ("comma", ",")),
    **dict.fromkeys(':()[]"„“”«»`.*·', ("filler", "")),
    "+": ("sign", "+"),
    "-": ("sign", "-"),
    "&": ("and", "and"),
    "?": ("?", "?"),
    # The Polish initials of the colors count only with their sign: alone, z is "with" and n is neutral.
    **{
        initial + sign: ("aspect", color + sign)
        for initial, color in {"c": "red", "z": "green", "n": "blue"}.items()
        for sign in "+-"
    },
}
_PIECE = re.compile(r"[czn][+-](?![^\W\d]{2})|\d+\.\d+|[^\W_]+|=/=|==>|>>|[=!]=|(?<= )-->|[=-]>|<>|[^\s_]")
_NOT_EQUAL = re.compile(r"!\s+=")
_PLAIN = str.maketrans(
    {"≠": "!=", "➕": "+", "±": "+/-"}
    | dict(zip("ąćęłńóśźż", "acelnoszz", strict=True))
    | dict.fromkeys("−➖˗⁃\xad", "-")
    | dict.fromkeys("'’‘ʼ´′")
)
# Only these follow a comma within a phrase. Elsewhere, a comma parts two names.
_AFTER_COMMA = ("ze", "that")
_CLOSE = 0.75
_SHORTEST_SLIP = 3
# How much nearer a suggestion must be than any word of another meaning.
_MARGIN = 0.12


def fold(text: str) -> str:
    """Lower case, with no diacritics, apostrophes or invisible characters, and one kind of dash."""
    text = text.casefold().translate(_PLAIN)
    if text.isascii():
        return text
    letters = ((letter, unicodedata.category(letter)) for letter in unicodedata.normalize("NFKD", text))
    return "".join("-" if kind == "Pd" else letter for letter, kind in letters if kind not in ("Mn", "Cf"))


def forms_of(spellings: str) -> Iterator[tuple[str, ...]]:
    for spelling in spellings.split(", "):
        parts = [part.split("/") for part in spelling.replace("-", " ").split()]
        yield from product(*([stem + ending for ending in endings or [""]] for stem, *endings in parts))


_KNOWN = {typed: Word(kind, meaning, typed, True) for typed, (kind, meaning) in _SYMBOLS.items()}
_PHRASES: dict[tuple[str, ...], Word] = {}


def _learn(table: Spellings, *, is_own: bool = False) -> None:
    """Where two spellings fold alike, the earlier is the one to suggest."""
    for kind, meanings in table.items():
        for meaning, spellings in meanings.items():
            folded = forms_of(spellings.translate(_PLAIN))
            for form, pieces in zip(forms_of(spellings), folded, strict=True):
                word = Word(kind, meaning, " ".join(form), is_own)
                _KNOWN.setdefault("".join(pieces), word)
                if len(pieces) > 1:
                    _PHRASES.setdefault(pieces, word)


_learn(OWN, is_own=True)
_learn(EVERYDAY)
_learn({"ambiguous": {" ".join(meanings): spellings for meanings, spellings in AMBIGUOUS.items()}})
_learn({"alchemical": {each: each.name.lower() for each in ALCHEMICALS}})
_BEGINNINGS = {pieces[:length] for pieces in _PHRASES for length in range(1, len(pieces))}
_FIRST_PIECES = {pieces[0] for pieces in _PHRASES}


def split_words(text: str, *, fillers: bool = False) -> list[Word]:
    """The words of one line. What is not known has the kind `unknown` or `number`."""
    # At the very end it exclaims. Anywhere else it could mean "not".
    folded = fold(text).rstrip().rstrip("!")
    pieces = _PIECE.findall(_NOT_EQUAL.sub("!=", folded) if "!" in folded else folded)
    words = []
    place = 0
    while place < len(pieces):
        piece = pieces[place]
        word = _KNOWN.get(piece) or Word("number" if _is_number(piece) else "unknown", "", piece)
        if piece in _FIRST_PIECES:
            word, place = _phrase_at(pieces, place) or (word, place)
        place += 1
        if word.kind != "filler" or fillers:
            words.append(word)
    return words


def _is_number(piece: str) -> bool:
    return piece.isascii() and piece.replace(".", "").isdigit()


def _phrase_at(pieces: list[str], start: int) -> tuple[Word, int] | None:
    """The longest one, and the place of its last piece. Hyphens may join its words."""
    found = None
    phrase: tuple[str, ...] = (pieces[start],)
    for place in range(start + 1, len(pieces)):
        piece = pieces[place]
        if piece == "-" or (piece == "," and "".join(pieces[place + 1 : place + 2]) in _AFTER_COMMA):
            continue
        phrase += (piece,)
        if phrase in _PHRASES:
            found = _PHRASES[phrase], place
        if phrase not in _BEGINNINGS:
            break
    return found


@lru_cache(maxsize=256)
def completions(typed: str) -> tuple[str, ...]:
    """The ingredients that have a name of the game's own that starts so."""
    names = (word for key, word in _KNOWN.items() if word.is_own and key.startswith(typed))
    return tuple(dict.fromkeys(word.meaning for word in names if word.kind == "ingredient"))


@lru_cache(maxsize=1024)
def lookalikes(typed: str, kinds: tuple[str, ...]) -> tuple[Word, ...]:
    """The known words of these kinds that a slip could have turned into the typed one, nearest first.

    A slip keeps the first letter. Without that rule, "sanity" would pass for "insanity".
    """
    scored = [(_likeness(typed, key), word) for key, word in _spelled(kinds) if key[0] == typed[0]]
    return tuple(word for score, word in sorted(scored, key=lambda each: -each[0]) if score >= _CLOSE)


@lru_cache(maxsize=1024)
def suggestion(typed: str, kinds: tuple[str, ...]) -> Word | None:
    """The word that was surely meant: a close one, with no word of another meaning about as close."""
    if len(typed) < _SHORTEST_SLIP or not (close := lookalikes(typed, kinds)):
        return None
    best = close[0]
    enough = _likeness(typed, fold(best.typed).replace(" ", "")) - _MARGIN
    rivals = (key for key, word in _spelled(kinds) if word.meaning != best.meaning)
    return None if any(_likeness(typed, key) > enough for key in rivals) else best


@lru_cache
def _spelled(kinds: tuple[str, ...]) -> list[tuple[str, Word]]:
    return [(key, word) for key, word in _KNOWN.items() if word.kind in kinds and key.isalpha() and key[1:]]


def _likeness(typed: str, known: str) -> float:
    if abs(len(typed) - len(known)) > 2:
        return 0
    return 0.9 if sorted(typed) == sorted(known) else SequenceMatcher(None, typed, known).ratio()
