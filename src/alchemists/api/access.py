"""Who is asking about which table. A wrong token is turned away before anything that it sent is read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from alchemists.api.calls import Call, Encoded
from alchemists.api.routing import Caller, Scheme
from alchemists.api.services import Services, Work
from alchemists.coach.help import HelpLevel
from alchemists.game import View
from alchemists.refusals import Unauthorized
from alchemists.tables.hall import Edit
from alchemists.tables.marks import Marks, change_marks, load_marks
from alchemists.tables.model import Table
from alchemists.tables.shown import TableState, state_for
from alchemists.tables.store import Store
from alchemists.tables.tokens import checked_id

_TOKEN = Scheme("token", "A seat's token, or the host's.")


def bearer_token(call: Call) -> str | None:
    header = call.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    # A malformed header must not pass for a spectator.
    if scheme.lower() != "bearer":
        raise Unauthorized("unknown_token")
    return token.strip()


@dataclass
class Visit(Caller):
    """A seat, the table's host, or without a token a spectator."""

    scheme = _TOKEN

    services: Services
    table_id: str
    token: str | None

    @classmethod
    async def admit(cls, services: Services, call: Call) -> Self:
        token = bearer_token(call)
        visit = cls(services, checked_id(call.path["table_id"]), token)
        await services.hall.admit(visit.table_id, visit._check)
        return visit

    def _check(self, table: Table) -> None:
        table.visitor(self.token)

    @property
    def store(self) -> Store:
        return self.services.hall.store

    async def table(self) -> Table:
        return await self.services.hall.get(self.table_id)

    def show(self, table: Table, extras: bool = False) -> Encoded[TableState]:
        return Encoded(state_for(table, table.visitor(self.token), extras))

    async def change(self, edit: Edit, extras: bool = False) -> Encoded[TableState]:
        return self.show(await self.services.hall.change(self.table_id, edit), extras)


class PlayersVisit(Visit):
    """Only a seat."""

    def _check(self, table: Table) -> None:
        table.seat_of(self.token)


@dataclass
class SeatedPlayer(Caller):
    """A seat of a started game, with all that help may be computed from. The game itself is out of reach."""

    scheme = _TOKEN

    number: int
    view: View
    help: HelpLevel
    deductions: Work
    _visit: Visit

    @classmethod
    async def admit(cls, services: Services, call: Call) -> Self:
        visit = await Visit.admit(services, call)
        table = await visit.table()
        seat = table.seat_of(visit.token)
        return cls(seat, table.view(seat), table.setup.seats[seat].help, services.deductions, visit)

    async def marks(self) -> Marks:
        return await load_marks(self._visit.store, self._visit.table_id, self.number)

    async def change_marks(self, change: Callable[[Marks], Marks], edit_id: str | None = None) -> Marks:
        visit = self._visit
        return await change_marks(visit.services.hall, visit.table_id, self.number, change, edit_id)
