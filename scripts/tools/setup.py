"""Keeps a private Python environment and the built client up to date, inside the project's folder."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from tools import causes, client
from tools.progress import Failed, Steps

ROOT = Path(__file__).resolve().parents[2]
HOME = ROOT / ".venv-scripts"
PYTHON = HOME / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_MADE_WITH = HOME / "made-with.txt"
_OUTER_PIP = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
# The last lock installed. That of the tests includes that of the game.
_INSTALLED = HOME / "installed.txt"
_THIS_PYTHON = f"{sys.implementation.cache_tag} {sysconfig.get_platform()}"
# Where it has no wheel, all else is installed, and the camera says why it is missing.
_ONLY_FOR_THE_CAMERA = "opencv-python-headless"


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def prepare(needs: str) -> None:
    """Does only what is missing or out of date, so a second run is quick and needs no network."""
    lock = ROOT / "requirements" / f"{needs}.txt"

    def has_packages() -> bool:
        return _has_environment() and _pins(lock) <= _pins(_INSTALLED)

    def has_client() -> bool:
        return client.is_built(ROOT) and (needs == "play" or client.has_packages(ROOT))

    try:
        if has_packages() and has_client():
            return
        with _alone():
            todo = {
                "Preparing Python": None if _has_environment() else _make_environment,
                "Installing Python packages": None if has_packages() else partial(_install, lock),
                "Building the browser client": None if has_client() else _build_client,
            }
            _work_through({title: work for title, work in todo.items() if work})
    except Failed as failure:
        say(f"\n{failure.output.strip()}\n")
        sys.exit(f"Alchemists could not be set up. {causes.explain(failure.output)}")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Alchemists cannot set itself up in {ROOT} ({error}). Copy it to a folder of your own.")
    except KeyboardInterrupt:
        say("Stopped. The next run goes on from here.")
        sys.exit(130)


def become(arguments: list[str]) -> NoReturn:
    """Hands over to the environment's Python, signals and exit status included."""
    command = [str(PYTHON), "-P", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl+C reaches both processes, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _work_through(todo: dict[str, Callable[[Steps], None]]) -> None:
    if not _has_environment():
        say("Setting up Alchemists. This takes a minute or two, once, and needs the internet.")
    steps = Steps(len(todo))
    for title, work in todo.items():
        with steps.step(title):
            work(steps)


@contextmanager
def _alone() -> Iterator[None]:
    """Makes a second run wait. SQLite's is the one lock in the standard library that works everywhere."""
    with closing(sqlite3.connect(ROOT / ".venv-scripts.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _has_environment() -> bool:
    return PYTHON.exists() and _MADE_WITH.is_file() and _MADE_WITH.read_text(encoding="utf-8") == _THIS_PYTHON


def _make_environment(steps: Steps) -> None:
    # Debian and Ubuntu ship ensurepip apart. Without it, the system's own pip can fill the environment.
    with_pip = find_spec("ensurepip") is not None
    if not with_pip and not find_spec("pip"):
        sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
    venv.create(HOME, clear=True, symlinks=sys.platform != "win32")
    steps.run([PYTHON, "-m", "ensurepip"] if with_pip else [*_OUTER_PIP, "install", "pip"])
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(HOME)}))
    # Relative, because Python on Windows misreads a .pth file with Polish letters, and folders get moved.
    (packages / "alchemists.pth").write_text(os.path.relpath(ROOT / "src", packages), encoding="utf-8")
    _MADE_WITH.write_text(_THIS_PYTHON, encoding="utf-8")


def _pins(lock: Path) -> set[str]:
    lines = lock.read_text(encoding="utf-8").splitlines() if lock.exists() else []
    return {line.partition(" ;")[0] for line in lines}


def _install(lock: Path, steps: Steps) -> None:
    _INSTALLED.unlink(missing_ok=True)
    pins = re.findall(r"^\w.*", lock.read_text(encoding="utf-8"), re.MULTILINE)
    try:
        _pip(pins, steps)
    except Failed as failure:
        if causes.without_wheel(failure.output) != _ONLY_FOR_THE_CAMERA:
            raise
        _pip([pin for pin in pins if not pin.startswith(_ONLY_FOR_THE_CAMERA)], steps)
    _INSTALLED.write_bytes(lock.read_bytes())


def _pip(pins: list[str], steps: Steps) -> None:
    def status(output: str) -> str:
        if "Installing collected" in output:
            return "unpacking"
        seen = re.findall(r"^(?:Collecting|Ignoring|Requirement already)", output, re.MULTILINE)
        return f"{len(seen)} of {len(pins)}"

    # Where there is no wheel, failing at once is kinder than compiling OpenCV or Node for an hour.
    flags = ["--only-binary=:all:", "--no-deps", "--disable-pip-version-check", "--no-user"]
    # PettingZoo declares no Python newer than its release. The lock has chosen every version already.
    flags.append("--ignore-requires-python")
    # Compiling every module takes longer than the installation, and most are never imported.
    flags.append("--no-compile")
    with tempfile.TemporaryDirectory() as folder:
        wanted = Path(folder, "pins.txt")
        wanted.write_text("\n".join(pins), encoding="utf-8")
        steps.run([PYTHON, "-m", "pip", "install", *flags, "-r", wanted], status)


def _build_client(steps: Steps) -> None:
    steps.run([PYTHON, client.__file__])
