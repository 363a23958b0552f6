"""Commits all waiting changes together, so that one sync of the disk serves many moves."""

import asyncio
from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from alchemists.refusals import Unavailable
from alchemists.server.storage.database import Database
from alchemists.tables.store import Write

_MOST_AT_ONCE = 200


class Writer:
    def __init__(
        self, database: Database, append: Callable[[Connection, Sequence[Write]], list[bool]]
    ) -> None:
        self._append = append
        self._database = database
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> bool:
        """True once it is on disk; false if another process took its step first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MOST_AT_ONCE], self._waiting[_MOST_AT_ONCE:]
            # Every process locks tables in the same order, so none can deadlock.
            await self._commit(sorted(batch, key=lambda item: item[0].table_id))

    async def _commit(self, batch: list[tuple[Write, asyncio.Future[bool]]]) -> None:
        try:
            won = await self._database.write(self._append, [write for write, _ in batch])
        except Exception as error:
            for item in batch:
                if len(batch) > 1 and not isinstance(error, Unavailable):
                    # One table's fault must not fail its neighbors in the batch.
                    await self._commit([item])
                elif not item[1].done():
                    item[1].set_exception(error)
        else:
            for (_, done), outcome in zip(batch, won, strict=True):
                if not done.done():
                    done.set_result(outcome)
