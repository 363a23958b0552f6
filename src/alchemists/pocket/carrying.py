"""This browser's games, as their part of the file that takes a player's things to another."""

import re
from collections.abc import Mapping
from functools import partial

import msgspec
from msgspec import Struct

from alchemists.errors import Problem
from alchemists.pocket.store import KeyValues, KeyValueStore
from alchemists.refusals import Broken
from alchemists.tables.hall import Hall
from alchemists.tables.marks import Marks, change_marks, load_marks
from alchemists.tables.stored import load
from alchemists.tables.tokens import derive_id

VERSION = 1
_KINDS = ("table", "step", "state", "marks")
_KEY = re.compile(r"(?:table|step|state|marks)/([a-z2-9]{20})(?:/[0-9]+)*")

Entries = dict[str, bytes]


class Games(Struct):
    """The entries of `store`, but for those of requests, and of reviews, which can be made again."""

    version: int
    entries: Entries


class Taken(Struct):
    """`copies` names, for each game that was played on differently in the two browsers, its other version."""

    changed: bool
    copies: dict[str, str]


class _Given:
    """A file's entries, read as a store would read the browser's."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    async def read(self, first: str, last: str, *, only_last: bool = False) -> Entries:
        keys = sorted(key for key in self._entries if first <= key <= last)
        return {key: self._entries[key] for key in (keys[-1:] if only_last else keys)}

    async def write(self, values: Mapping[str, bytes], expected: Mapping[str, bytes | None]) -> bool:
        return False


async def pack_games(values: KeyValues) -> Games:
    return Games(VERSION, await _entries(values, ""))


async def read_games(packed: bytes) -> dict[str, Entries]:
    """Each table's entries, by its id."""
    tables: dict[str, Entries] = {}
    try:
        if msgspec.json.decode(packed)["version"] > VERSION:
            raise Problem("things_newer")
        games = msgspec.json.decode(packed, type=Games)
    except (msgspec.DecodeError, KeyError, TypeError):
        raise Problem("things_damaged") from None
    for key, value in games.entries.items():
        if not (found := _KEY.fullmatch(key)):
            raise Problem("things_damaged")
        tables.setdefault(found[1], {})[key] = value
    for table_id, entries in tables.items():
        try:
            await load(KeyValueStore(_Given(entries)), table_id)
        except Broken:
            # It travels as it is: a hall can rebuild a damaged state from the moves.
            pass
        except Problem as problem:
            raise Problem("things_newer" if problem.code == "newer_table" else "things_damaged") from None
    return tables


async def take_games(values: KeyValues, hall: Hall, packed: bytes) -> Taken:
    taken = Taken(changed=False, copies={})
    for given_id, theirs in (await read_games(packed)).items():
        table_id = given_id
        while fork := _fork(ours := await _entries(values, table_id), theirs):
            # Named after where it forks, so that the same file brings it only once.
            copy = derive_id(table_id, fork, theirs[fork].hex())
            theirs = {key.replace(table_id, copy, 1): value for key, value in theirs.items()}
            table_id = taken.copies[given_id] = copy
        await _join(values, hall, table_id, ours, theirs)
        taken.changed |= await _entries(values, table_id) != ours
    return taken


async def _entries(values: KeyValues, table_id: str) -> Entries:
    """The heads first, so that none names a step that another tab has added meanwhile."""
    found: Entries = {}
    for kind in _KINDS:
        found |= await values.read(f"{kind}/{table_id}", f"{kind}/{table_id}\uffff")
    return found


def _steps(entries: Entries) -> list[str]:
    return sorted(key for key in entries if key.startswith("step/"))


def _fork(ours: Entries, theirs: Entries) -> str | None:
    """The first step at which two versions of a game differ. Some differ only in a secret of the state."""
    keys = [key for step in _steps(theirs) for key in (step, step.replace("step/", "state/", 1))]
    return next((key for key in keys if key in ours and key in theirs and ours[key] != theirs[key]), None)


async def _join(values: KeyValues, hall: Hall, table_id: str, ours: Entries, theirs: Entries) -> None:
    """The version that has gone further stays, and gets the marks and notes that only the other has."""
    behind = theirs
    if len(_steps(theirs)) > len(_steps(ours)):
        head, behind = f"table/{table_id}", ours
        if not await values.write(theirs, {head: ours.get(head)}):
            raise Problem("things_in_play")
    for seat in sorted({int(key.split("/")[2]) for key in behind if key.startswith("marks/")}):
        other = await load_marks(KeyValueStore(_Given(behind)), table_id, seat)
        now = await load_marks(hall.store, table_id, seat)
        if _with(other, now) != now:
            await change_marks(hall, table_id, seat, partial(_with, other))


def _with(other: Marks, own: Marks) -> Marks:
    cells = {each: {**column, **own.marks.get(each, {})} for each, column in other.marks.items()}
    return own.edited(cells, [(None, line) for line in other.notes.splitlines()])
