"""Finds out whether a move could be stored, by storing one and removing it in the same transaction."""

import asyncio
import secrets
import time

from sqlalchemy import Connection, delete, exc, insert

from alchemists.refusals import Unavailable
from alchemists.server.storage.database import Database
from alchemists.server.storage.schema.tables import steps, tables

TRUSTED_SECONDS = 1.0
# More than a page of either database, so that the trial does not fit into a gap that a move cannot use.
_STEPS, _STEP_BYTES = 8, 1_200


class Probe:
    """However many ask, one trial runs at a time, and its success is trusted for a moment."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._trial: asyncio.Task[bool] | None = None
        self._passed_at = float("-inf")

    async def check(self) -> None:
        if self._passed_at > max(self._database.failed_at, time.monotonic() - TRUSTED_SECONDS):
            return
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._passes())
        if not await asyncio.shield(self._trial):
            raise Unavailable("storage_unavailable")

    async def _passes(self) -> bool:
        try:
            await self._database.write(_store_and_remove)
        except (Unavailable, exc.DBAPIError):
            return False
        self._passed_at = time.monotonic()
        return True


def _store_and_remove(connection: Connection) -> None:
    table_id = f"probe {secrets.token_hex(8)}"
    summary = {"id": table_id, "step": 0, "is_over": False, "moved_at": 0, "format": 0, "setup": b""}
    step = {"table_id": table_id, "kind": "table", "format": 0, "events": b""}
    connection.execute(insert(tables), summary)
    connection.execute(
        insert(steps), [{**step, "step": n, "state": secrets.token_bytes(_STEP_BYTES)} for n in range(_STEPS)]
    )
    connection.execute(delete(tables).where(tables.c.id == table_id))
