"""A bot's time for one move. What it computes or sleeps counts, but not its wait for a busy processor."""

import sys
import time

import psutil

# Where the system does not tell a sleeper from one that waits its turn, this ends a bot that hangs.
_LONGEST_WAIT = 600
_BUSY_PERCENT = 80


class BotClock:
    def __init__(self, process: psutil.Process, seconds: float) -> None:
        self._process, self._left = process, seconds
        self._wall, self._cpu = time.monotonic(), self._cpu_seconds()
        self._deadline = self._wall + seconds + _LONGEST_WAIT

    def has_run_out(self) -> bool:
        """Ask often: the time since the last call is judged by what the process does now."""
        wall, cpu = time.monotonic(), self._cpu_seconds()
        self._left -= cpu - self._cpu if self._may_be_held_up() else wall - self._wall
        self._wall, self._cpu = wall, cpu
        return self._left <= 0 or wall > self._deadline

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    def _may_be_held_up(self) -> bool:
        if sys.platform == "linux":
            return self._process.status() != psutil.STATUS_SLEEPING
        # Windows and macOS call a sleeping process running too.
        return psutil.cpu_percent() > _BUSY_PERCENT
