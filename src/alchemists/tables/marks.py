"""What a player marks and writes by hand. It is kept apart from the game, and no other seat hears of it."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.errors import Problem
from alchemists.replay.game_file import Grid, Marking, MarkKind
from alchemists.tables.hall import Hall
from alchemists.tables.packing import FORMAT, pack, unpack
from alchemists.tables.store import MarksRow, Store
from alchemists.tables.tokens import hashed

MOST_NOTES = 4_000
_REMEMBERED_EDITS = 100

Cells = Mapping[Ingredient, Mapping[Alchemical, MarkKind | None]]


class Marks(Struct, frozen=True):
    marks: Grid = {}
    notes: str = ""

    def edited(self, cells: Cells, lines: Sequence[tuple[str | None, str | None]]) -> "Marks":
        """Each of `lines` is an old line and a new one. Making the same edit again changes nothing."""
        grid = dict(self.marks)
        for ingredient, changed in cells.items():
            column = {**grid.get(ingredient, {}), **changed}
            grid[ingredient] = {alchemical: kind for alchemical, kind in column.items() if kind}
        notes = self.notes
        for old, new in lines:
            notes = _rewritten(notes, old, new)
        if len(notes) > MOST_NOTES:
            raise Problem("notes_full", most=MOST_NOTES)
        return Marks({ingredient: column for ingredient, column in grid.items() if column}, notes)


def _rewritten(notes: str, old: str | None, new: str | None) -> str:
    """If another device has changed the old line already, both versions stay."""
    lines = notes.split("\n") if notes else []
    place = lines.index(old) if old in lines else len(lines)
    lines = [line for line in lines if line != old]
    if new is not None and new not in lines:
        lines.insert(place, new)
    return "\n".join(lines)


class _Kept(Marks, frozen=True, omit_defaults=True):
    """`edits` names the last that were made, so that a late copy of one cannot undo a later one.

    `hints` has the table's step at each time that the seat asked for one.
    """

    edits: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()


async def load_marks(store: Store, table_id: str, seat: int) -> Marks:
    kept = _unpacked(await store.last_marks(table_id, seat))
    return Marks(kept.marks, kept.notes)


async def change_marks(
    hall: Hall, table_id: str, seat: int, change: Callable[[Marks], Marks], edit_id: str | None = None
) -> Marks:
    """Stores the change, unless the edit of this id has been made, and tells the seat's followers."""
    named = () if edit_id is None else (hashed(edit_id)[:12],)
    now = Marks()

    def edit(step: int, last: MarksRow | None) -> list[MarksRow]:
        nonlocal now
        kept = _unpacked(last)
        now = Marks(kept.marks, kept.notes)
        if named and named[0] in kept.edits:
            return []
        now = change(now)
        edits = (*kept.edits, *named)[-_REMEMBERED_EDITS:]
        return _rows(seat, step, _Kept(now.marks, now.notes, edits, kept.hints), last)

    await hall.store.change_marks(table_id, seat, edit)
    hall.marked(table_id, seat)
    return now


async def note_hint(store: Store, table_id: str, seat: int, asked_at: int) -> None:
    def edit(step: int, last: MarksRow | None) -> list[MarksRow]:
        kept = _unpacked(last)
        noted = replace(kept, hints=(*kept.hints, asked_at))
        return [] if asked_at in kept.hints else _rows(seat, step, noted, last)

    await store.change_marks(table_id, seat, edit)


def _rows(seat: int, step: int, kept: _Kept, last: MarksRow | None) -> list[MarksRow]:
    rows = [MarksRow(seat, step, FORMAT, pack(kept))]
    if last and last.step != step:
        # Only the grid's history is of use, so earlier notes make way.
        rows.append(MarksRow(seat, last.step, FORMAT, pack(Marks(_unpacked(last).marks))))
    return rows


def hints_in(row: MarksRow | None) -> tuple[int, ...]:
    """A seat's last row has them all."""
    return _unpacked(row).hints


def marking_of(row: MarksRow) -> Marking:
    return Marking(row.seat, row.step, _unpacked(row).marks)


def _unpacked(row: MarksRow | None) -> _Kept:
    return unpack(row.format, row.marks, _Kept) if row else _Kept()
