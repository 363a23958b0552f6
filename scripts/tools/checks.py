"""Everything that must pass. All of it runs, so that one run shows every failure."""

import os
import subprocess
import time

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
_PYTEST = ["-m", "pytest", "--numprocesses", "2", "--dist", "loadfile", "--no-loadscope-reorder"]
# Two workers fill two cores; a pool of threads in each would only get in the way.
_SETTINGS = {"PYTHONUTF8": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def run(pytest_arguments: list[str]) -> int:
    settings = os.environ | _SETTINGS
    # The tests start Python often, and each start would compile the project again.
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    if browser := chromium.find_or_install():
        settings["CHROMIUM"] = browser
    if pytest_arguments:
        return _call([*_PYTEST, *pytest_arguments], settings)
    failed, report = [], []
    for name, arguments in (STATIC_CHECKS | {"Vitest": _VITEST, "pytest": _PYTEST}).items():
        setup.say(f"\n== {name}")
        started = time.monotonic()
        if _call(arguments, settings):
            failed.append(name)
        report.append(f"{name} {time.monotonic() - started:.0f} s")
    setup.say(f"\nTook: {', '.join(report)}")
    setup.say(f"FAILED: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _call(arguments: list[str], settings: dict[str, str]) -> int:
    try:
        return subprocess.call([setup.PYTHON, *arguments], cwd=setup.ROOT, env=settings)
    except KeyboardInterrupt:
        raise SystemExit(130) from None
