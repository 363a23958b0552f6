"""What a player marks and writes by hand. It is kept apart from the game, and wakes nobody."""

from msgspec import Struct

from alchemists.replay.game_file import Grid, Marking
from alchemists.tables.packing import FORMAT, pack, unpack
from alchemists.tables.store import MarksRow, Store

MOST_NOTES = 4_000


class Marks(Struct, frozen=True):
    marks: Grid = {}
    notes: str = ""


async def load_marks(store: Store, table_id: str, seat: int) -> Marks:
    row = await store.last_marks(table_id, seat)
    return _unpacked(row) if row else Marks()


async def save_marks(store: Store, table_id: str, seat: int, written: Marks) -> None:
    def edit(step: int, last: MarksRow | None) -> list[MarksRow]:
        rows = [MarksRow(seat, step, FORMAT, pack(written))]
        if last and last.step != step:
            # Only the grid's history is of use, so earlier notes make way.
            rows.append(MarksRow(seat, last.step, FORMAT, pack(Marks(_unpacked(last).marks))))
        return rows

    await store.change_marks(table_id, seat, edit)


def marking_of(row: MarksRow) -> Marking:
    return Marking(row.seat, row.step, _unpacked(row).marks)


def _unpacked(row: MarksRow) -> Marks:
    return unpack(row.format, row.marks, Marks)
