"""Slow work, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from alchemists.refusals import TooMany

P = ParamSpec("P")
T = TypeVar("T")


class InThreads:
    """For jobs that are brief, and that no player should be refused."""

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.to_thread(job, *args, **kwargs)


class WorkQueue:
    """One job runs at a time, so a queue takes at most one core and one job's memory."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._room = most_waiting + 1

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._room:
            raise TooMany("server_busy")
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(partial(job, *args, **kwargs)))
        finally:
            self._room += 1

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
