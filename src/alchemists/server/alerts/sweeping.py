"""Finds the subscriptions whose table has moved on or whose time has come, and sends what is due.

Each is taken under an expiring lease and noted only once it has been sent. So no other process sends it
meanwhile, and one that a killed process held is sent by the next.
"""

import asyncio
import time
from contextlib import suppress
from urllib.parse import urlsplit

from msgspec.structs import replace

from alchemists.errors import Problem
from alchemists.logs import log, log_failure
from alchemists.refusals import Unavailable
from alchemists.server.alerts.courier import Courier, Receipt
from alchemists.server.alerts.news import DAY, HOUR, judge
from alchemists.server.settings import Limits
from alchemists.server.storage import alerts
from alchemists.server.storage.alerts import Handled, Subscription
from alchemists.server.storage.database import Database
from alchemists.tables.hall import Hall

SWEEP_SECONDS = 2.0
LEASE_SECONDS = 60.0
FIRST_RETRY_SECONDS = 30
# About four days.
MOST_FAILURES = 100


class Alerter:
    def __init__(self, hall: Hall, database: Database, courier: Courier, limits: Limits) -> None:
        self._hall = hall
        self._database = database
        self._courier = courier
        self._limits = limits
        self.at_work: set[asyncio.Task[None]] = set()
        self._outcomes: list[Handled] = []
        self._quiet_until = 0.0

    async def run(self) -> None:
        try:
            while True:
                with suppress(Unavailable):
                    await self.sweep(time.time())
                is_full = len(self.at_work) >= self._limits.alerts_at_once
                await asyncio.sleep(SWEEP_SECONDS / 10 if is_full else SWEEP_SECONDS)
        finally:
            for task in self.at_work:
                task.cancel()
            await asyncio.gather(*self.at_work, return_exceptions=True)
            with suppress(Unavailable):
                await self.note_outcomes()

    async def sweep(self, now: float) -> None:
        """Begins what is due, and waits for none of it."""
        await self.note_outcomes()
        room = self._limits.alerts_at_once - len(self.at_work)
        settled = now - self._limits.alert_delay_seconds
        if room > 0 and (due := await self._database.read(alerts.due, now, settled, room)):
            for each in await self._database.write(alerts.lease, due, now, now + LEASE_SECONDS):
                task = asyncio.create_task(self._attend(each, now))
                self.at_work.add(task)
                task.add_done_callback(self.at_work.discard)

    async def note_outcomes(self) -> None:
        """All in one commit, since moves wait for the same disk."""
        if outcomes := self._outcomes[:]:
            await self._database.write(alerts.note, outcomes)
            del self._outcomes[: len(outcomes)]

    async def _attend(self, follower: Subscription, now: float) -> None:
        try:
            outcome = await self._outcome(follower, now)
        except Unavailable:
            return
        except Exception as error:
            # A Problem is a damaged table, or a host that is no longer listed.
            if not isinstance(error, Problem):
                log_failure("An alert failed", error)
            outcome = _failed(follower, now)
        self._outcomes.append(outcome)

    async def _outcome(self, follower: Subscription, now: float) -> Handled:
        table = await self._hall.get(follower.table_id)
        verdict = judge(table, follower, now, self._limits.alert_delay_seconds)
        if verdict is None:
            return Handled(follower, None)
        if verdict.letter:
            receipt = await self._courier.post(follower, verdict.letter)
            if receipt.fate == "gone":
                return Handled(follower, None, is_device_gone=True)
            if receipt.fate != "taken":
                self._warn(follower, receipt, now)
                return _failed(follower, now, receipt.wait)
        return Handled(follower, verdict.told)

    def _warn(self, follower: Subscription, receipt: Receipt, now: float) -> None:
        if now >= self._quiet_until:
            self._quiet_until = now + HOUR
            answer = f"answers {receipt.status}" if receipt.status else "does not answer"
            log.warning("The push service %s %s. Alerts wait.", urlsplit(follower.endpoint).hostname, answer)


def _failed(follower: Subscription, now: float, asked_wait: int = 0) -> Handled:
    failures = follower.told.failures + 1
    if failures >= MOST_FAILURES:
        return Handled(follower, None)
    wait = max(min(FIRST_RETRY_SECONDS * 2 ** (failures - 1), HOUR), min(asked_wait, DAY))
    return Handled(follower, replace(follower.told, failures=failures), held_until=now + wait)
