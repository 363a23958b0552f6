"""Setting out one's coming actions, for the server to play."""

from typing import Annotated

from msgspec import Meta, Struct

from alchemists.api.access import PlayersVisit
from alchemists.api.fields import Body
from alchemists.api.playing import Preview, preview_of
from alchemists.api.requests import Draft, Notation
from alchemists.api.routing import Routes
from alchemists.game.components import Space
from alchemists.preview.choices import NotatedMove, notated
from alchemists.preview.foresight import BID, ActionSlot, asked_now, coming, foresee, view_at
from alchemists.preview.plans import Doubt, verdict_on
from alchemists.preview.trying import sampled
from alchemists.refusals import Conflict
from alchemists.tables import play
from alchemists.tables.model import Table
from alchemists.tables.plans import entries_of, version_of, ways_of

routes = Routes("/api/tables/{table_id}/plan", tag="playing")


class PlanEntry(Body):
    """`moves` are in order of preference. Without any, this action is left for the player."""

    space: Space
    moves: Annotated[list[Notation], Meta(max_length=32)]


class SeatPlan(Body):
    """A space's entries go to its coming actions in order.

    Sent back, `version` has the plan refused if it was changed or played since.
    """

    plan: Annotated[list[PlanEntry], Meta(max_length=16)]
    version: Annotated[str, Meta(max_length=200)] | None = None


class ComingAction(Struct):
    """The seat's `nth` on this space, or with 0 its bid. `doubt` says why the player would be asked."""

    space: Space
    nth: int
    is_asked: bool
    ways: list[list[NotatedMove]]
    doubt: Doubt | None


class ComingActions(Struct):
    actions: list[ComingAction]
    version: str


async def _seated(visit: PlayersVisit) -> tuple[Table, int]:
    table = await visit.table()
    return table, table.seat_of(visit.token)


def _shown(table: Table, seat: int) -> SeatPlan:
    ways = ways_of(entries_of(table, seat))
    if BID in ways:
        sale = BID._replace(nth=1)
        ways[sale] = [*ways.pop(BID), *ways.get(sale, ())]
    entries = [
        PlanEntry(slot.space, [move for way in ways.get(slot, ()) for move in way])
        for slot in coming(sampled(table.view(seat)), seat)
        if slot != BID and any(space is slot.space and nth >= slot.nth for space, nth in ways)
    ]
    return SeatPlan(entries, version_of(table, seat))


@routes.add("GET", "")
async def get_plan(visit: PlayersVisit) -> SeatPlan:
    """What this seat has planned, and is still to be played."""
    return _shown(*await _seated(visit))


@routes.add("PUT", "")
async def put_plan(visit: PlayersVisit, body: SeatPlan) -> SeatPlan:
    """Replaces the plan. An entry for the open question is played at once. No other seat is told."""
    given = [(entry.space, entry.moves) for entry in body.plan]
    table = await visit.services.hall.change(
        visit.table_id, lambda change: play.person_plans(change, visit.token, given, body.version)
    )
    return _shown(table, table.seat_of(visit.token))


@routes.add("GET", "/actions")
async def get_plan_actions(visit: PlayersVisit) -> ComingActions:
    """The actions that this seat can plan, in their order, each with what is planned for it."""
    table, seat = await _seated(visit)
    now, entries = sampled(table.view(seat)), entries_of(table, seat)
    ways, asked, actions = ways_of(entries), asked_now(now, seat), []
    for slot, state in foresee(now, seat, ways):
        verdict = verdict_on(state, seat, entries[slot]) if slot in entries else None
        laid_out = [list(map(notated, way)) for way in ways.get(slot, ())]
        actions.append(
            ComingAction(*slot, slot == asked, laid_out, verdict if isinstance(verdict, str) else None)
        )
    return ComingActions(actions, version_of(table, seat))


@routes.add("GET", "/preview")
async def get_plan_preview(visit: PlayersVisit, space: Space, nth: int = 1) -> Preview:
    """The view and the choices at a coming action if the plan goes well, from this seat's view alone."""
    table, seat = await _seated(visit)
    foreseen = dict(foresee(sampled(table.view(seat)), seat, ways_of(entries_of(table, seat))))
    if ActionSlot(space, nth) not in foreseen:
        raise Conflict("plan_no_action", space=space)
    return preview_of(view_at(foreseen[ActionSlot(space, nth)], seat), Draft(moves=[]))
