"""Everything that must pass. All of it runs, so that one run shows every failure."""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tools import chromium, client, setup

_NPM = [client.__file__, "run", "--silent"]
STATIC_CHECKS = {
    "ruff": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "Biome": [*_NPM, "lint"],
    "import rules": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "mypy": ["-m", "mypy"],
    "wire types": [*_NPM, "types"],
    "tsc": [*_NPM, "check"],
    "client import rules": [*_NPM, "imports"],
}
_VITEST = [*_NPM, "test"]
# A file's tests stay together, because they share a browser or a database. Files go in their own order:
# by their number of tests, the whole games would come last and leave a core idle.
# Three workers keep two cores busy, since a browser's test often waits for a frame or a timer.
_PYTEST = ["-m", "pytest", "--numprocesses", "3", "--dist", "loadfile", "--no-loadscope-reorder"]
# A pool of threads in each worker would only get in the way.
_SETTINGS = {"PYTHONUTF8": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class _Outcome(NamedTuple):
    name: str
    failed: bool
    seconds: float


def run(pytest_arguments: list[str]) -> int:
    settings = os.environ | _SETTINGS
    # The tests start Python often, and each start would compile the project again.
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    if browser := chromium.find_or_install():
        settings["CHROMIUM"] = browser
    try:
        if pytest_arguments:
            return subprocess.call([setup.PYTHON, *_PYTEST, *pytest_arguments], cwd=setup.ROOT, env=settings)
        outcomes = _check_all(settings)
    except KeyboardInterrupt:
        return 130
    setup.say(f"\nTook: {', '.join(f'{each.name} {each.seconds:.0f} s' for each in outcomes)}")
    failed = [each.name for each in outcomes if each.failed]
    setup.say(f"FAILED: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _check_all(settings: dict[str, str]) -> list[_Outcome]:
    """Most checks use one core, so they take their turns beside pytest."""
    beside = ThreadPoolExecutor(1)
    try:
        others = [
            beside.submit(_check, name, arguments, settings, live=False)
            for name, arguments in (STATIC_CHECKS | {"Vitest": _VITEST}).items()
        ]
        tests = _check("pytest", _PYTEST, settings, live=True)
        return [*(each.result() for each in others), tests]
    finally:
        beside.shutdown(cancel_futures=True)


def _check(name: str, arguments: list[str], settings: dict[str, str], live: bool) -> _Outcome:
    """Unless it is `live`, what it prints comes in one piece at its end."""
    started = time.monotonic()
    ran = subprocess.run(
        [setup.PYTHON, *arguments],
        cwd=setup.ROOT,
        env=settings,
        stdout=None if live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if not live:
        setup.say(f"\n== {name}\n{ran.stdout}".rstrip())
    return _Outcome(name, ran.returncode != 0, time.monotonic() - started)
