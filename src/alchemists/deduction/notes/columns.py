"""Turns the rows of a spreadsheet into the lines that one would type."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from alchemists.deduction.notes.titles import may_be_entry
from alchemists.deduction.notes.words import fold, split_words
from alchemists.errors import Problem, excerpt

_SEPARATORS = "\t;|,"
# What a column holds, by a word of its heading. The first role that fits is taken.
_HEADINGS = {
    "remark": "round runda turn tura player gracz who kto date data time czas godzina comment comments "
    "komentarz komentarze note notes notatka notatki uwaga uwagi remark remarks id nr lp number numer "
    "where gdzie source zrodlo action akcja game gra",
    "not": "not isnt nie excluded ruled wykluczone wykluczony",
    "theory": "theory teoria published",
    "suppose": "guess assumption suppose zalozenie przypuszczenie",
    "offered": "offered offer oferta oferowana",
    "quality": "quality jakosc",
    "answer": "answer odpowiedz",
    "golem": "golem reaction reakcja",
    "has": "aspect aspects aspekt aspekty has ma",
    "red": "red r czerwony",
    "green": "green g zielony",
    "blue": "blue niebieski",
    "plain": "first second ingredient ingredients ing card cards pair mix result results potion outcome "
    "effect alchemical fact facts color colour sign light pierwszy drugi skladnik skladniki karta para wynik "
    "mikstura eliksir efekt alchemon fakt kolor znak",
}
_ROLES = {word: role for role, words in reversed(_HEADINGS.items()) for word in words.split()}
_GLUE = ("is", "out", "my", "to", "jest", "moja", "moje")
# How a cell is worded, in the order of the line.
_WORDINGS = {
    "ingredient": "{}",
    "plain": "{}",
    "unknown": "{}",
    "theory": "{}",
    "suppose": "{}",
    "has": "has {}",
    "not": "is not {}",
    "offered": "offered {}",
    "quality": "{}",
    "golem": "golem {}",
    "answer": "? {}",
}
_COLORS = ("red", "green", "blue")
_FIGURE = re.compile(r"\d[\d\s.,:/T-]*")
_LETTERS = re.compile(r"[^\W\d_]+")
_DIAGONAL = ("", "-", "x", "/", "\\")


class Row(NamedTuple):
    lines: list[str]
    remark: str = ""


class Header(NamedTuple):
    """The `roles` of the columns. In a results triangle, each but the first is an ingredient's name."""

    separator: str
    roles: list[str]
    is_triangle: bool = False

    def row(self, text: str) -> Row | None:
        """None if the line is not one of this table."""
        cells = _cells(text, self.separator)
        if len(cells) < 2 or any(cells[len(self.roles) :]):
            return None
        if self.is_triangle:
            return Row(list(self._mixes(cells))) if _ingredient(cells[0]) else None
        parts, remarks = [], []
        for role, cell in zip(self.roles, cells, strict=False):
            if role == "remark" or (role == "unknown" and not _tells(cell)):
                remarks.append(cell)
            elif cell:
                parts.append(("ingredient" if _ingredient(cell) else role, cell))
        return Row([_worded(parts)], "; ".join(filter(None, remarks))) if parts else None

    def _mixes(self, cells: list[str]) -> Iterator[str]:
        own = _ingredient(cells[0])
        for other, cell in zip(self.roles[1:], cells[1:], strict=False):
            if cell and not (other == own and fold(cell) in _DIAGONAL):
                yield _worded([("ingredient", cells[0]), ("ingredient", other), ("plain", cell)])


def header_of(text: str, below: str) -> Header | None:
    """The header that an unreadable line is, if a row stands `below` it."""
    separator = _separator(text)
    if separator is None or separator not in below:
        return None
    cells = _cells(text, separator)
    while cells and not cells[-1]:
        cells.pop()
    named = [_ingredient(cell) for cell in cells]
    if len(cells) > 2 and all(named[1:]) and not (named[0] or _tells(cells[0])):
        header = Header(separator, named, is_triangle=True)
        return header if header.row(below) else None
    is_colored = "green" in map(_role, cells)
    roles = [_role(cell, is_colored=is_colored) for cell in cells]
    if len(roles) < 2 or set(roles) <= {"remark", "unknown"} or any(named):
        return None
    if any(word.kind == "ingredient" or word.typed in ("=", "!=") for word in split_words(text)):
        return None
    return None if "unknown" in roles and may_be_entry(text) else Header(separator, roles)


