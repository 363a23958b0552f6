"""A bot thinking right here: in a server's helper process, or in a program that has no other."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from alchemists.bots import Bot, named_bot
from alchemists.errors import Problem
from alchemists.game import View
from alchemists.tables.bot_turns import NoAnswer

# A bot's full name, a seed and a view; or a search for a hint, a review or a retry. Either can be pickled.
Matter = tuple[str, int, View] | Callable[[], object]


class Thought(NamedTuple):
    """What comes back from where bots think."""

    found: Any = None
    failure: str = ""
    refusal: Problem | None = None

    def result(self) -> Any:
        if self.refusal:
            raise self.refusal
        if self.failure:
            raise NoAnswer(self.failure)
        return self.found


class Mind:
    """The same bot and seed as last time reach the same object, which may have planned ahead."""

    def __init__(self, build: Callable[[str, int], Bot] = named_bot) -> None:
        # The rivals' boards tell apart the tables of a day's deal, whose bots share one seed.
        self._last_bot = lru_cache(maxsize=1)(lambda bot, seed, _rivals: build(bot, seed))

    def ponder(self, matter: Matter) -> Thought:
        try:
            if callable(matter):
                return Thought(matter())
            bot, seed, view = matter
            rivals = tuple(board for seat, board in enumerate(view.players) if seat != view.seat)
            return Thought(str(self._last_bot(bot, seed, rivals).choose(view)))
        except Exception as error:
            if isinstance(error, Problem) and callable(matter):
                return Thought(refusal=error)
            frames = "".join(traceback.format_tb(error.__traceback__))
            return Thought(failure=f"{type(error).__name__}\n{frames}")

    def choose(self, bot: str, seed: int, view: View) -> str:
        return str(self.ponder((bot, seed, view)).result())

    async def think(self, bot: str, seed: int, view: View) -> str:
        return self.choose(bot, seed, view)
