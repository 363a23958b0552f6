"""Making tables and filling their seats."""

from typing import Annotated

from fastapi import APIRouter, Header, Response
from msgspec import Struct

from alchemists.api.access import TheVisit
from alchemists.api.requests import BotChoice, NewTable, SeatClaim
from alchemists.game.components import STAND_IN_GRANTS, GrantTile
from alchemists.server.bot_names import check_bot, offered_bots
from alchemists.server.refusals import Conflict
from alchemists.server.site import TheSite, per_address
from alchemists.server.wire import reply, returns
from alchemists.tables import seating, tokens
from alchemists.tables.shown import TableState

router = APIRouter(prefix="/api", tags=["seating"])

_NEW_TABLES = per_address(lambda settings: settings.limits.tables_per_hour, seconds=3600)

IdempotencyKey = Annotated[
    str | None,
    Header(max_length=256, description="A secret of your own. A retry with it gets the same reply."),
]


class TableChoices(Struct):
    bots: list[str]
    grants: tuple[GrantTile, ...]


class CreatedTable(Struct):
    id: str
    host_token: str
    tokens: list[str | None]


class ClaimedSeat(Struct):
    seat: int
    token: str


class Rematch(Struct):
    id: str


@router.get("/options", responses=returns(TableChoices))
async def get_options(site: TheSite) -> Response:
    """The bots that can be seated, and the grant tiles that a table gets by default."""
    return reply(TableChoices(offered_bots(site.settings), STAND_IN_GRANTS))


@router.post("/tables", status_code=201, responses=returns(CreatedTable, 201), dependencies=[_NEW_TABLES])
async def create_table(body: NewTable, site: TheSite, idempotency_key: IdempotencyKey = None) -> Response:
    """Makes a table. Its game starts when no seat is open."""
    options = body.options()
    for seat in body.seats:
        if seat.bot is not None:
            check_bot(seat.bot, site.settings)
    key, request = idempotency_key or tokens.new_secret(), tokens.hashed(body.model_dump_json())
    change = seating.new_table(options, [seat.seat(body.variant) for seat in body.seats], key, request)
    table = await site.hall.create(change, tokens.hashed(key) if idempotency_key else None)
    if table.setup.request != request:
        raise Conflict("key_reused")
    salt = table.setup.salt
    own = [seating.first_token(salt, key, n) if seat.name else None for n, seat in enumerate(body.seats)]
    return reply(CreatedTable(table.id, seating.first_token(salt, key, "host"), own), 201)


@router.post("/tables/{table_id}/seats", responses=returns(ClaimedSeat))
async def claim_seat(body: SeatClaim, visit: TheVisit, idempotency_key: IdempotencyKey = None) -> Response:
    """Takes the first open seat."""
    key = idempotency_key or tokens.new_secret()
    table = await visit.site.hall.change(visit.table_id, lambda change: seating.claim(change, body.name, key))
    token = seating.claimed_token(table, key)
    return reply(ClaimedSeat(table.seat_of(token), token))


@router.put("/tables/{table_id}/seats/{seat}/bot", responses=returns(TableState))
async def hand_over_seat(seat: int, body: BotChoice, visit: TheVisit) -> Response:
    """Hands one's own seat to a bot. The host token may do it for an open seat, or an absent player's."""
    check_bot(body.bot, visit.site.settings)
    return await visit.change(lambda change: seating.hand_over(change, visit.token, seat, body.bot))


@router.delete("/tables/{table_id}/seats/{seat}/bot", responses=returns(TableState))
async def take_seat_back(seat: int, visit: TheVisit) -> Response:
    """Takes one's own seat back from its bot."""
    return await visit.change(lambda change: seating.come_back(change, visit.token, seat))


@router.post("/tables/{table_id}/rematch", responses=returns(Rematch), dependencies=[_NEW_TABLES])
async def make_rematch(visit: TheVisit) -> Response:
    """A new table with the same seats, at which everyone's tokens work. All who ask get the same one."""
    hall = visit.site.hall
    table = await hall.get(visit.table_id)
    seat = table.seat_of(visit.token)
    rematch = await hall.create(seating.rematch_of(table), None)
    await hall.change(table.id, lambda change: seating.announce_rematch(change, seat, rematch.id))
    return reply(Rematch(rematch.id))
