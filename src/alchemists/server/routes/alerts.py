"""Turn alerts. A device is known by its subscription's address, which only it and its push service have."""

import time
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from alchemists.api.access import PlayersVisit
from alchemists.api.fields import Body
from alchemists.api.requests import KnownTables
from alchemists.api.routing import Routes
from alchemists.api.services import Rate
from alchemists.errors import Problem
from alchemists.refusals import Conflict, Unauthorized, Unavailable
from alchemists.server.alerts.news import AFTERWARDS_SECONDS, occasion_of, trial_letter
from alchemists.server.site import Site
from alchemists.server.storage import alerts
from alchemists.server.storage.alerts import Device, FollowedSeat
from alchemists.tables.model import Table
from alchemists.tables.tokens import checked_id, hashed, new_secret

routes = Routes("/api", tag="alerts")

_CHANGES = Rate("alert_subscriptions", seconds=3600, most=2_000)
_TRIALS = Rate("test_alerts_per_hour", seconds=3600)


class PushKey(Struct):
    key: str


class PushTarget(Body):
    """From the browser's `PushSubscription.toJSON()`."""

    endpoint: Annotated[str, Meta(max_length=2048)]
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    language: Literal["en", "pl"] = "en"

    async def checked(self, site: Site) -> Device:
        device = Device(self.endpoint, self.p256dh, self.auth, self.language)
        await site.courier.check(device)
        return device


class AlertsRequest(KnownTables):
    device: PushTarget


class FollowedSeats(Struct):
    seats: int


class Noted(Struct):
    ok: bool = True


@routes.add("GET", "/alerts/key")
async def get_push_key(site: Site) -> PushKey:
    """The `applicationServerKey` to subscribe with."""
    return PushKey(await site.courier.public_key())


@routes.add("PUT", "/alerts", rate=_CHANGES)
async def put_alerts(site: Site, body: AlertsRequest) -> FollowedSeats:
    """Alerts the device for the seats that these tokens open, and no others. Safe to repeat."""
    device, now = await body.device.checked(site), time.time()
    known, seats = {each.id: each.tokens for each in body.tables}, set()
    for table_id, tokens in known.items():
        try:
            table = await site.hall.get(checked_id(table_id))
        except Unavailable:
            raise
        except Problem:
            continue
        is_past = table.is_over and (
            table.setup.rematch in known or now > table.moved_at + AFTERWARDS_SECONDS
        )
        if not is_past:
            seats |= _seats_opened(table, tokens)
    await site.database.write(alerts.follow, device, list(seats), now)
    return FollowedSeats(len(seats))


def _seats_opened(table: Table, tokens: list[str | None]) -> set[FollowedSeat]:
    seats = set()
    for token in filter(None, tokens):
        with suppress(Unauthorized):
            if (seat := table.visitor(token).seat) is not None:
                seats.add(FollowedSeat(table.id, seat, hashed(token), occasion_of(table, seat)))
    return seats


@routes.add("POST", "/alerts/test", rate=_TRIALS)
async def send_test_alert(site: Site, body: PushTarget) -> Noted:
    """Answers once the push service has taken a test message, or with 409 and why it has not."""
    device = await body.checked(site)
    receipt = await site.courier.post(device, trial_letter(device.language, new_secret(9)))
    if receipt.fate == "gone":
        await site.database.write(alerts.drop_device, device.endpoint)
        raise Conflict("subscription_gone")
    if receipt.fate == "refused":
        raise Conflict("push_refused", status=receipt.status)
    if receipt.fate == "silent":
        raise Conflict("push_silent")
    return Noted()


@routes.add("POST", "/tables/{table_id}/looking")
async def note_looking(visit: PlayersVisit) -> Noted:
    """The player has the table before them: no device is alerted to this turn, or reminded for 40 seconds."""
    site, table = visit.services, await visit.table()
    assert isinstance(site, Site)
    seat = table.seat_of(visit.token)
    if await alerts.is_followed(site.database, table.id, seat):
        await site.database.write(alerts.mark_seen, table.id, seat, occasion_of(table, seat), time.time())
    return Noted()
