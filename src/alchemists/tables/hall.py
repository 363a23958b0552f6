"""This process's tables: the last state of each, changing one, and telling those who watch it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from alchemists.errors import Problem
from alchemists.logs import log
from alchemists.refusals import Broken, Unavailable
from alchemists.tables.mending import mended
from alchemists.tables.model import Change, Table
from alchemists.tables.store import Store
from alchemists.tables.stored import load, save, write_of

_MOST_CACHED = 1_000
_MOST_RACES = 50

Edit = Callable[[Change], Awaitable[None] | None]


class Watch:
    """Holds only the newest table, so a slow socket costs no more than a quick one."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.changed = asyncio.Event()
        # The seat whose marks it watches too, if any, and whether they may have changed.
        self.seat: int | None = None
        self.marked = False


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        # A process that runs bots keeps for itself, for a while, the tables that it has just changed.
        self.lease_seconds = 0.0
        self.on_commit: Callable[[Table], None] = lambda _: None
        self._cached: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._watches: dict[str, set[Watch]] = {}

    async def get(self, table_id: str) -> Table:
        """The table as it is stored now."""
        cached = self._cached.get(table_id)
        try:
            table = await load(self.store, table_id, cached)
        except Broken:
            change = await mended(self.store, table_id)
            if change.steps and await self.store.append(write_of(change, time.time())):
                log.warning("Table %s… was damaged, and has been rebuilt from its moves.", table_id[:4])
            table = await load(self.store, table_id)
        if cached and table.stands_at < cached.stands_at:
            # The database was put back to an earlier moment, and it is what counts.
            self._cached.pop(table_id, None)
        return self._remember(table)

    async def admit(self, table_id: str, check: Callable[[Table], object]) -> None:
        """Runs a check that may refuse. Only a refusal, or a table that is not cached, costs a read."""
        if cached := self._cached.get(table_id):
            with suppress(Problem):
                check(cached)
                return
        check(await self.get(table_id))

    def newest(self, table: Table) -> Table:
        cached = self._cached.get(table.id, table)
        return cached if cached.stands_at >= table.stands_at else table

    async def create(self, change: Change, request_key: str | None) -> Table:
        """Stores a new table, or gives the one that the same request made before."""
        write = write_of(change, time.time() + self.lease_seconds)
        table_id = await self.store.create(write, request_key)
        return self._committed(change.table) if table_id is None else await self.get(table_id)

    async def change(self, table_id: str, edit: Edit) -> Table:
        """Applies an edit to the current table and stores it. If it loses a race, it is applied anew."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            table = self._cached.get(table_id) or await self.get(table_id)
            for _ in range(_MOST_RACES):
                change, refusal = Change(table), None
                try:
                    if waiting := edit(change):
                        await waiting
                except Problem as problem:
                    refusal = problem
                is_new = change.table is not table
                if (
                    is_new
                    and not refusal
                    and await save(self.store, change, time.time() + self.lease_seconds)
                ):
                    return self._committed(change.table) if change.steps else self._remember(change.table)
                # The cache may be behind another process, and then any answer from it is suspect.
                stored = await self.get(table_id)
                if stored.stands_at == table.stands_at:
                    if refusal:
                        raise refusal
                    if not is_new:
                        return stored
                table = stored
        raise Unavailable("server_busy")

    def _committed(self, table: Table) -> Table:
        self._remember(table)
        self.on_commit(table)
        return table

    def _remember(self, table: Table) -> Table:
        table = self._cached[table.id] = self.newest(table)
        self._cached.move_to_end(table.id)
        if len(self._cached) > _MOST_CACHED:
            self._cached.popitem(last=False)
        for watch in self._watches.get(table.id, ()):
            if table.step > watch.table.step:
                watch.table = table
                watch.changed.set()
        return table

    @contextmanager
    def watching(self, table: Table) -> Iterator[Watch]:
        watch = Watch(self.newest(table))
        self._watches.setdefault(table.id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[table.id].remove(watch)
            if not self._watches[table.id]:
                del self._watches[table.id]

    @property
    def watched(self) -> list[str]:
        return list(self._watches)

    @property
    def watched_for_marks(self) -> list[str]:
        return [table for table, watches in self._watches.items() if any(w.seat is not None for w in watches)]

    def marked(self, table_id: str, seat: int) -> None:
        """Wakes that seat's own watchers, and no other: even that a rival has marked is a secret."""
        for watch in self._watches.get(table_id, ()):
            if watch.seat == seat:
                watch.marked = True
                watch.changed.set()

    def is_behind(self, table_id: str, step: int) -> bool:
        return any(watch.table.step < step for watch in self._watches.get(table_id, ()))

    async def catch_up(self, table_id: str, step: int) -> None:
        """Tells the watchers of a step that someone else has stored."""
        # The news may be of this process's own commit, which holds the lock until it is cached.
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            if self.is_behind(table_id, step):
                with suppress(Problem):
                    await self.get(table_id)
