"""Reads the lines of a notes file. Each is an entry, a comment, a heading or a title, or else is refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from alchemists.deduction.entries import Entry, Line
from alchemists.deduction.notes.columns import Header, bare_row, header_of
from alchemists.deduction.notes.files import as_text
from alchemists.deduction.notes.golem import names_trigger
from alchemists.deduction.notes.grammar import read_entries
from alchemists.deduction.notes.titles import may_be_entry
from alchemists.deduction.notes.words import Word, fold, split_words
from alchemists.errors import Problem, excerpt

MOST_FACTS = 10_000
# The hand, the theories and the pencil marks of a full notebook come on top of its facts.
_MOST_ENTRIES = MOST_FACTS + 100
_MOST_LINES = 100_000
_LONGEST_ENTRY = 1_000
_LONGEST_TITLE = 10
# A screen puts a question, its answer and the cards on lines of their own.
_MOST_JOINED = 4
_HALVES = ("notes_unfinished", "notes_no_cards", "notes_unsure")

_LINE_END = re.compile("\r{0,2}\n|[\r\u2028\u2029]")
_BULLET = re.compile(r"^\s*(?:[-–—*•·>]|\d{1,5}[.)])\s*(?=[^\W\d])")
_ROUND = re.compile(
    r"^\W*+(?:round|runda|turn|tura|r)\s?\d\b[\s:.,;)]*+(?:[-–—]\s)?|\((?:round|runda|r)\s?\d\)",
    re.IGNORECASE,
)
# A dash that only sets an alchemical apart would make a fourth sign.
_DASH = re.compile(r"(?<=\w) [-–—] (?=[-+–—−]{3}(?![-+–—−]))")
# In a spreadsheet, # may head a column, or start a row's number or an error such as #N/A.
_HASHED_HEADER = re.compile(r"#[,;\t]")
_HASHED_ROW = re.compile(r"#(?:\d+|#+|[A-Z][^\sa-z,;]+)[,;\t]")
_HEADING = re.compile(r"\W*(?:round|runda)\s*\d\W*")
_NO_FACT = re.compile(r"\s*+(?:$|#|theory|teoria|hand|ręka|mark|round|runda)", re.IGNORECASE)
_RULER = re.compile(
    r'\s*+(?:[=_*~]{3,}|```\w*+|[-–—]{4,}|[,;|"\s]++|\|?(?:[\s:]*+-{3,}+[\s:]*+\|){2,}[-\s:]*+|"?sep=.?"?)\s*+'
)


def read_notes(notes: str | bytes) -> tuple[Line, ...]:
    text = as_text(notes)
    texts = _LINE_END.split(text, _MOST_LINES) if text else []
    if len(texts) > _MOST_LINES:
        raise Problem("notes_too_many_lines", most=_MOST_LINES)
    return read_lines(texts)


def read_lines(texts: Sequence[str], *, titled: bool = True) -> tuple[Line, ...]:
    """With `titled`, a few lines above the first entry may be plain words."""
    if len(texts) > _MOST_ENTRIES and sum(text.lstrip()[:1] not in "#" for text in texts) > _MOST_ENTRIES:
        raise Problem("notes_too_many", most=MOST_FACTS)
    return _Sheet(texts, titled).read()


class _Sheet:
    def __init__(self, texts: Sequence[str], titled: bool) -> None:
        self.texts = texts
        self.titled = titled
        self.lines: list[Line] = []
        self.title: list[Problem] = []
        self.header: Header | None = None
        self.entries = 0
        # Of the lines that are done with.
        self.number = 0

    def read(self) -> tuple[Line, ...]:
        while self.number < len(self.texts):
            text = self.texts[self.number]
            self.number += 1
            body, _, comment = text.partition("#")
            if not body.strip() and not (self.header and _HASHED_ROW.match(text)):
                if _HASHED_HEADER.match(text) and len(text) <= _LONGEST_ENTRY:
                    self.header = header_of(text, self.below()) or self.header
                self.lines.append(Line(self.number, None, comment.strip()))
                continue
            try:
                if not (self.header and self.read_row(self.header, text)):
                    self.add(_entries(body), comment)
            except Problem as problem:
                if problem.code == "notes_too_many":
                    raise
                self.read_other(text, problem)
        # Words with nothing below them are no title: this is more likely the wrong file.
        if self.title and not self.entries:
            raise self.title[0]
        return tuple(self.lines)

    def add(self, entries: Sequence[Entry], comment: str) -> None:
        if entries and not self.entries:
            _refuse_too_many(self.texts[self.number - 1 :])
        self.entries += len(entries)
        if self.entries > _MOST_ENTRIES:
            raise Problem("notes_too_many", most=MOST_FACTS)
        self.lines.append(Line(self.number, entries[0] if entries else None, comment.strip()))
        self.lines += [Line(self.number, entry, follows=True) for entry in entries[1:]]

    def read_row(self, header: Header, text: str) -> bool:
        if len(text) > _LONGEST_ENTRY or _is_sentence(text, header):
            return False
        last = self.number
        # A quoted cell may run over several lines.
        while text.count('"') % 2 and last < min(len(self.texts), self.number + _LONGEST_TITLE):
            if len(self.texts[last]) > _LONGEST_ENTRY or may_be_entry(self.texts[last]):
                break
            text, last = f"{text} {self.texts[last]}", last + 1
        row = header.row(text)
        if row is None:
            return False
        parts = [line.partition("#") for line in row.lines]
        comments = [*(comment.strip() for _, _, comment in parts), row.remark]
        self.add(
            [entry for body, _, _ in parts for entry in _entries(body)], "; ".join(filter(None, comments))
        )
        self.pass_to(last)
        return True

    def pass_to(self, number: int) -> None:
        """The lines up to this one were read with an earlier one."""
        while self.number < number:
            self.number += 1
            self.lines.append(Line(self.number, None))

    def read_other(self, text: str, problem: Problem) -> None:
        """A line that is no entry by itself."""
        body = text.partition("#")[0] or text
        refusal = Problem(problem.code, line=self.number, **problem.params)
        if _RULER.fullmatch(body) or _HEADING.fullmatch(fold(body)):
            self.lines.append(Line(self.number, None, text.strip()))
        elif len(body) > _LONGEST_ENTRY:
            raise refusal from None
        elif header := header_of(body, self.below()):
            self.header = header
            is_title = "unknown" in header.roles
            self.lines.append(Line(self.number, None, text.strip() if is_title else "", is_title))
        elif problem.code in _HALVES and not self.header and self.read_joined(text):
            pass
        elif problem.code in ("notes_no_cards", "notes_trigger") or may_be_entry(body):
            raise refusal from None
        else:
            self.title.append(Problem("notes_not_a_fact", line=self.number, text=excerpt(body.strip())))
            if self.entries or not self.titled or len(self.title) > _LONGEST_TITLE:
                raise self.title[-1] from None
            self.lines.append(Line(self.number, None, text.strip(), is_title=True))

    def below(self) -> str:
        """The next line that could be a row."""
        texts = islice(self.texts, self.number, self.number + _LONGEST_TITLE)
        rows = (text for text in texts if text.partition("#")[0].strip() or _HASHED_ROW.match(text))
        return next((row for row in rows if not _RULER.fullmatch(row)), "")[:_LONGEST_ENTRY]

    def read_joined(self, text: str) -> bool:
        """Reads half of a result together with the next lines, none of which is an entry by itself."""
        texts = [text]
        for more in self.texts[self.number : self.number + _MOST_JOINED - 1]:
            texts.append(more)
            bodies, _, comments = zip(*(each.partition("#") for each in texts), strict=True)
            if not bodies[-1].strip() or _readable(bodies[-1]):
                break
            if entries := _readable(" ".join(bodies)):
                self.add(entries, "; ".join(filter(None, map(str.strip, comments))))
                self.pass_to(self.number + len(texts) - 1)
                return True
        return False


def _refuse_too_many(texts: Sequence[str]) -> None:
    """Counts the facts below the title without reading them, which would take long."""
    if len(texts) > MOST_FACTS and sum(not _NO_FACT.match(text) for text in texts) > MOST_FACTS:
        raise Problem("notes_too_many", most=MOST_FACTS)


def _is_sentence(text: str, header: Header) -> bool:
    """Whether a line below a header is a whole entry as typed, which only happens to hold the separator."""
    body = text.partition("#")[0]
    first = split_words(body.partition(header.separator)[0])
    return len(first) > 1 and any(word.kind in ("verb", "opener") for word in first) and bool(_readable(body))


def _readable(body: str) -> tuple[Entry, ...]:
    try:
        return _entries(body)
    except Problem:
        return ()


@lru_cache(maxsize=4096)
def _entries(body: str) -> tuple[Entry, ...]:
    """By the grammar, or else as a spreadsheet's row, or else as one of our own sentences."""
    if len(body) > _LONGEST_ENTRY:
        raise Problem("notes_line_too_long", most=_LONGEST_ENTRY)
    text = _BULLET.sub("", body)
    try:
        return read_entries(text)
    except Problem as problem:
        refusal = problem
    plainer = _DASH.sub(" ", _ROUND.sub("", text))
    for other in filter(None, [plainer if plainer != text else None, bare_row(plainer)]):
        try:
            return read_entries(other)
        except Problem as problem:
            # What the grammar stumbled over was only the label or the separator.
            if refusal.code == "notes_misplaced" or other is plainer:
                refusal = problem
    words = split_words(text, fillers=True)
    if _may_be_sentence(words):
        # Imported late: the catalog is slow to load, and few notes need it.
        from alchemists.deduction.notes.sentences import read_sentences

        if entries := read_sentences(text):
            return entries
    raise Problem("notes_trigger") if names_trigger(words) else refusal


def _may_be_sentence(words: list[Word]) -> bool:
    kinds = [word.kind for word in words]
    return "potion" in kinds or "quality" in kinds or ("ingredient" in kinds and len(kinds) > 3)
