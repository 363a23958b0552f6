"""The rows of a table. Every function here runs inside one of the database's transactions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Connection, Row, bindparam, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from alchemists.errors import Problem
from alchemists.game import Game
from alchemists.server.refusals import Broken, Conflict, NotFound
from alchemists.server.storage.listener import notify
from alchemists.server.storage.schema.tables import steps, tables
from alchemists.tables.events import NOTICE_TYPES
from alchemists.tables.model import Change, Happening, Progress, Setup, Table
from alchemists.tables.packing import FORMAT, pack, unpack

_OF_TABLE = steps.c.table_id == bindparam("table")
_LAST_STEP = select(tables.c.step).where(tables.c.id == bindparam("table"))
_SUMMARY = select(tables).where(tables.c.id == bindparam("table"))
_STEP = select(steps).where(_OF_TABLE, steps.c.step == bindparam("at"))
_ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.step == bindparam("before"))
_ADD_STEPS = insert(steps)


class _State(Struct):
    progress: Progress
    game: dict[str, Any] | None


class Write(Struct):
    table_id: str
    before: int
    summary: dict[str, Any]
    rows: list[dict[str, Any]]


class StoredStep(Struct):
    """Except in `state`, a damaged part reads as empty, so that it does not hide the rest of the history."""

    row: Row[*tuple[Any, ...]]
    undone: bool = False

    @property
    def step(self) -> int:
        return int(self.row.step)

    @property
    def seat(self) -> int | None:
        return None if self.row.seat is None else int(self.row.seat)

    @property
    def moves(self) -> list[str]:
        return str(self.row.moves or "").splitlines()

    def state(self) -> tuple[Progress, Game | None]:
        state = unpack(self.row.format, self.row.state, _State)
        return state.progress, _game(state.game)

    def happening(self) -> Happening:
        """Its events are left as JSON."""
        events = []
        with suppress(Broken):
            events = unpack(self.row.format, self.row.events, list[tuple[int | None, Raw]])
        return Happening(self.row.kind, self.seat, events)

    def game_events(self) -> list[dict[str, Any]]:
        events = [msgspec.json.decode(event) for _, event in self.happening().events]
        return [event for event in events if event["type"] not in NOTICE_TYPES]

    def saved_game(self) -> dict[str, Any] | None:
        with suppress(Broken):
            return unpack(self.row.format, self.row.state, _State).game
        return None

    def game(self) -> Game | None:
        with suppress(Broken):
            return _game(self.saved_game())
        return None


def prepare(change: Change, bot_due: float) -> Write:
    table = change.table
    summary: dict[str, Any] = {
        "step": table.step,
        "is_over": table.is_over,
        "moved_at": table.moved_at,
        "bot_due": bot_due if table.bots_to_act else None,
    }
    if change.before.step < 0 or table.setup is not change.before.setup:
        summary |= {"format": FORMAT, "setup": pack(table.setup)}
    rows = [
        {
            "table_id": table.id,
            "step": step.after.step,
            "kind": step.after.latest.kind,
            "seat": step.after.latest.seat,
            "decision": step.decision,
            "moves": "\n".join(step.moves) or None,
            "back_to": step.back_to,
            "format": FORMAT,
            "events": pack(step.after.latest.events),
            "state": pack(
                _State(step.after.progress, step.after.game.to_dict() if step.after.game else None)
            ),
        }
        for step in change.steps
    ]
    return Write(table.id, change.before.step, summary, rows)


def create(connection: Connection, write: Write, request_key: str | None) -> str | None:
    """Stores a new table. If its id or its request's key is taken, gives the id of that table instead."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    row = {"id": write.table_id, "request_key": request_key, **write.summary}
    if connection.execute(
        dialect.insert(tables).on_conflict_do_nothing().returning(tables.c.id), row
    ).first():
        connection.execute(_ADD_STEPS, write.rows)
        return None
    if request_key is None:
        return write.table_id
    return str(connection.scalar(select(tables.c.id).where(tables.c.request_key == request_key)))


