"""Keeps this process's sockets up with what other processes store."""

import asyncio
from contextlib import suppress

from alchemists.refusals import Unavailable
from alchemists.server.storage.database import Database
from alchemists.server.storage.listener import Listener
from alchemists.server.storage.tables import last_marks_at
from alchemists.tables.hall import Hall

ROUND_SECONDS = 2.0


async def follow_other_processes(hall: Hall, database: Database) -> None:
    """PostgreSQL tells at once. The rounds find what it missed, and all that is done to SQLite."""
    loop, listener = asyncio.get_running_loop(), None
    marks: dict[tuple[str, int], bytes] = {}
    async with asyncio.TaskGroup() as tasks:

        def heard(table_id: str, step: int) -> None:
            if hall.is_behind(table_id, step):
                tasks.create_task(hall.catch_up(table_id, step))

        if not database.is_sqlite:
            listener = Listener(
                database.engine,
                lambda *news: loop.call_soon_threadsafe(heard, *news),
                lambda *whose: loop.call_soon_threadsafe(hall.marked, *whose),
            )
            listener.start()
        try:
            while True:
                await asyncio.sleep(ROUND_SECONDS)
                with suppress(Unavailable):
                    for news in (await hall.store.last_steps(hall.watched)).items():
                        heard(*news)
                    watched, before = hall.watched_for_marks, marks
                    marks = await database.read(last_marks_at, watched) if watched else {}
                    for whose, _ in marks.items() - before.items():
                        hall.marked(*whose)
        finally:
            if listener:
                listener.stop()