def bare_row(text: str) -> str | None:
    """A row under no header, without the numbers and dates around it. None if the line is no row."""
    separator = _separator(text)
    cells = [cell for cell in _cells(text, separator) if cell] if separator else []
    while cells and _FIGURE.fullmatch(cells[0]):
        del cells[0]
    # The third may be the 0 of a neutral potion.
    while len(cells) > 2 and _FIGURE.fullmatch(cells[-1]) and cells[2:] != ["0"]:
        del cells[-1]
    # Only a cell's edge would tell where the other bars stand for "or".
    if len(cells) < (1 if separator != "|" or text.strip().startswith("|") else 2):
        return None
    return _worded([("ingredient" if _ingredient(cell) else "plain", cell) for cell in cells], in_order=True)


def _separator(text: str) -> str | None:
    unquoted = "".join(text.split('"')[::2])
    return next((each for each in _SEPARATORS if each in unquoted), None)


def _cells(text: str, separator: str) -> list[str]:
    # The table of a Markdown file has a bar at each edge.
    text = text.strip().removeprefix("|") if separator == "|" and text.rstrip().endswith("|") else text
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise Problem("notes_not_a_fact", text=excerpt(text)) from None
    return [cell.strip() for cell in cells]


def _ingredient(cell: str) -> str:
    """Its identifier, if the cell is an ingredient's name and no more."""
    words = split_words(cell)
    return words[0].meaning if len(words) == 1 and words[0].kind == "ingredient" else ""


def _tells(cell: str) -> bool:
    """Whether a cell of an unknown column could change what its row means."""
    if _FIGURE.fullmatch(cell):
        return False
    words = split_words(cell)
    known = [word for word in words if word.kind not in ("unknown", "number", "comma")]
    return len(known) == len(words) > 0 or any(
        word.kind in ("ingredient", "potion", "color", "light", "not", "unsure") for word in known
    )


def _role(heading: str, *, is_colored: bool = False) -> str:
    words = _LETTERS.findall(fold(heading))
    if words == ["no"] or heading == "#":
        return "remark"
    if words == ["a"]:
        return "plain"
    if words == ["b"]:
        return "blue" if is_colored else "plain"
    found = {_ROLES.get(word, "unknown") for word in words if word not in _GLUE}
    role = next((role for role in _HEADINGS if role in found), "unknown")
    # "Not sure" heads no column of what is ruled out.
    return role if role in ("remark", "plain") or "unknown" not in found else "unknown"


def _worded(parts: list[tuple[str, str]], *, in_order: bool = False) -> str:
    roles = [role for role, _ in parts]
    if roles[:2] == ["ingredient"] * 2 and roles[2:] == ["plain"] and _needs_verb(parts[2][1]):
        return "{} + {} = {}".format(*(cell for _, cell in parts))
    signs = " and ".join(f"{role} {cell}" for role, cell in parts if role in _COLORS and cell != "?")
    told = [(role, cell) for role, cell in parts if role not in _COLORS]
    if not in_order:
        told.sort(key=lambda part: (not _opens(part[1]), list(_WORDINGS).index(part[0])))
    openers = [role for role in roles if role in ("theory", "suppose")]
    cells = [*openers, *(_WORDINGS[role].format(cell) for role, cell in told), *filter(None, [signs])]
    line = cells[0] if cells else ""
    for before, cell in pairwise(cells):
        # A color and its sign may have a column each.
        is_joined = cell.startswith("?") or _kinds(before) + _kinds(cell) == ["color", "sign"]
        line += f" {cell}" if is_joined else f", {cell}"
    return line


def _needs_verb(cell: str) -> bool:
    """A verb makes the commas within the cell a list."""
    return "," in cell and _kinds(cell)[0] in ("potion", "color")


def _opens(cell: str) -> bool:
    return _kinds(cell) in (["opener"], ["golem"], ["sale"])


def _kinds(cell: str) -> list[str]:
    return [word.kind for word in split_words(cell)]
