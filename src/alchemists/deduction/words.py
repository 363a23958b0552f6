"""The words of a notes file, in English and Polish, however they are typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

# Per kind of word, each meaning and its other spellings. The names repeat the catalog's, which a test
# holds them to, because loading the catalog would take longer than the whole deduction.
_SPELLINGS = {
    "ingredient": {
        "mushroom": "mushrooms, toadstool, muchomor, muchomora, muchomorem, grzyb",
        "fern": "ferns, paproć, paproci, paprocią",
        "toad": "toads, frog, ropucha, ropuchy, ropuchę, ropuchą, żaba",
        "bird_claw": "bird's claw, claw, ptasi szpon, ptasiego szponu, ptasim szponem, szpon",
        "flower": "flowers, kwiat, kwiatu, kwiatem, kwiatek",
        "mandrake": "mandrake root, root, korzeń mandragory, korzenia mandragory, korzeniem mandragory, "
        "korzeń, mandragora",
        "scorpion": "scorpions, skorpion, skorpiona, skorpionem",
        "raven_feather": "raven's feather, feather, raven, "
        "krucze pióro, kruczego pióra, kruczym piórem, pióro",
    },
    "potion": {
        "red+": "healing, leczenie, leczenia",
        "red-": "poison, trucizna, trucizny, truciznę",
        "green+": "speed, szybkość, szybkości",
        "green-": "paralysis, paraliż, paraliżu",
        "blue+": "wisdom, mądrość, mądrości",
        "blue-": "insanity, szaleństwo, szaleństwa",
        "neutral": "neutralna, neutralny, neutralne, neutralną, neutralnej",
    },
    "color": {
        "red": "czerwony, czerwona, czerwone",
        "green": "zielony, zielona, zielone",
        "blue": "niebieski, niebieska, niebieskie",
    },
    "light": {
        "solar": "słoneczny, słoneczna, słoneczne",
        "lunar": "księżycowy, księżycowa, księżycowe",
    },
    "sign": {"+": "plus", "-": "minus"},
    "verb": {"=": "makes, gives, daje, dają", "!=": "", "has": "ma", "is": "to, jest"},
    "not": {"not": "nie"},
    "or": {"or": "nor, lub, albo, ani"},
    "and": {"and": "i, oraz"},
    "opener": {
        "suppose": "suppose that, assume, załóżmy, załóżmy że, załóż, załóż że, przypuśćmy, przypuśćmy że",
        "off": "wyłączone, wyłączony, wyłącz, wył",
        "theory": "teoria",
        "hand": "ręka, na ręce, w ręce",
        "mark": "znacznik",
    },
    "mark": {"out": "crossed, crossed out, skreślone", "maybe": "może", "sure": "pewne"},
    "golem": {"golem": "golema"},
    "reaction": {"ears": "uszy", "chest": "pierś", "both": "oba", "nothing": "nic"},
    "answer": {"yes": "tak", "no": ""},
    "odds": {"odds": "szanse"},
    "weighted": {"weighted": "ważone"},
    "filler": {"potion": "a, of, mikstura, mikstury, miksturę"},
}
_SYMBOLS = {
    **dict.fromkeys(["=", "==", "=>", "->", "→", "⇒"], ("verb", "=")),
    **dict.fromkeys(["!=", "<>", "=/="], ("verb", "!=")),
    **dict.fromkeys(["/", "|"], ("or", "or")),
    **dict.fromkeys([",", ";"], ("comma", ",")),
    **dict.fromkeys(':()[]"„“”«»`.', ("filler", "")),
    "+": ("sign", "+"),
    "-": ("sign", "-"),
    "&": ("and", "and"),
}
_PIECE = re.compile(r"\d+\.\d+|[^\W_]+|=/=|[=!]=|[=-]>|<>|[^\s_]")
_NOT_EQUAL = re.compile(r"!\s+=")
_LONGEST_NAME = 3
_PLAIN = str.maketrans(
    {"ł": "l", "≠": "!=", "➕": "+"} | dict.fromkeys("−➖˗⁃\xad", "-") | dict.fromkeys("'’‘ʼ´′")
)


class Word(NamedTuple):
    kind: str
    meaning: str
    typed: str


def fold(text: str) -> str:
    """Lower case, with no diacritics, apostrophes or invisible characters, and one kind of dash."""
    text = text.casefold().translate(_PLAIN)
    if text.isascii():
        return text
    letters = ((letter, unicodedata.category(letter)) for letter in unicodedata.normalize("NFKD", text))
    return "".join("-" if kind == "Pd" else letter for letter, kind in letters if kind not in ("Mn", "Cf"))


def _key(spelling: str) -> str:
    return "".join(_PIECE.findall(fold(spelling)))


_WORDS = [
    Word(kind, meaning, spelling)
    for kind, meanings in _SPELLINGS.items()
    for meaning, others in meanings.items()
    for spelling in [meaning, *others.split(", ")]
    if _key(spelling).isalpha()
]
# Where two spellings fold alike, the earlier is the one to suggest.
_KNOWN = {_key(word.typed): word for word in reversed(_WORDS)}
_PHRASES = {_key(word.typed): word for word in _WORDS if not word.typed.isalpha()}


def split_words(text: str) -> list[Word]:
    """The words of one line. What is not known has the kind `unknown`."""
    pieces = _PIECE.findall(_NOT_EQUAL.sub("!=", fold(text)).replace("isnt", "is not"))
    words = []
    start = 0
    while start < len(pieces):
        word, start = _word_at(pieces, start)
        if word.kind != "filler":
            words.append(word)
    return words


def _word_at(pieces: list[str], start: int) -> tuple[Word, int]:
    if pieces[start] in _SYMBOLS:
        return Word(*_SYMBOLS[pieces[start]], pieces[start]), start + 1
    for end in range(min(len(pieces), start + _LONGEST_NAME), start, -1):
        # A name of two words may be joined by a hyphen or hold a comma, but a trailing dash is a minus.
        name = [piece for piece in pieces[start : end - 1] if piece not in "-,"] + [pieces[end - 1]]
        if known := (_PHRASES if len(name) > 1 else _KNOWN).get("".join(name)):
            return known._replace(typed=" ".join(name)), end
    return Word("unknown", "", pieces[start]), start + 1


def nearest(typed: str, kinds: Iterable[str], likeness: float = 0.0) -> Word | None:
    """The known word of these kinds that is most like the typed one, if it is at least so alike."""
    keys = [key for key, word in _KNOWN.items() if word.kind in kinds]
    matches = get_close_matches(typed[:40].replace(" ", ""), keys, n=1, cutoff=likeness)
    return _KNOWN[matches[0]] if matches else None
