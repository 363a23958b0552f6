"""The home page's list of one's tables."""

from contextlib import suppress

from msgspec import Struct

from alchemists.api.requests import KnownTables
from alchemists.api.routing import Routes
from alchemists.api.services import Services
from alchemists.errors import Problem
from alchemists.refusals import Unauthorized, Unavailable
from alchemists.tables.marks import hints_in
from alchemists.tables.model import Table
from alchemists.tables.shown import TableInfo, info_of, own_decision
from alchemists.tables.store import Store
from alchemists.tables.tokens import checked_id

routes = Routes("/api", tag="seating")


class TableSummary(Struct):
    """`seats` are those that the tokens open, and `hinted` those of them that have asked for a hint.

    If `table` is null, `problem` has the error's code.
    """

    id: str
    table: TableInfo | None = None
    problem: str | None = None
    step: int = 0
    moved_at: int = 0
    seats: list[int] = []
    your_turn: bool = False
    round: int | None = None
    to_act: list[int] = []
    scores: list[int] | None = None
    winners: list[int] | None = None
    hinted: list[int] = []


class TableSummaries(Struct):
    tables: list[TableSummary]


@routes.add("POST", "/summaries")
async def get_summaries(services: Services, body: KnownTables) -> TableSummaries:
    """Where each of these tables stands. It changes nothing; it is a POST to keep tokens out of addresses."""
    summaries = []
    for known in body.tables:
        try:
            table = await services.hall.get(checked_id(known.id))
            summaries.append(await _summary(services.hall.store, table, known.tokens))
        except Unavailable:
            raise
        except Problem as problem:
            summaries.append(TableSummary(known.id, problem=problem.code))
    return TableSummaries(summaries)


async def _summary(store: Store, table: Table, tokens: list[str | None]) -> TableSummary:
    summary = TableSummary(table.id, info_of(table), step=table.step, moved_at=int(table.moved_at))
    for token in tokens:
        with suppress(Unauthorized):
            if (seat := table.visitor(token).seat) is not None:
                summary.seats.append(seat)
                summary.your_turn |= own_decision(table, seat) is not None
    for seat in summary.seats if table.setup.allows_hints else ():
        if hints_in(await store.last_marks(table.id, seat)):
            summary.hinted.append(seat)
    if game := table.game:
        summary.round, summary.to_act = table.view(None).round, game.to_act
        summary.scores, summary.winners = game.scores, game.winners
    return summary
