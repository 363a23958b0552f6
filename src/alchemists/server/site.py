"""The running site's shared parts, as routes reach them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from starlette.requests import HTTPConnection

from alchemists.api.services import Rate, Services
from alchemists.bots import BOT_NAMES
from alchemists.logs import log_failure
from alchemists.replay.jobs import run_job
from alchemists.server.alerts.courier import Courier
from alchemists.server.alerts.sweeping import Alerter
from alchemists.server.bot_runner import BotRunner
from alchemists.server.following import follow_other_processes
from alchemists.server.phones import PhoneDoor
from alchemists.server.rates import Allowance, Crowd
from alchemists.server.searches import Searches
from alchemists.server.settings import Settings
from alchemists.server.storage.database import Database
from alchemists.server.storage.forgetting import forget_before
from alchemists.server.storage.probe import Probe
from alchemists.server.storage.tables import SqlStore
from alchemists.server.work import InThreads, WorkQueue
from alchemists.tables.analyst import Analyst
from alchemists.tables.hall import Hall

_DAY = 24 * 3600


class Site(Services):
    def __init__(self, settings: Settings, database: Database) -> None:
        limits = settings.limits
        deductions = WorkQueue("deductions", limits.deductions_waiting)
        replays = WorkQueue("replays", limits.replays_waiting)
        bots = [*BOT_NAMES, *settings.own_bots]
        hints = Searches(limits.bot_seconds, limits.hints_waiting)
        super().__init__(Hall(SqlStore(database)), bots, deductions, replays, InThreads(), hints)
        self._reviews = Searches(limits.bot_seconds, limits.reviews_at_once)
        self.analyst = Analyst(
            self.hall.store, lambda job: self._reviews.run(run_job, job), limits.reviews_at_once
        )
        self.settings = settings
        self.phones: PhoneDoor | None = None
        self.database = database
        self.probe = Probe(database)
        self.courier = Courier(database, settings)
        self.alerter = Alerter(self.hall, database, self.courier, limits)
        self.photos = WorkQueue("photos", limits.photos_waiting)
        self.sockets = Crowd(limits.sockets, limits.sockets_per_address)
        self.requests = Allowance(limits.requests_per_minute, 60)
        self._allowances: dict[Rate, Allowance] = {}
        self._queues = deductions, self.photos, replays, hints, self._reviews

    def spend(self, rate: Rate, address: str) -> None:
        if rate not in self._allowances:
            most = rate.most or getattr(self.settings.limits, rate.name)
            self._allowances[rate] = Allowance(most, rate.seconds)
        self._allowances[rate].spend(address)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        bots = BotRunner(self.hall, self.settings)
        self._reviews.may_start = bots.until_a_core_is_spare
        following = partial(follow_other_processes, self.hall, self.database)
        jobs = (bots.run, following, self.alerter.run, self._forget_old_rows)
        chores = [asyncio.create_task(_keep_running(job)) for job in jobs]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            await self.analyst.close()
            await self.courier.close()
            for queue in self._queues:
                queue.close()
            self.database.close()

    async def _forget_old_rows(self) -> None:
        while (days := self.settings.forget_after_days) is not None:
            await self.database.write(forget_before, time.time() - days * _DAY)
            await asyncio.sleep(3600)


async def _keep_running(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await job()
        except Exception as error:
            log_failure("A background job failed, and starts again", error)
            await asyncio.sleep(5)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
