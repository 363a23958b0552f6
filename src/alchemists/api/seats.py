"""Making tables and filling their seats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from alchemists.api.access import PlayersVisit, Visit
from alchemists.api.calls import Encoded
from alchemists.api.requests import BotChoice, NewSeat, NewTable, SeatClaim, SeatName, position_fingerprint
from alchemists.api.routing import HEADER, Routes
from alchemists.api.services import Rate, Services
from alchemists.bots import BOT_STYLES, STYLED_BOTS, check_style
from alchemists.errors import Problem, excerpt
from alchemists.game import Game
from alchemists.game.components import STAND_IN_GRANTS, GrantTile
from alchemists.refusals import Conflict
from alchemists.replay.origins import Origin
from alchemists.tables import seating, tokens
from alchemists.tables.model import Change, Visitor
from alchemists.tables.shown import TableState, state_for

routes = Routes("/api", tag="seating")

NEW_TABLES = Rate("tables_per_hour", seconds=3600)

IdempotencyKey = Annotated[
    Annotated[str, Meta(max_length=256)] | None,
    Meta(description="A secret of your own. A retry with it gets the same reply."),
    HEADER,
]


class TableChoices(Struct):
    """Each of the `styled_bots` can have any of the `styles`."""

    bots: list[str]
    grants: tuple[GrantTile, ...]
    styles: tuple[str, ...]
    styled_bots: tuple[str, ...]


class CreatedTable(Struct):
    id: str
    host_token: str
    tokens: list[str | None]


class ClaimedSeat(Struct):
    seat: int
    token: str


class Invitations(Struct):
    """By seat. Null for one that is not kept."""

    invitations: list[str | None]


class Rematch(Struct):
    id: str


@routes.add("GET", "/options")
async def get_options(services: Services) -> TableChoices:
    """The bots that can be seated, their characters, and the grant tiles that a table gets by default."""
    return TableChoices(list(services.bots), STAND_IN_GRANTS, BOT_STYLES, STYLED_BOTS)


@routes.add("POST", "/tables", status=201, rate=NEW_TABLES)
async def create_table(
    services: Services, body: NewTable, idempotency_key: IdempotencyKey = None
) -> CreatedTable:
    """Makes a table. Its game starts when no seat is open."""
    if body.standin is not None:
        _check_bot(body.standin, services)
    make = partial(seating.new_table, body.options(), [seat.seat(body.variant) for seat in body.seats])
    return await _create(services, body.seats, make, body.fingerprint(), idempotency_key)


async def open_position(
    services: Services, position: Game, origin: Origin, seats: Sequence[NewSeat], idempotency_key: str | None
) -> CreatedTable:
    """For routes that seat one person and bots at a game of their choice. Handicaps are the game's."""
    variant = position.view(None).variant
    make = partial(seating.table_at, position, origin, [seat.seat(variant) for seat in seats])
    return await _create(services, seats, make, position_fingerprint(origin, seats), idempotency_key)


async def _create(
    services: Services,
    seats: Sequence[NewSeat],
    make: Callable[[str, str], Change],
    request: str,
    idempotency_key: str | None,
) -> CreatedTable:
    for seat in seats:
        if seat.bot is not None:
            _check_bot(seat.bot, services, seat.style)
    key = idempotency_key or tokens.new_secret()
    table = await services.hall.create(make(key, request), tokens.hashed(key) if idempotency_key else None)
    if table.setup.request != request:
        raise Conflict("key_reused")
    salt = table.setup.salt
    own = [seating.first_token(salt, key, n) if seat.name else None for n, seat in enumerate(seats)]
    return CreatedTable(table.id, seating.first_token(salt, key, "host"), own)


@routes.add("POST", "/tables/{table_id}/seats")
async def claim_seat(visit: Visit, body: SeatClaim, idempotency_key: IdempotencyKey = None) -> ClaimedSeat:
    """Takes the first open seat that is kept for nobody, or the one that an invitation is for."""
    key = idempotency_key or tokens.new_secret()
    table = await visit.services.hall.change(
        visit.table_id, lambda change: seating.claim(change, body.name, key, body.invitation)
    )
    token = seating.claimed_token(table, key)
    return ClaimedSeat(table.seat_of(token), token)


@routes.add("PATCH", "/tables/{table_id}/seats/{seat}")
async def rename_seat(visit: PlayersVisit, seat: int, body: SeatName) -> Encoded[TableState]:
    """Changes one's own name, before the game starts."""
    return await visit.change(lambda change: seating.rename(change, visit.token, seat, body.name))


@routes.add("DELETE", "/tables/{table_id}/seats/{seat}")
async def free_seat(visit: Visit, seat: int) -> Encoded[TableState]:
    """Opens a seat again before the game starts, for its own token or the host's. Its token stops working."""
    is_host = (await visit.table()).visitor(visit.token).is_host
    table = await visit.services.hall.change(visit.table_id, lambda c: seating.free(c, visit.token, seat))
    return Encoded(state_for(table, Visitor(None, is_host)))


@routes.add("PUT", "/tables/{table_id}/seats/{seat}/kept")
async def keep_seat(visit: Visit, seat: int, body: SeatName) -> Encoded[TableState]:
    """Keeps an open seat for a friend. It needs the host token."""
    return await visit.change(lambda change: seating.keep(change, visit.token, seat, body.name))


@routes.add("DELETE", "/tables/{table_id}/seats/{seat}/kept")
async def release_seat(visit: Visit, seat: int) -> Encoded[TableState]:
    """Opens a kept seat to anyone. It needs the host token."""
    return await visit.change(lambda change: seating.keep(change, visit.token, seat, None))


@routes.add("GET", "/tables/{table_id}/invitations")
async def get_invitations(visit: Visit) -> Invitations:
    """The secret that takes each kept seat. It needs the host token."""
    return Invitations(seating.invitations(await visit.table(), visit.token))


@routes.add("PUT", "/tables/{table_id}/seats/{seat}/bot")
async def hand_over_seat(visit: Visit, seat: int, body: BotChoice) -> Encoded[TableState]:
    """Hands one's own seat to a bot. The host token may do it for an open seat, or an absent player's."""
    _check_bot(body.bot, visit.services, body.style)
    return await visit.change(lambda c: seating.hand_over(c, visit.token, seat, body.bot, body.style))


@routes.add("DELETE", "/tables/{table_id}/seats/{seat}/bot")
async def take_seat_back(visit: Visit, seat: int) -> Encoded[TableState]:
    """Takes one's own seat back from its bot."""
    return await visit.change(lambda change: seating.come_back(change, visit.token, seat))


@routes.add("POST", "/tables/{table_id}/rematch", rate=NEW_TABLES)
async def make_rematch(visit: Visit) -> Rematch:
    """A new table with the same seats, at which everyone's tokens work. All who ask get the same one."""
    hall = visit.services.hall
    table = await visit.table()
    seat = None if table.visitor(visit.token).is_host else table.seat_of(visit.token)
    rematch = await hall.create(seating.rematch_of(table), None)
    await hall.change(table.id, lambda change: seating.announce_rematch(change, seat, rematch.id))
    return Rematch(rematch.id)


def _check_bot(name: str, services: Services, style: str | None = None) -> None:
    if name not in services.bots:
        raise Problem("unknown_bot", name=excerpt(name), names=", ".join(services.bots))
    if style != seating.RANDOM_STYLE:
        check_style(name, style)
