"""What a server does around the routes, for one browser tab: following tables, bots' turns and searches."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from alchemists.api.calls import Reply
from alchemists.api.dispatch import ROUTES, dispatch
from alchemists.bots import BOT_NAMES
from alchemists.errors import Problem
from alchemists.game import View
from alchemists.pocket.routes import Pocket, routes
from alchemists.pocket.store import KeyValues, KeyValueStore
from alchemists.refusals import error_body
from alchemists.tables.bot_turns import take_due_turn
from alchemists.tables.follower import Follower, Send
from alchemists.tables.hall import Hall
from alchemists.tables.thinking import Matter, Thought

_ROUTES = (*ROUTES, *routes)
_LOOK_AGAIN_SECONDS = 0.25
_AFTER_FAILURE_SECONDS = 2.0

P = ParamSpec("P")
T = TypeVar("T")
Ponder = Callable[[Matter], Awaitable[Thought]]


class _BetweenTurns:
    """Hints and reviews share the bots' worker, and wait while a bot has a turn to take."""

    def __init__(self, ponder: Ponder) -> None:
        self._ponder = ponder
        self.bots_rest = asyncio.Event()
        self.bots_rest.set()

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        await self.bots_rest.wait()
        found: T = (await self._ponder(partial(job, *args, **kwargs))).result()
        return found


class Host:
    """`expect_bots` is called when a table is opened at which one will have to think."""

    def __init__(self, values: KeyValues, ponder: Ponder, expect_bots: Callable[[], object]) -> None:
        self.hall = Hall(KeyValueStore(values))
        self._searches = _BetweenTurns(ponder)
        self._services = Pocket(self.hall, BOT_NAMES, searches=self._searches, values=values)
        self._ponder = ponder
        self._expect_bots = expect_bots
        self._changed = asyncio.Event()
        self.hall.on_commit = lambda _: self._changed.set()

    async def send(
        self, method: str, path: str, query: str, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        return await dispatch(self._services, method, path, query, None, body, headers, _ROUTES)

    async def follow(self, table_id: str, token: str | None, marks: bool, send: Send) -> None:
        """Sends what the live socket would, until it is cancelled or has sent a refusal."""
        try:
            follower = Follower(self.hall, table_id, token, marks=marks, extras=True)
            table = await self.hall.get(table_id)
            # It may have come in a file, with a bot to move.
            self._changed.set()
            if not table.is_over and any(seat.played_by for seat in table.setup.seats):
                self._expect_bots()
            await follower.run(send)
        except Problem as problem:
            await send(error_body(problem))

    async def catch_up(self) -> None:
        """Another tab has written, or may have."""
        self._changed.set()
        for table_id in self.hall.watched:
            with suppress(Problem):
                for seat in range(len((await self.hall.get(table_id)).setup.seats)):
                    self.hall.marked(table_id, seat)

    async def run_bots(self) -> None:
        """Two tabs may both think about one turn. The table takes the first answer, and ignores the other."""
        while True:
            self._changed.clear()
            try:
                if await take_due_turn(self.hall, self._think):
                    continue
                pause = _LOOK_AGAIN_SECONDS if await self.hall.store.due_for_bots(math.inf, 1) else None
            except Problem:
                pause = _AFTER_FAILURE_SECONDS
            self._searches.bots_rest.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), pause)

    async def _think(self, bot: str, seed: int, view: View) -> str:
        self._searches.bots_rest.clear()
        return str((await self._ponder((bot, seed, view))).result())
