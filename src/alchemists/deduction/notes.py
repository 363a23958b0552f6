"""Reads a notes file as people type and save it. A line is understood or refused, never guessed at."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence
from functools import lru_cache

from alchemists.deduction.entries import Entry, Line
from alchemists.deduction.grammar import read_entry
from alchemists.deduction.words import Word, fold, nearest, split_words
from alchemists.errors import Problem, excerpt

MOST_BYTES = 1_000_000
MOST_FACTS = 10_000
# The hand, the theories and the pencil marks of a full notebook come on top of its facts.
_MOST_ENTRIES = MOST_FACTS + 100
_MOST_LINES = 100_000
_LONGEST_ENTRY = 1_000
_LONGEST_TITLE = 10

# UTF-32 goes first, since one of its marks begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r{0,2}\n|[\r\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_BULLET = re.compile(r"^\s*(?:[-–—*•·>]|\d{1,5}[.)])\s*(?=[^\W\d])")
_HEADING = re.compile(r"\W*(?:round|runda)\s*\d\W*")
_NO_FACT = re.compile(r"\s*+(?:$|#|theory|teoria|hand|ręka|mark|round|runda)", re.IGNORECASE)
_RULER = re.compile(r"\s*(?:[=_*~]{3,}|[-–—]{4,}|[,;]+)\s*")


def read_notes(notes: str | bytes) -> tuple[Line, ...]:
    text = as_text(notes)
    texts = _LINE_END.split(text, _MOST_LINES) if text else []
    if len(texts) > _MOST_LINES:
        raise Problem("notes_too_many_lines", most=_MOST_LINES)
    return read_lines(texts)


def as_text(notes: str | bytes) -> str:
    if len(notes) > MOST_BYTES or (isinstance(notes, str) and _size(notes) > MOST_BYTES):
        raise Problem("notes_too_big")
    text = _decode(notes) if isinstance(notes, bytes) else notes
    # Old Windows tools end a file with Ctrl-Z, and fixed-width exports pad with zeros.
    text = text.rstrip("\x1a").replace("\ufeff", "").replace("\0", "").rstrip()
    if _CONTROL.search(text):
        raise Problem("notes_not_text")
    return text


def read_lines(texts: Sequence[str], *, titled: bool = True) -> tuple[Line, ...]:
    """With `titled`, a few lines above the first entry may be plain words."""
    if len(texts) > _MOST_ENTRIES and sum(text.lstrip()[:1] not in "#" for text in texts) > _MOST_ENTRIES:
        raise Problem("notes_too_many", most=MOST_FACTS)
    lines: list[Line] = []
    begun = False
    title: list[Problem] = []
    for number, text in enumerate(texts, 1):
        body, _, comment = text.partition("#")
        entry = None
        try:
            entry = _entry(body) if body.strip() else None
        except Problem as problem:
            if not (_RULER.fullmatch(body) or _HEADING.fullmatch(fold(body))):
                if len(body) > _LONGEST_ENTRY or _looks_like_entry(body):
                    raise Problem(problem.code, line=number, **problem.params) from None
                title.append(Problem("notes_not_a_fact", line=number, text=excerpt(body.strip())))
                if begun or not titled or len(title) > _LONGEST_TITLE:
                    raise title[-1] from None
            comment = text
        if entry and not begun:
            begun = True
            _refuse_too_many(texts[number - 1 :])
        lines.append(Line(number, entry, comment.strip()))
    # Words with nothing below them are no title: this is more likely the wrong file.
    if title and not begun:
        raise title[0]
    return tuple(lines)


def _refuse_too_many(texts: Sequence[str]) -> None:
    """Counts the facts below the title without reading them, which would take long."""
    if len(texts) > MOST_FACTS and sum(not _NO_FACT.match(text) for text in texts) > MOST_FACTS:
        raise Problem("notes_too_many", most=MOST_FACTS)


def _decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the Windows code page of Poland."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    # Without a mark, UTF-16 shows itself by a zero in nearly every other byte.
    lopsided = data[::2].count(0) - data[1::2].count(0)
    if encoding is None and abs(lopsided) > len(data) / 4:
        encoding = "utf-16-be" if lopsided > 0 else "utf-16-le"
    for each in [encoding] if encoding else ["utf-8", "cp1250"]:
        try:
            return data.decode(each)
        except UnicodeError:
            continue
    raise Problem("notes_not_text")


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


@lru_cache(maxsize=4096)
def _entry(body: str) -> Entry:
    if len(body) > _LONGEST_ENTRY:
        raise Problem("notes_line_too_long", most=_LONGEST_ENTRY)
    return read_entry(split_words(_BULLET.sub("", body)))


def _looks_like_entry(body: str) -> bool:
    """Whether an unreadable line is a slip, not a title: it has two of the makings of an entry."""
    words = split_words(body.strip().strip("="))
    if words and all(word.kind != "unknown" for word in words):
        return True
    signs = "".join(word.meaning if word.kind == "sign" else " " for word in words)
    subject = any(word.kind == "ingredient" for word in words) or _resemble(words[:3], "ingredient")
    verb = any(word.kind == "verb" or word.meaning == "+" for word in words) or _resemble(words[:1], "opener")
    outcome = 3 in map(len, signs.split()) or _resemble(words, "potion", "color", "light")
    return subject + verb + outcome >= 2 or any(word.typed in ("=", "!=") for word in words)


def _resemble(words: list[Word], *kinds: str) -> bool:
    strange = [word.typed for word in words if word.kind == "unknown" and len(word.typed) > 3]
    return any(word.kind in kinds for word in words) or any(nearest(typed, kinds, 0.75) for typed in strange)
