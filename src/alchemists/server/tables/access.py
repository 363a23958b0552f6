"""Who is asking about which table: the dependencies of every table route."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from alchemists.analysis.help import HelpLevel
from alchemists.game import View
from alchemists.server.refusals import Unauthorized
from alchemists.server.site import Site, site_of
from alchemists.server.tables.hall import Edit
from alchemists.server.tables.marks import Marks, load_marks
from alchemists.server.tables.model import Table
from alchemists.server.tables.shown import state_for
from alchemists.server.tables.tokens import checked_id


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        """None only without the header: a malformed one must not pass for a spectator."""
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorized("unknown_token")
        return token.strip()


Token = Annotated[str | None, Depends(_Token(scheme_name="token"))]


@dataclass
class Visit:
    site: Site
    table_id: str
    token: str | None

    def show(self, table: Table) -> Response:
        return Response(state_for(table, table.visitor(self.token)), media_type="application/json")

    async def change(self, edit: Edit) -> Response:
        return self.show(await self.site.hall.change(self.table_id, edit))


async def _visit(request: Request, table_id: str, token: Token) -> Visit:
    return Visit(site_of(request), checked_id(table_id), token)


TheVisit = Annotated[Visit, Depends(_visit)]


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
