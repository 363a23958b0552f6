"""On a busy server, tables' requests wait a moment for each other.

Served together, they share one commit and find the processor's caches warm, which costs far less CPU.
"""

import asyncio
import time
from collections import deque

# It is busy while the last requests came from so many tables, within so many seconds.
_CROWD, _LATELY_SECONDS = 8, 0.2
GATHER_SECONDS = 0.008


class Gathering:
    def __init__(self) -> None:
        self._recent: deque[tuple[float, str]] = deque(maxlen=3 * _CROWD)
        self._let_in: asyncio.Event | None = None

    async def join(self, table_id: str) -> None:
        now = time.monotonic()
        self._recent.append((now, table_id))
        if self._let_in is None:
            if len({table for came, table in self._recent if came > now - _LATELY_SECONDS}) < _CROWD:
                return
            self._let_in = asyncio.Event()
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._open, self._let_in)
        await self._let_in.wait()

    def _open(self, let_in: asyncio.Event) -> None:
        self._let_in = None
        let_in.set()
