"""A low-priority process in which bots think, one at a time. It never sees a running game's secrets."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

import psutil

from alchemists.game import View
from alchemists.server.bot_clock import BotClock
from alchemists.server.bot_names import build_bot
from alchemists.tables.bot_turns import NoAnswer, TookTooLong
from alchemists.tables.thinking import Matter, Mind, Thought

_START_SECONDS = 120
_GLANCE_SECONDS = 0.1
_BELOW_NORMAL_PRIORITY = 0x4000


class Thinker:
    """Not a ProcessPoolExecutor, where one crash fails every waiting job and a hung one cannot be ended."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._waiter = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._closed = False

    async def choose(self, bot: str, seed: int, view: View) -> str:
        return str(await self.ponder((bot, seed, view)))

    async def ponder(self, matter: Matter) -> Any:
        return (await asyncio.wrap_future(self._waiter.submit(self._ask, matter))).result()

    def _ask(self, matter: Matter) -> Thought:
        try:
            process = self._process if self._process and self._process.is_alive() else self._start()
            clock = BotClock(psutil.Process(process.pid), self._seconds)
            self._pipe.send(matter)
            while not self._pipe.poll(_GLANCE_SECONDS):
                if clock.has_run_out() and not self._pipe.poll():
                    self._end()
                    raise TookTooLong(f"no answer in {self._seconds} s")
            thought: Thought = self._pipe.recv()
        except (EOFError, OSError, psutil.Error):
            self._end()
            raise NoAnswer("its process ended") from None
        return thought

    def _start(self) -> BaseProcess:
        self._end()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_think, args=[theirs], daemon=True)
            process.start()
        self._process = process
        if self._closed or not self._pipe.poll(_START_SECONDS):
            raise EOFError
        self._pipe.recv()
        return process

    def _end(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        self._waiter.shutdown(cancel_futures=True)
        self._end()


def _think(pipe: Any) -> None:
    # Ctrl+C reaches the whole terminal, and is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    mind = Mind(build_bot)
    _lower_priority()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            pipe.send(mind.ponder(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        # -1 is the handle of the current process.
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(10)
