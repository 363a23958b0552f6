"""The store of tables in SQL. Every function below the class runs inside one of its transactions."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Column, Connection, Table, bindparam, delete, func, insert, select, update
from sqlalchemy.dialects import sqlite

from alchemists.refusals import NotFound
from alchemists.server.storage.database import Database, insert_new
from alchemists.server.storage.listener import notify, notify_of_marks
from alchemists.server.storage.schema.analyses import analyses
from alchemists.server.storage.schema.tables import marks, steps, tables
from alchemists.server.storage.writer import Writer
from alchemists.tables.store import (
    AnalysisRow,
    History,
    Latest,
    MarksEdit,
    MarksRow,
    StepRow,
    TableRow,
    Undo,
    Write,
)


def _columns(table: Table, row: type[TableRow | StepRow | MarksRow | AnalysisRow]) -> list[Column[Any]]:
    return [table.c[name] for name in row.__struct_fields__]


_THE_TABLE = tables.c.id == bindparam("table")
_OF_TABLE = steps.c.table_id == bindparam("table")
_SUMMARY = select(*_columns(tables, TableRow)).where(_THE_TABLE)
_SUMMARY_IN_SQLITE = str(_SUMMARY.compile(dialect=sqlite.dialect()))
_STEP = select(*_columns(steps, StepRow)).where(_OF_TABLE, steps.c.step == bindparam("at"))
_AS_SEEN = tables.c.step == bindparam("before"), tables.c.revision == bindparam("seen")
_ADVANCE = update(tables).where(_THE_TABLE, *_AS_SEEN)
_ADD_STEPS = insert(steps)
_MARKS = select(*_columns(marks, MarksRow))


class SqlStore:
    """SQLite or PostgreSQL, which any number of processes may share."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = Writer(database, _append)

    async def create(self, write: Write, request_key: str | None) -> str | None:
        return await self._database.write(_create, write, request_key)

    async def append(self, write: Write) -> bool:
        return await self._writer.commit(write)

    async def revise(self, table_id: str, row: TableRow) -> bool:
        seen = {"table": table_id, "before": row.step, "seen": row.revision - 1}
        values = {**seen, "format": row.format, "setup": row.setup, "revision": row.revision}
        return await self._database.write(
            lambda connection: connection.execute(_ADVANCE, values).rowcount == 1
        )

    async def latest(self, table_id: str, known: int | None = None) -> Latest | None:
        if known is not None and (found := self._database.glance(_SUMMARY_IN_SQLITE, table_id)):
            table = TableRow(*found)
            if table.step == known:
                return Latest(table, None)
        return await self._database.read(_latest, table_id, known)

    async def history(self, table_id: str, after: int, upto: int, *, states: bool) -> History:
        return await self._database.read(_history, table_id, after, upto, states)

    async def step_answering(self, table_id: str, decision: str) -> int | None:
        found = select(steps.c.step).where(steps.c.table_id == table_id, steps.c.decision == decision)
        step: int | None = await self._database.read(lambda connection: connection.scalar(found))
        return step

    async def last_steps(self, table_ids: Sequence[str]) -> dict[str, int]:
        return await self._database.read(_last_steps, table_ids) if table_ids else {}

    async def due_for_bots(self, now: float, most: int) -> list[str]:
        due = select(tables.c.id).where(tables.c.bot_due <= now).order_by(tables.c.bot_due).limit(most)
        return await self._database.read(lambda connection: list(connection.scalars(due)))

    async def lease(self, table_ids: Sequence[str], now: float, until: float) -> list[str]:
        return await self._database.write(_lease, table_ids, now, until)

    async def last_marks(self, table_id: str, seat: int) -> MarksRow | None:
        return await self._database.read(_last_marks, table_id, seat)

    async def all_marks(self, table_id: str) -> list[MarksRow]:
        found = _MARKS.where(marks.c.table_id == table_id).order_by(marks.c.step, marks.c.seat)
        return await self._database.read(lambda connection: [MarksRow(*r) for r in connection.execute(found)])

    async def change_marks(self, table_id: str, seat: int, edit: MarksEdit) -> None:
        await self._database.write(_change_marks, table_id, seat, edit)

    async def analysis(self, analysis_id: str) -> AnalysisRow | None:
        found = select(*_columns(analyses, AnalysisRow)).where(analyses.c.id == analysis_id)
        row = await self._database.read(lambda connection: connection.execute(found).first())
        return AnalysisRow(*row) if row else None

    async def save_analysis(self, analysis_id: str, row: AnalysisRow) -> None:
        await self._database.write(_save_analysis, analysis_id, row)


def _save_analysis(connection: Connection, analysis_id: str, row: AnalysisRow) -> None:
    if not insert_new(connection, analyses, {"id": analysis_id, **asdict(row)}):
        connection.execute(update(analyses).where(analyses.c.id == analysis_id).values(asdict(row)))


