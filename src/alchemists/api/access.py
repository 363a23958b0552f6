"""Who is asking about which table: the dependencies of every table route."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from alchemists.coach.help import HelpLevel
from alchemists.game import View
from alchemists.server.refusals import Unauthorized
from alchemists.server.site import Site, site_of
from alchemists.tables.hall import Edit
from alchemists.tables.marks import Marks, load_marks
from alchemists.tables.model import Table
from alchemists.tables.shown import state_for
from alchemists.tables.tokens import checked_id


@dataclass
class Visit:
    site: Site
    table_id: str
    token: str | None

    def show(self, table: Table) -> Response:
        return Response(state_for(table, table.visitor(self.token)), media_type="application/json")

    async def change(self, edit: Edit) -> Response:
        return self.show(await self.site.hall.change(self.table_id, edit))


class _Door(HTTPBearer):
    """Turns a wrong token away before the body is validated. An HTTPBearer, so that OpenAPI describes it."""

    def __init__(self, check: Callable[[Table, str | None], object]) -> None:
        super().__init__(scheme_name="token", description="A seat's token, or the host's.")
        self._check = check

    async def __call__(self, request: Request, table_id: str) -> Visit:  # type: ignore[override]
        token = request.headers.get("authorization")
        if token is not None:
            scheme, _, token = token.partition(" ")
            # A malformed header must not pass for a spectator.
            if scheme.lower() != "bearer":
                raise Unauthorized("unknown_token")
            token = token.strip()
        visit = Visit(site_of(request), checked_id(table_id), token)
        await visit.site.hall.admit(table_id, lambda table: self._check(table, token))
        return visit


TheVisit = Annotated[Visit, Depends(_Door(Table.visitor))]
PlayersVisit = Annotated[Visit, Depends(_Door(Table.seat_of))]


@dataclass
class SeatedPlayer:
    """All that help may be computed from. The game itself is out of reach."""

    number: int
    view: View
    help: HelpLevel
    _visit: Visit

    async def marks(self) -> Marks:
        return await self._visit.site.database.read(load_marks, self._visit.table_id, self.number)


async def _seated(visit: TheVisit) -> SeatedPlayer:
    table = await visit.site.hall.get(visit.table_id)
    seat = table.seat_of(visit.token)
    return SeatedPlayer(seat, table.view(seat), table.setup.seats[seat].help, visit)


TheSeat = Annotated[SeatedPlayer, Depends(_seated)]
