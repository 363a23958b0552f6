"""Playing at a table."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from alchemists.api.access import PlayersVisit, SeatedPlayer, Visit
from alchemists.api.calls import Encoded
from alchemists.api.requests import Draft, MarksPatch, MoveRequest, NewMarks, UndoRequest
from alchemists.api.routing import Routes
from alchemists.game import View
from alchemists.game.view import view_json
from alchemists.preview.choices import NotatedMove, notated
from alchemists.preview.drafts import lay_out
from alchemists.preview.offered import Choices, choices_in
from alchemists.tables import play, undo
from alchemists.tables.marks import Marks
from alchemists.tables.shown import TABLE_EVENT, TableState, TableStep, flat_events, step_for
from alchemists.tables.stored import load_steps
from alchemists.tables.wire import ViewJson

routes = Routes("/api/tables/{table_id}", tag="playing")

_MOST_VIEWS = 100
_NUMBERED = {"type": "object", "properties": {"step": {"type": "integer"}}, "required": ["step"]}

After = Annotated[int, Meta(ge=-1, lt=2**31, description="Only what came after this step.")]
WithExtras = Annotated[bool, Meta(description="Whether the state is to have its `extras`.")]


class Preview(Choices):
    """The view and the choices once `draft` has been laid out."""

    view: ViewJson
    draft: list[NotatedMove]


class TableSteps(Struct):
    steps: list[TableStep]
    more: bool


class TableEvents(Struct):
    step: int
    events: list[Annotated[Any, Meta(extra_json_schema={"allOf": [_NUMBERED, TABLE_EVENT]})]]


@routes.add("GET", "")
async def get_table(visit: Visit) -> Encoded[TableState]:
    """The seat's view, or without a token a spectator's."""
    return visit.show(await visit.table())


@routes.add("POST", "/moves")
async def post_moves(
    visit: PlayersVisit, body: MoveRequest, extras: WithExtras = False
) -> Encoded[TableState]:
    """Answers a decision, and replies once the move is on disk. Sending it again plays nothing twice."""
    store, moves = visit.store, body.sequence()
    return await visit.change(
        lambda c: play.person_answers(c, store, visit.token, body.decision, moves), extras
    )


@routes.add("POST", "/preview")
async def post_preview(seat: SeatedPlayer, body: Draft) -> Preview:
    """The view and the choices after a draft, worked out from this seat's view alone. Nothing is played."""
    return preview_of(seat.view, body)


def preview_of(asked: View, body: Draft) -> Preview:
    draft, view, state = lay_out(asked, body.moves, trim=body.trim)
    offered = choices_in(view, state)
    return Preview(
        offered.choices, offered.second_halves, offered.reseals, view_json(view), list(map(notated, draft))
    )


@routes.add("POST", "/undo")
async def post_undo(
    visit: PlayersVisit, body: UndoRequest | None = None, extras: WithExtras = False
) -> Encoded[TableState]:
    """Takes back the seat's last move, if nothing was revealed and no other person has moved since."""
    step = body.step if body else None
    return await visit.change(lambda change: undo.undo(change, visit.store, visit.token, step), extras)


@routes.add("GET", "/steps")
async def get_steps(visit: Visit, after: After = -1, views: bool = False) -> TableSteps:
    """Each step with the events that this seat may see, and if asked, its view after that step."""
    last, steps = await _steps(visit, after, views=views)
    return TableSteps(steps, more=bool(steps) and steps[-1].step < last)


@routes.add("GET", "/events")
async def get_events(visit: Visit, after: After = -1) -> TableEvents:
    """The events that this seat may see."""
    last, steps = await _steps(visit, after, views=False)
    return TableEvents(last, [event for step in steps for event in flat_events(step)])


async def _steps(visit: Visit, after: int, *, views: bool) -> tuple[int, list[TableStep]]:
    table = await visit.table()
    seat = table.visitor(visit.token).seat
    upto = min(table.step, after + _MOST_VIEWS) if views else table.step
    stored = await load_steps(visit.store, table.id, after, upto, states=views)
    return table.step, await visit.services.histories.run(
        lambda: [step_for(step, seat, with_view=views) for step in stored]
    )


@routes.add("GET", "/marks")
async def get_marks(seat: SeatedPlayer) -> Marks:
    """What this seat has marked and written by hand."""
    return await seat.marks()


@routes.add("PUT", "/marks")
async def put_marks(seat: SeatedPlayer, body: NewMarks) -> Marks:
    """Replaces them all. No other seat is told."""
    return await seat.change_marks(lambda _: Marks(body.marks, body.notes))


@routes.add("PATCH", "/marks")
async def patch_marks(seat: SeatedPlayer, body: MarksPatch) -> Marks:
    """Changes only the cells and lines that are named, and gives them all. No other seat is told."""
    lines = [(line.old, line.new) for line in body.notes]
    return await seat.change_marks(lambda marks: marks.edited(body.marks, lines), body.id)
