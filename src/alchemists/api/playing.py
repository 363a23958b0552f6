"""Playing at a table."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from msgspec import Meta, Struct
from sqlalchemy import Connection

from alchemists.api.access import PlayersVisit, TheSeat, TheVisit
from alchemists.api.requests import Draft, MoveRequest, NewMarks, UndoRequest
from alchemists.game.moves import AnyMove
from alchemists.game.view import view_json
from alchemists.preview.choices import NotatedMove, Option, notated, options
from alchemists.preview.drafts import preview, second_halves, trimmed
from alchemists.server.storage import tables as store
from alchemists.server.wire import ViewJson, reply, returns
from alchemists.tables import play, undo
from alchemists.tables.marks import Marks, save_marks
from alchemists.tables.shown import TABLE_EVENT, TableState, TableStep, flat_events, step_for

router = APIRouter(prefix="/api/tables/{table_id}", tags=["playing"])

_MOST_VIEWS = 100
_NUMBERED = {"type": "object", "properties": {"step": {"type": "integer"}}, "required": ["step"]}

After = Annotated[int, Query(ge=-1, lt=2**31, description="Only what came after this step.")]


class Preview(Struct):
    """`draft` is what has been laid out. One of `second_halves` finishes an offer, an exhibit or a theory."""

    view: ViewJson
    choices: tuple[Option, ...]
    draft: list[NotatedMove]
    second_halves: list[NotatedMove]


class TableSteps(Struct):
    steps: list[TableStep]
    more: bool


class TableEvents(Struct):
    step: int
    events: list[Annotated[Any, Meta(extra_json_schema={"allOf": [_NUMBERED, TABLE_EVENT]})]]


@router.get("", responses=returns(TableState))
async def get_table(visit: TheVisit) -> Response:
    """The seat's view, or without a token a spectator's."""
    return visit.show(await visit.site.hall.get(visit.table_id))


@router.post("/moves", responses=returns(TableState))
async def post_moves(body: MoveRequest, visit: PlayersVisit) -> Response:
    """Answers a decision, and replies once the move is on disk. Sending it again plays nothing twice."""
    database, moves = visit.site.database, body.sequence()
    return await visit.change(lambda c: play.person_answers(c, database, visit.token, body.decision, moves))


@router.post("/preview", responses=returns(Preview))
async def post_preview(body: Draft, seat: TheSeat) -> Response:
    """The view and the choices after a draft, worked out from this seat's view alone. Nothing is played."""
    draft: Sequence[AnyMove | str] = trimmed(seat.view, body.moves) if body.trim else body.moves
    view = preview(seat.view, draft)
    laid_out, halves = list(map(notated, draft)), list(map(notated, second_halves(view)))
    return reply(Preview(view_json(view), options(view), laid_out, halves))


@router.post("/undo", responses=returns(TableState))
async def post_undo(visit: PlayersVisit, body: UndoRequest | None = None) -> Response:
    """Takes back the seat's last move, if nothing was revealed and no other person has moved since."""
    step = body.step if body else None
    return await visit.change(lambda change: undo.undo(change, visit.site.database, visit.token, step))


@router.get("/steps", responses=returns(TableSteps))
async def get_steps(visit: TheVisit, after: After = -1, views: bool = False) -> Response:
    """Each step with the events that this seat may see, and if asked, its view after that step."""
    last, steps = await _steps(visit, after, views=views)
    return reply(TableSteps(steps, more=bool(steps) and steps[-1].step < last))


@router.get("/events", responses=returns(TableEvents))
async def get_events(visit: TheVisit, after: After = -1) -> Response:
    """The events that this seat may see."""
    last, steps = await _steps(visit, after, views=False)
    return reply(TableEvents(last, [event for step in steps for event in flat_events(step)]))


async def _steps(visit: TheVisit, after: int, *, views: bool) -> tuple[int, list[TableStep]]:
    table = await visit.site.hall.get(visit.table_id)
    seat = table.visitor(visit.token).seat
    upto = min(table.step, after + _MOST_VIEWS) if views else table.step

    def shown(connection: Connection) -> list[TableStep]:
        stored = store.load_steps(connection, table.id, after, upto, states=views)
        return [step_for(step, seat, with_view=views) for step in stored]

    return table.step, await visit.site.database.read(shown)


@router.get("/marks", responses=returns(Marks))
async def get_marks(seat: TheSeat) -> Response:
    """What this seat has marked and written by hand."""
    return reply(await seat.marks())


@router.put("/marks", responses=returns(Marks))
async def put_marks(body: NewMarks, seat: TheSeat, visit: TheVisit) -> Response:
    """Replaces them. Nobody else is told."""
    marks = Marks(body.marks, body.notes)
    await visit.site.database.write(save_marks, visit.table_id, seat.number, marks)
    return reply(marks)
