"""Subscriptions to turn alerts. A function that takes a connection runs inside one transaction."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, convert
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, select, tuple_, update
from sqlalchemy.dialects import sqlite

from alchemists.server.storage.database import Database, insert_new
from alchemists.server.storage.schema.alerts import push_keys, subscriptions
from alchemists.server.storage.schema.tables import tables
from alchemists.tables.tokens import hashed

MOST_DEVICES = 5
_ROW = subscriptions.c
_KEY = _ROW.table_id, _ROW.seat, _ROW.device
_IS_FOLLOWED = select(exists().where(_ROW.table_id == bindparam("table"), _ROW.seat == bindparam("seat")))
_IS_FOLLOWED_IN_SQLITE = str(_IS_FOLLOWED.compile(dialect=sqlite.dialect()))

# A table, a seat and a device.
Key = tuple[str, int, str]


class Device(Struct, frozen=True):
    """What a browser's push subscription holds, and the language of its pages."""

    endpoint: str
    p256dh: str
    auth: str
    language: str


class Told(Struct, frozen=True):
    """How far a subscription has been dealt with."""

    # It is looked at again when the table has left this step, or at this time.
    step: int = -1
    due_at: float | None = None
    # What it was last alerted to, and last reminded of.
    occasion: str | None = None
    reminded: str | None = None
    # When that was, and the step of the seat's last move by then.
    sent_at: float = 0.0
    last_move: int = -1
    failures: int = 0


class Subscription(Device, frozen=True):
    """`seat_key` is the hash of the token that it came with, and `seen` the occasion last on a screen."""

    table_id: str
    seat: int
    device: str
    seat_key: str
    seen: str | None
    seen_at: float
    told: Told


class Handled(NamedTuple):
    """Without `told`, the subscription ends."""

    of: Subscription
    told: Told | None
    held_until: float = 0.0
    is_device_gone: bool = False


class FollowedSeat(NamedTuple):
    """`occasion` is how things stand as it begins, which is no news."""

    table_id: str
    seat: int
    seat_key: str
    occasion: str | None


def own_key(connection: Connection, unless_there_is_one: str) -> str:
    insert_new(connection, push_keys, {"id": 1, "private_key": unless_there_is_one})
    key: str = connection.execute(select(push_keys.c.private_key)).scalar_one()
    return key


def follow(connection: Connection, device: Device, seats: Sequence[FollowedSeat], now: float) -> None:
    """Makes these the device's seats. Those that it had already are not told anything twice."""
    name = hashed(device.endpoint)
    own, kept = _ROW.device == name, [(each.table_id, each.seat, each.seat_key) for each in seats]
    whose = tuple_(_ROW.table_id, _ROW.seat, _ROW.seat_key)
    connection.execute(delete(subscriptions).where(own, whose.not_in(kept)))
    renewed = asdict(device) | {"renewed_at": now}
    connection.execute(update(subscriptions).where(own).values(renewed))
    for table_id, seat, seat_key, occasion in sorted(seats, key=lambda each: each[:2]):
        row = {"table_id": table_id, "seat": seat, "device": name, "seat_key": seat_key}
        start = {"held_until": 0.0, "seen_at": 0.0} | asdict(Told(occasion=occasion))
        if insert_new(connection, subscriptions, row | renewed | start):
            of_seat = _of_seat(table_id, seat)
            latest = select(_ROW.device).where(of_seat).order_by(_ROW.renewed_at.desc()).limit(MOST_DEVICES)
            connection.execute(delete(subscriptions).where(of_seat, _ROW.device.not_in(latest)))


def drop_device(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(_ROW.device == hashed(endpoint)))


async def is_followed(database: Database, table_id: str, seat: int) -> bool:
    """Asked at every turn, so it takes a transaction only if a glance does not tell."""
    found = database.glance(_IS_FOLLOWED_IN_SQLITE, table_id, seat)
    whose = {"table": table_id, "seat": seat}
    return bool(found[0] if found else await database.read(lambda each: each.scalar(_IS_FOLLOWED, whose)))


def mark_seen(connection: Connection, table_id: str, seat: int, occasion: str | None, now: float) -> None:
    connection.execute(
        update(subscriptions).where(_of_seat(table_id, seat)).values(seen=occasion, seen_at=now)
    )


def due(connection: Connection, now: float, settled: float, most: int) -> list[Key]:
    """Tables that have moved since `settled` are left for later, so a quick game costs next to nothing."""
    has_moved = (tables.c.step != _ROW.step) & (tables.c.moved_at <= settled)
    found = select(*_KEY).join(tables).where(_ROW.held_until <= now, has_moved | (_ROW.due_at <= now))
    # A service that fails must not keep the others waiting.
    rows = connection.execute(found.order_by(_ROW.failures, tables.c.moved_at).limit(most))
    return [(row.table_id, row.seat, row.device) for row in rows]


def lease(connection: Connection, keys: Sequence[Key], now: float, until: float) -> list[Subscription]:
    """Holds those that are still free, and gives them as they are now. Nobody else gets the same ones."""
    free = select(*_KEY).where(tuple_(*_KEY).in_(keys), _ROW.held_until <= now)
    taking = update(subscriptions).where(tuple_(*_KEY).in_(free.with_for_update(skip_locked=True)))
    rows = connection.execute(taking.values(held_until=until).returning(subscriptions)).mappings()
    plain = [{str(name): value for name, value in row.items()} for row in rows]
    return [convert(row | {"told": row}, Subscription) for row in plain]


def note(connection: Connection, outcomes: Sequence[Handled]) -> None:
    for of, told, held_until, is_device_gone in outcomes:
        same = _of_seat(of.table_id, of.seat), _ROW.device == of.device, _ROW.seat_key == of.seat_key
        if is_device_gone:
            drop_device(connection, of.endpoint)
        elif told is None:
            connection.execute(delete(subscriptions).where(*same))
        else:
            connection.execute(
                update(subscriptions).where(*same).values(held_until=held_until, **asdict(told))
            )


def _of_seat(table_id: str, seat: int) -> ColumnElement[bool]:
    return (_ROW.table_id == table_id) & (_ROW.seat == seat)
