"""A bot thinking right here: in a server's helper process, or in a program that has no other."""

import traceback
from collections.abc import Callable
from functools import lru_cache

from alchemists.bots import Bot, make_bot
from alchemists.game import View
from alchemists.tables.bot_turns import NoAnswer


class Mind:
    """The same bot and seed as last time reach the same object, which may have planned ahead."""

    def __init__(self, build: Callable[[str, int], Bot] = make_bot) -> None:
        self._last_bot = lru_cache(maxsize=1)(build)

    def choose(self, bot: str, seed: int, view: View) -> str:
        try:
            return str(self._last_bot(bot, seed).choose(view))
        except Exception as error:
            frames = "".join(traceback.format_tb(error.__traceback__))
            raise NoAnswer(f"{type(error).__name__}\n{frames}") from None

    async def think(self, bot: str, seed: int, view: View) -> str:
        return self.choose(bot, seed, view)
