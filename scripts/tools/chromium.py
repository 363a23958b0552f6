"""Finds a Chromium for the browser tests, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import setup

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_ON_MACOS = [f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Chromium", "Google Chrome")]
_ON_WINDOWS = [
    str(Path(os.environ[folder], program))
    for program in ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
    for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    if folder in os.environ
]
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_or_install() -> str | None:
    if found := os.environ.get("CHROMIUM") or _find():
        return found
    setup.say("Installing Chromium for the browser tests...")
    for commands in _installers():
        if all(subprocess.call(command) == 0 for command in commands) and (found := _find()):
            return found
    setup.say("Chromium could not be installed. Install it or Chrome, or name its program in CHROMIUM.")
    return None


def _find() -> str | None:
    return next(filter(None, map(shutil.which, [*_NAMES, *_ON_MACOS, *_ON_WINDOWS])), None) or _playwrights()


def _playwrights() -> str | None:
    answer = subprocess.run(
        [setup.PYTHON, "-X", "utf8", "-c", _ASK_PLAYWRIGHT], capture_output=True, check=False
    )
    return shutil.which(answer.stdout.decode().strip())


def _installers() -> list[list[list[str]]]:
    download = [[str(setup.PYTHON), "-m", "playwright", "install", "--no-shell", "chromium"]]
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        # In a bare container, Playwright's own build would lack the system's libraries.
        return [
            [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", "chromium"]],
            download,
        ]
    return [download]
