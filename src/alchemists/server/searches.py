"""Hints and reviews think in processes of their own, so that no bot's turn waits in line behind one."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ParamSpec, TypeVar

from alchemists.refusals import TooMany
from alchemists.server.thinker import Thinker

P = ParamSpec("P")
T = TypeVar("T")


class Searches:
    """One job runs at a time, once `may_start` has returned."""

    def __init__(self, seconds: float, most_waiting: int) -> None:
        self.may_start: Callable[[], Awaitable[None]] = partial(asyncio.sleep, 0)
        self._thinker = Thinker(seconds)
        self._turn = asyncio.Lock()
        self._room = most_waiting + 1

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._room:
            raise TooMany("server_busy")
        self._room -= 1
        try:
            async with self._turn:
                await self.may_start()
                found: T = await self._thinker.ponder(partial(job, *args, **kwargs))
                return found
        finally:
            self._room += 1

    def close(self) -> None:
        self._thinker.close()
