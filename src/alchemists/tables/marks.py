"""What a player marks and writes by hand. It is kept apart from the game, and wakes nobody."""

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from alchemists.replay.game_file import Grid
from alchemists.server.storage.schema.tables import marks, tables
from alchemists.tables.packing import FORMAT, pack, unpack

MOST_NOTES = 4_000


class Marks(Struct, frozen=True):
    marks: Grid = {}
    notes: str = ""


def load_marks(connection: Connection, table_id: str, seat: int) -> Marks:
    mine = select(marks).where(marks.c.table_id == table_id, marks.c.seat == seat)
    row = connection.execute(mine.order_by(marks.c.step.desc()).limit(1)).first()
    return unpack(row.format, row.marks, Marks) if row else Marks()


def save_marks(connection: Connection, table_id: str, seat: int, written: Marks) -> None:
    # The table's row is locked, so that two tabs saving at once take turns.
    step = connection.scalar(select(tables.c.step).where(tables.c.id == table_id).with_for_update())
    mine = (marks.c.table_id == table_id) & (marks.c.seat == seat)
    connection.execute(delete(marks).where(mine, marks.c.step == step))
    last = connection.execute(select(marks).where(mine).order_by(marks.c.step.desc()).limit(1)).first()
    if last:
        # Only the grid's history is of use, so earlier notes make way.
        grid = pack(Marks(unpack(last.format, last.marks, Marks).marks))
        connection.execute(update(marks).where(mine, marks.c.step == last.step).values(marks=grid))
    row = {"table_id": table_id, "seat": seat, "step": step, "format": FORMAT, "marks": pack(written)}
    connection.execute(insert(marks), row)


def marks_history(connection: Connection, table_id: str) -> list[tuple[int, int, Grid]]:
    """Seat, step and grid, oldest first."""
    rows = connection.execute(select(marks).where(marks.c.table_id == table_id).order_by(marks.c.step))
    return [(row.seat, row.step, unpack(row.format, row.marks, Marks).marks) for row in rows]
