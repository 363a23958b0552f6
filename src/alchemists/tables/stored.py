"""From a change to the rows of a store, and from those rows back to a table and its steps."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct

from alchemists.errors import Problem
from alchemists.game import Game
from alchemists.game.game import saved_json
from alchemists.refusals import Broken, Conflict, NotFound
from alchemists.tables.events import NOTICE_TYPES
from alchemists.tables.model import Change, Happening, NewStep, Progress, Setup, Table
from alchemists.tables.packing import FORMAT, pack, unpack
from alchemists.tables.store import History, Latest, StepRow, Store, TableRow, Write

# Between bots' turns while no person plays: time to watch each, and to take a seat back.
PAUSE_SECONDS = 2.5


class _PackedState(Struct):
    """`game` is a save of any version, which only `Game.from_dict` can read."""

    progress: Progress
    game: dict[str, Any] | None


class StoredStep(Struct):
    """Except in `state`, a damaged part reads as empty, so that it does not hide the rest of the history."""

    row: StepRow
    undone: bool = False

    @property
    def step(self) -> int:
        return self.row.step

    @property
    def seat(self) -> int | None:
        return self.row.seat

    @property
    def moves(self) -> list[str]:
        return str(self.row.moves or "").splitlines()

    def state(self) -> tuple[Progress, Game | None]:
        state = unpack(self.row.format, self.row.state, _PackedState)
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
            return unpack(self.row.format, self.row.state, _PackedState).game
        return None

    def game(self) -> Game | None:
        with suppress(Broken):
            return _game(self.saved_game())
        return None


def _game(saved: dict[str, Any] | None) -> Game | None:
    try:
        return None if saved is None else Game.from_dict(saved)
    except Problem as problem:
        raise (Conflict("newer_table") if problem.code == "newer_save" else Broken("table_damaged")) from None


def write_of(change: Change, bot_due: float) -> Write:
    table, before = change.table, change.before
    if table.is_left_to_bots:
        bot_due = table.moved_at + PAUSE_SECONDS
    return Write(
        table_id=table.id,
        before=before.step,
        rows=[_row_of(step) for step in change.steps],
        is_over=table.is_over,
        moved_at=table.moved_at,
        bot_due=bot_due if table.bots_to_act else min(table.standins_due.values(), default=None),
        format=FORMAT,
        setup=pack(table.setup) if before.step < 0 or table.setup is not before.setup else None,
        revision=before.revision,
    )


async def save(store: Store, change: Change, bot_due: float) -> bool:
    """False if the table no longer stands where the change began."""
    if change.steps:
        return await store.append(write_of(change, bot_due))
    table = change.table
    row = TableRow(table.step, table.moved_at, FORMAT, pack(table.setup), table.revision)
    return await store.revise(table.id, row)


def _row_of(step: NewStep) -> StepRow:
    table = step.after
    return StepRow(
        step=table.step,
        kind=table.latest.kind,
        seat=table.latest.seat,
        decision=step.decision,
        moves="\n".join(step.moves) or None,
        back_to=step.back_to,
        format=FORMAT,
        events=pack(table.latest.events),
        state=pack({"progress": table.progress, "game": Raw(saved_json(table.game)) if table.game else None}),
    )


async def load(store: Store, table_id: str, cached: Table | None = None) -> Table:
    latest = await load_latest(store, table_id, cached.step if cached else None)
    row = latest.table
    if not cached or cached.step != row.step:
        return table_of(table_id, latest)
    if cached.revision != row.revision:
        return cached.revised(unpack(row.format, row.setup, Setup), row.revision)
    return cached


async def load_latest(store: Store, table_id: str, known: int | None = None) -> Latest:
    latest = await store.latest(table_id, known)
    if latest is None:
        raise NotFound("no_such_table")
    return latest


def table_of(table_id: str, latest: Latest) -> Table:
    table = without_game(table_id, latest.table)
    if latest.step is None:
        raise Broken("table_damaged")
    last = StoredStep(latest.step)
    table.progress, table.game = last.state()
    table.latest = last.happening()
    return table


def without_game(table_id: str, row: TableRow) -> Table:
    setup = unpack(row.format, row.setup, Setup)
    progress = Progress.at_start(len(setup.seats))
    return Table(table_id, row.step, setup, row.moved_at, progress, None, revision=row.revision)


async def load_steps(
    store: Store, table_id: str, after: int, upto: int, *, states: bool = False
) -> list[StoredStep]:
    return steps_of(await store.history(table_id, after, upto, states=states))


async def load_step(store: Store, table_id: str, step: int, *, state: bool = False) -> StoredStep | None:
    return next(iter(await load_steps(store, table_id, step - 1, step, states=state)), None)


async def answer_to(store: Store, table_id: str, decision: str) -> StoredStep | None:
    """The step that answered a decision."""
    step = await store.step_answering(table_id, decision) if decision.isprintable() else None
    return None if step is None else await load_step(store, table_id, step)


def steps_of(history: History) -> list[StoredStep]:
    """A move is undone if a later undo went back past it, so one pass from the end tells."""
    undos, steps = list(history.undos), []
    kept_upto = float("inf")
    for row in reversed(history.rows):
        while undos and undos[-1].step > row.step:
            kept_upto = min(kept_upto, undos.pop().back_to)
        steps.append(StoredStep(row, row.kind in ("move", "automatic") and row.step > kept_upto))
    return steps[::-1]
