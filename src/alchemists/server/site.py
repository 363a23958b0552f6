"""The running site's shared parts, as routes reach them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends
from sqlalchemy import Connection, delete
from starlette.requests import HTTPConnection

from alchemists.server.bot_runner import BotRunner
from alchemists.server.rates import Allowance, Crowd, address_of
from alchemists.server.refusals import log_failure
from alchemists.server.settings import Settings
from alchemists.server.storage.database import Database
from alchemists.server.storage.schema import all_tables
from alchemists.server.work import WorkQueue
from alchemists.tables.hall import Hall

_DAY = 24 * 3600


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.deductions = WorkQueue("deductions", settings.limits.deductions_waiting)
        self.photos = WorkQueue("photos", settings.limits.photos_waiting)
        self.replays = WorkQueue("replays", settings.limits.replays_waiting)
        self.hall = Hall(database)
        self.sockets = Crowd(settings.limits.sockets, settings.limits.sockets_per_address)
        self.requests = Allowance(settings.limits.requests_per_minute, 60)
        self.allowances: dict[object, Allowance] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        bots = BotRunner(self.hall, self.settings)
        jobs = (bots.run, self.hall.follow_other_processes, self._forget_old_rows)
        chores = [asyncio.create_task(_keep_running(job)) for job in jobs]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            for part in (self.deductions, self.photos, self.replays, self.database):
                part.close()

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


def forget_before(connection: Connection, moment: float) -> None:
    """A table's `info["forget"]` gives, for a moment, the condition on its rows that are abandoned."""
    for table in all_tables():
        if "forget" in table.info:
            connection.execute(delete(table).where(table.info["forget"](table.c, moment)))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _site(connection: HTTPConnection) -> Site:
    return site_of(connection)


TheSite = Annotated[Site, Depends(_site)]


def per_address(most: int | Callable[[Settings], int], *, seconds: float) -> Any:
    """A route's dependency that lets one address call it `most` times in `seconds`."""

    async def spend(connection: HTTPConnection) -> None:
        site = site_of(connection)
        if key not in site.allowances:
            site.allowances[key] = Allowance(most(site.settings) if callable(most) else most, seconds)
        site.allowances[key].spend(address_of(connection.scope))

    key: Callable[[HTTPConnection], Awaitable[None]] = spend
    return Depends(spend)
