"""Finds the tables that wait for a bot, and gives each its turn in one of the thinking processes."""

import asyncio
import itertools
import os
import time
from contextlib import suppress

from alchemists.refusals import Unavailable
from alchemists.server.settings import Settings
from alchemists.server.thinker import Thinker
from alchemists.tables.bot_turns import Think, take_turn
from alchemists.tables.hall import Hall
from alchemists.tables.model import Table

SWEEP_SECONDS = 1.0
# Only saves work: if two processes think for one seat, the second move is refused.
LEASE_SECONDS = 5.0
# Where bots never rest, a review still gets a short job done this often.
YIELD_SECONDS = 5.0


class BotRunner:
    def __init__(self, hall: Hall, settings: Settings) -> None:
        self._hall = hall
        self._settings = settings
        # Games with a person in them go first.
        self._queue: asyncio.PriorityQueue[tuple[bool, int, str]] = asyncio.PriorityQueue()
        self._tickets = itertools.count()
        self._taken: set[str] = set()
        hall.lease_seconds = LEASE_SECONDS
        hall.on_commit = self._offer

    async def run(self) -> None:
        thinkers = [Thinker(self._settings.limits.bot_seconds) for _ in range(self._settings.bot_workers)]
        # The last one used is used next, so a quiet server starts only one process.
        idle: asyncio.LifoQueue[Thinker] = asyncio.LifoQueue()
        for thinker in thinkers:
            idle.put_nowait(thinker)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._sweep())
                for _ in thinkers:
                    tasks.create_task(self._work(idle))
        finally:
            for thinker in thinkers:
                thinker.close()

    async def until_a_core_is_spare(self) -> None:
        """For work that can wait. One core is left to the server itself."""
        spare = max(1, (os.cpu_count() or 1) - 1)
        until = time.monotonic() + YIELD_SECONDS
        while min(len(self._taken), self._settings.bot_workers) >= spare and time.monotonic() < until:
            await asyncio.sleep(0.1)

    def _offer(self, table: Table) -> None:
        """A full queue loses nothing: the table's lease runs out, and a sweep finds it."""
        if table.is_left_to_bots:
            # A sweep finds it after its pause.
            return
        unwatched = not table.people
        most = self._settings.limits.bots_waiting
        if table.bots_to_act and len(self._taken) < (most // 2 + 1 if unwatched else most):
            self._take(table.id, unwatched)

    def _take(self, table_id: str, unwatched: bool) -> None:
        if table_id not in self._taken:
            self._taken.add(table_id)
            self._queue.put_nowait((unwatched, next(self._tickets), table_id))

    async def _sweep(self) -> None:
        store = self._hall.store
        while True:
            with suppress(Unavailable):
                room = max(0, self._settings.limits.bots_waiting - len(self._taken))
                now = time.time()
                due = await store.due_for_bots(now, room + len(self._taken))
                if due := [table_id for table_id in due if table_id not in self._taken][:room]:
                    for table_id in await store.lease(due, now, now + LEASE_SECONDS):
                        self._take(table_id, unwatched=False)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _work(self, idle: asyncio.LifoQueue[Thinker]) -> None:
        while True:
            *_, table_id = await self._queue.get()
            thinker, table = idle.get_nowait(), None
            try:
                with suppress(Unavailable):
                    table = await take_turn(self._hall, table_id, self._in(thinker))
            finally:
                idle.put_nowait(thinker)
                self._taken.discard(table_id)
            if table:
                self._offer(self._hall.newest(table))

    def _in(self, thinker: Thinker) -> Think:
        return lambda bot, seed, view: thinker.choose(self._settings.own_bots.get(bot, bot), seed, view)
