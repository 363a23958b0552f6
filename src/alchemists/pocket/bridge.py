"""Where web/python/tables.worker.ts meets Python. Whatever is typed `Any` here is a JavaScript object."""

import asyncio
import pickle
from collections.abc import Mapping
from typing import Any

from alchemists.pocket.host import Host
from alchemists.refusals import Unavailable, Unstored
from alchemists.tables.thinking import Matter, Thought


class _IndexedValues:
    def __init__(self, browser: Any) -> None:
        self._browser = browser

    async def read(self, first: str, last: str, *, only_last: bool = False) -> dict[str, bytes]:
        found = _unless_refused(await self._browser.read(first, last, only_last))
        return {key: value.to_bytes() for key, value in found}

    async def write(self, values: Mapping[str, bytes], expected: Mapping[str, bytes | None]) -> bool:
        return bool(_unless_refused(await self._browser.write([*values.items()], [*expected.items()])))


def _unless_refused(answer: Any) -> Any:
    match answer:
        case "full":
            raise Unstored("storage_full")
        case "blocked":
            raise Unstored("storage_blocked")
        case "newer":
            raise Unstored("storage_newer")
    return answer


class Bridge:
    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._host = Host(_IndexedValues(browser), self._ponder, browser.expectBots)
        self._tasks: set[asyncio.Task[None]] = set()

    async def send(self, method: str, path: str, query: str, headers: Any, body: Any) -> tuple[object, ...]:
        reply = await self._host.send(method, path, query, dict(map(tuple, headers)), body.to_bytes())
        return reply.status, [("Content-Type", reply.media_type), *reply.headers.items()], reply.body

    def follow(self, table_id: str, token: str, marks: bool, tell: Any) -> asyncio.Task[None]:
        async def send(message: bytes) -> None:
            tell(message.decode())

        return self._start(self._host.follow(table_id, token or None, marks, send))

    def catch_up(self) -> None:
        self._start(self._host.catch_up())

    def run_bots(self) -> None:
        self._start(self._host.run_bots())

    def _start(self, work: Any) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _ponder(self, matter: Matter) -> Thought:
        answer = await self._browser.think(pickle.dumps(matter))
        if not answer:
            # Not the bot's fault, so its turn waits rather than being forfeited.
            raise Unavailable("server_busy")
        thought: Thought = pickle.loads(answer.to_bytes())
        return thought