def append(connection: Connection, writes: Sequence[Write]) -> list[bool]:
    """Whether each write won its step. Moving the summary on decides that, and spares the rest a rollback."""
    won = []
    for write in writes:
        advanced = connection.execute(
            _ADVANCE, {"table": write.table_id, "before": write.before, **write.summary}
        )
        won.append(advanced.rowcount == 1)
        if won[-1]:
            notify(connection, write.table_id, write.summary["step"])
    if rows := [row for write, wins in zip(writes, won, strict=True) if wins for row in write.rows]:
        connection.execute(_ADD_STEPS, rows)
    return won


def load(connection: Connection, table_id: str, cached: Table | None = None) -> Table:
    if cached and cached.step == connection.scalar(_LAST_STEP, {"table": table_id}):
        return cached
    table = load_summary(connection, table_id)
    last = load_step(connection, table_id, table.step)
    table.progress, table.game = last.state()
    table.latest = last.happening()
    return table


def load_summary(connection: Connection, table_id: str) -> Table:
    """The table without its game."""
    row = connection.execute(_SUMMARY, {"table": table_id}).first()
    if row is None:
        raise NotFound("no_such_table")
    setup = unpack(row.format, row.setup, Setup)
    return Table(table_id, row.step, setup, row.moved_at, Progress.at_start(len(setup.seats)), None)


def load_step(connection: Connection, table_id: str, step: int) -> StoredStep:
    row = connection.execute(_STEP, {"table": table_id, "at": step}).first()
    if row is None:
        raise Broken("table_damaged")
    return StoredStep(row)


def _game(saved: dict[str, Any] | None) -> Game | None:
    try:
        return None if saved is None else Game.from_dict(saved)
    except Problem as problem:
        raise (Conflict("newer_table") if problem.code == "newer_save" else Broken("table_damaged")) from None


def load_steps(
    connection: Connection, table_id: str, after: int, upto: int, *, states: bool = False
) -> list[StoredStep]:
    columns = [column for column in steps.c if states or column is not steps.c.state]
    chosen = select(*columns).where(_OF_TABLE, steps.c.step > after, steps.c.step <= upto)
    rows = connection.execute(chosen.order_by(steps.c.step), {"table": table_id}).all()
    undos = _undos(connection, table_id, after)
    return [StoredStep(row, _is_undone(row, undos)) for row in rows]


def answer_to(connection: Connection, table_id: str, decision: str) -> StoredStep | None:
    """The step that answered a decision."""
    if not decision.isprintable():
        return None
    found = select(steps).where(_OF_TABLE, steps.c.decision == decision)
    row = connection.execute(found, {"table": table_id}).first()
    return None if row is None else StoredStep(row, _is_undone(row, _undos(connection, table_id, row.step)))


def _undos(connection: Connection, table_id: str, after: int) -> list[range]:
    """The spans that were taken back after a step."""
    found = select(steps.c.back_to, steps.c.step).where(
        _OF_TABLE, steps.c.step > after, steps.c.kind == "undo"
    )
    return [range(back_to + 1, step) for back_to, step in connection.execute(found, {"table": table_id})]


def _is_undone(row: Row[*tuple[Any, ...]], undos: list[range]) -> bool:
    return row.kind in ("move", "automatic") and any(row.step in span for span in undos)


def last_steps(connection: Connection, table_ids: list[str]) -> list[tuple[str, int]]:
    found = select(tables.c.id, tables.c.step).where(tables.c.id.in_(table_ids))
    return [(table_id, step) for table_id, step in connection.execute(found)] if table_ids else []


def due_for_bots(connection: Connection, now: float, most: int) -> list[str]:
    due = select(tables.c.id).where(tables.c.bot_due <= now).order_by(tables.c.bot_due)
    return list(connection.scalars(due.limit(most)))


def lease(connection: Connection, table_ids: list[str], now: float, until: float) -> list[str]:
    """Those of the tables that no other process took first."""
    free = select(tables.c.id).where(tables.c.id.in_(table_ids), tables.c.bot_due <= now)
    taking = update(tables).where(tables.c.id.in_(free.with_for_update(skip_locked=True)))
    return list(connection.scalars(taking.values(bot_due=until).returning(tables.c.id)))
