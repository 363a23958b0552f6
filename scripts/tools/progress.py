"""Shows a set-up as a few numbered steps. What its programs print is shown only if they fail."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

_TICK_SECONDS = 1
_TICKS_PER_DOT = 3


class Failed(Exception):
    def __init__(self, output: str) -> None:
        self.output = output


class Steps:
    def __init__(self, count: int) -> None:
        self._count = count
        self._number = self._ticks = self._width = 0
        self._title = ""
        self._started = 0.0
        self._in_terminal = sys.stderr.isatty()

    @contextmanager
    def step(self, title: str) -> Iterator[None]:
        self._number += 1
        self._title = f"[{self._number}/{self._count}] {title}..."
        self._started, self._width = time.monotonic(), 0
        _write(self._title)
        ending = "stopped"
        try:
            yield
            ending = "done"
        finally:
            if self._in_terminal:
                self._redraw(ending)
            _write("\n" if self._in_terminal else f" {ending} ({self._seconds()} s)\n")

    def run(self, command: Sequence[str | Path], status: Callable[[str], str] = lambda _: "") -> None:
        """`status` puts in a few words how far the command has come, by what it has printed."""
        own = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        own |= {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            log = Path(folder, "output.txt")

            def output() -> str:
                return log.read_text(encoding="utf-8", errors="replace")

            with (
                log.open("wb") as file,
                subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, env=own
                ) as child,
            ):
                while child.returncode is None:
                    try:
                        child.wait(_TICK_SECONDS)
                    except subprocess.TimeoutExpired:
                        self._tick(status(output()))
            if child.returncode:
                raise Failed(output())

    def _tick(self, status: str) -> None:
        self._ticks += 1
        if self._in_terminal:
            self._redraw(status)
        elif self._ticks % _TICKS_PER_DOT == 0:
            _write(".")

    def _redraw(self, status: str) -> None:
        line = " ".join(filter(None, [self._title, status, f"({self._seconds()} s)"]))
        # By spaces, because Windows' old console knows no code that clears a line.
        _write("\r" + line.ljust(self._width))
        self._width = len(line)

    def _seconds(self) -> int:
        return round(time.monotonic() - self._started)


def _write(text: str) -> None:
    # To standard error, so that a first `scripts/play deduce --json` still prints only JSON.
    print(text, end="", file=sys.stderr, flush=True)
