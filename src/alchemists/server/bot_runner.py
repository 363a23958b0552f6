"""Finds the tables that wait for a bot, has the bot think, and submits its move like anyone else's."""

import asyncio
import itertools
import time
from contextlib import suppress
from functools import partial

from alchemists.errors import Problem
from alchemists.server.refusals import Unavailable, log, log_failure
from alchemists.server.settings import Settings
from alchemists.server.storage import tables as store
from alchemists.server.thinker import NoAnswer, Thinker, TookTooLong
from alchemists.tables import play
from alchemists.tables.hall import Hall
from alchemists.tables.model import Table
from alchemists.tables.tokens import derive_number

SWEEP_SECONDS = 1.0
# Only saves work: if two processes think for one seat, the second move is refused.
LEASE_SECONDS = 5.0
_DAMAGED_SECONDS = 600
_TRIES = 2
_PLANNED = ("declare", "sell_mix", "exhibit_mix", "seal")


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

    def _offer(self, table: Table) -> None:
        """A full queue loses nothing: the table's lease runs out, and a sweep finds it."""
        unwatched = not table.people
        most = self._settings.limits.bots_waiting
        if table.bots_to_act and len(self._taken) < (most // 2 + 1 if unwatched else most):
            self._take(table.id, unwatched)

    def _take(self, table_id: str, unwatched: bool) -> None:
        if table_id not in self._taken:
            self._taken.add(table_id)
            self._queue.put_nowait((unwatched, next(self._tickets), table_id))

    async def _sweep(self) -> None:
        database = self._hall.database
        while True:
            with suppress(Unavailable):
                room = max(0, self._settings.limits.bots_waiting - len(self._taken))
                now = time.time()
                due = await database.read(store.due_for_bots, now, room + len(self._taken))
                if due := [table_id for table_id in due if table_id not in self._taken][:room]:
                    for table_id in await database.write(store.lease, due, now, now + LEASE_SECONDS):
                        self._take(table_id, unwatched=False)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _work(self, idle: asyncio.LifoQueue[Thinker]) -> None:
        while True:
            *_, table_id = await self._queue.get()
            thinker, table = idle.get_nowait(), None
            try:
                table = await self._move(table_id, thinker)
            except Unavailable:
                pass
            except Exception as error:
                log_failure(f"Bots cannot move at table {table_id[:4]}…", error)
                with suppress(Unavailable):
                    later = time.time() + _DAMAGED_SECONDS
                    await self._hall.database.write(store.lease, [table_id], later, later)
            finally:
                idle.put_nowait(thinker)
                self._taken.discard(table_id)
            if table:
                self._offer(self._hall.newest(table))

    async def _move(self, table_id: str, thinker: Thinker) -> Table:
        table = await self._hall.get(table_id)
        if not table.bots_to_act:
            return table
        seat = table.bots_to_act[0]
        # The same again after an undo, so that taking a move back does not reroll the bot.
        seed = derive_number(table.setup.salt, "bot", seat, table.progress.moves_made)
        while True:
            move = await self._think(table, seat, thinker, seed)
            answer = partial(play.bot_answers, seat=seat, decision=table.decision(seat), move=move)
            table = await self._hall.change(table_id, answer)
            # The rest of a declaration or a sale is already planned, so it keeps its turn.
            question = table.view(seat).question if seat in table.bots_to_act else None
            if move is None or question is None or question.kind not in _PLANNED:
                return table

    async def _think(self, table: Table, seat: int, thinker: Thinker, seed: int) -> str | None:
        bot = table.setup.seats[seat].played_by
        assert bot is not None
        view = table.view(seat)
        for attempt in range(_TRIES):
            try:
                move = await thinker.choose(self._settings.own_bots.get(bot, bot), seed + attempt, view)
                return play.legal_notation(view, move)
            except Problem:
                log.warning("The bot %s chose an illegal move.", bot)
            except NoAnswer as failure:
                log.warning("The bot %s failed: %s", bot, failure)
                if isinstance(failure, TookTooLong):
                    break
        return None