def _summary_of(write: Write) -> dict[str, Any]:
    summary = {
        "step": write.step,
        "is_over": write.is_over,
        "moved_at": write.moved_at,
        "bot_due": write.bot_due,
    }
    return summary if write.setup is None else {**summary, "format": write.format, "setup": write.setup}


def _add_steps(connection: Connection, writes: Sequence[Write]) -> None:
    if rows := [{"table_id": write.table_id, **asdict(row)} for write in writes for row in write.rows]:
        connection.execute(_ADD_STEPS, rows)


def _create(connection: Connection, write: Write, request_key: str | None) -> str | None:
    row = {"id": write.table_id, "request_key": request_key, **_summary_of(write)}
    if insert_new(connection, tables, row):
        _add_steps(connection, [write])
        return None
    made_before = select(tables.c.id).where(tables.c.request_key == request_key)
    return (None if request_key is None else connection.scalar(made_before)) or write.table_id


def _append(connection: Connection, writes: Sequence[Write]) -> list[bool]:
    """Whether each write won its step. Moving the summary on decides that, and spares the rest a rollback."""
    won = []
    for write in writes:
        advanced = connection.execute(
            _ADVANCE,
            {"table": write.table_id, "before": write.before, "seen": write.revision, **_summary_of(write)},
        )
        won.append(advanced.rowcount == 1)
        if won[-1]:
            notify(connection, write.table_id, write.step)
    _add_steps(connection, [write for write, wins in zip(writes, won, strict=True) if wins])
    return won


def _latest(connection: Connection, table_id: str, known: int | None) -> Latest | None:
    summary = connection.execute(_SUMMARY, {"table": table_id}).first()
    if summary is None:
        return None
    table = TableRow(*summary)
    if table.step == known:
        return Latest(table, None)
    last = connection.execute(_STEP, {"table": table_id, "at": table.step}).first()
    return Latest(table, StepRow(*last) if last else None)


def _history(connection: Connection, table_id: str, after: int, upto: int, states: bool) -> History:
    later = (steps.c.table_id == table_id) & (steps.c.step > after)
    columns = [column for column in _columns(steps, StepRow) if states or column is not steps.c.state]
    rows = select(*columns).where(later, steps.c.step <= upto).order_by(steps.c.step)
    undos = select(steps.c.step, steps.c.back_to).where(later, steps.c.kind == "undo").order_by(steps.c.step)
    return History(
        [StepRow(*row) for row in connection.execute(rows)], [Undo(*row) for row in connection.execute(undos)]
    )


def _last_steps(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    found = select(tables.c.id, tables.c.step).where(tables.c.id.in_(table_ids))
    return {row.id: row.step for row in connection.execute(found)}


def _lease(connection: Connection, table_ids: Sequence[str], now: float, until: float) -> list[str]:
    free = select(tables.c.id).where(tables.c.id.in_(table_ids), tables.c.bot_due <= now)
    taking = update(tables).where(tables.c.id.in_(free.with_for_update(skip_locked=True)))
    return list(connection.scalars(taking.values(bot_due=until).returning(tables.c.id)))


def _last_marks(connection: Connection, table_id: str, seat: int) -> MarksRow | None:
    mine = _MARKS.where(marks.c.table_id == table_id, marks.c.seat == seat)
    row = connection.execute(mine.order_by(marks.c.step.desc()).limit(1)).first()
    return MarksRow(*row) if row else None


def last_marks_at(connection: Connection, table_ids: Sequence[str]) -> dict[tuple[str, int], bytes]:
    """Still packed, by table and seat."""
    whose = marks.c.table_id, marks.c.seat
    at_tables = select(*whose, func.max(marks.c.step).label("step")).where(marks.c.table_id.in_(table_ids))
    last = at_tables.group_by(*whose).subquery()
    same = (
        (last.c.table_id == marks.c.table_id) & (last.c.seat == marks.c.seat) & (last.c.step == marks.c.step)
    )
    found = select(*whose, marks.c.marks).join_from(last, marks, same)
    return {(row.table_id, row.seat): row.marks for row in connection.execute(found)}


def _change_marks(connection: Connection, table_id: str, seat: int, edit: MarksEdit) -> None:
    # The table's row is locked, so that two tabs saving at once take turns.
    step = connection.scalar(select(tables.c.step).where(tables.c.id == table_id).with_for_update())
    if step is None:
        raise NotFound("no_such_table")
    for row in edit(step, _last_marks(connection, table_id, seat)):
        place = marks.c.table_id == table_id, marks.c.seat == row.seat, marks.c.step == row.step
        connection.execute(delete(marks).where(*place))
        connection.execute(insert(marks), {"table_id": table_id, **asdict(row)})
    notify_of_marks(connection, table_id, seat)
