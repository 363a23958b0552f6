"""Opponents to tune and measure the bots against, which the game itself does not offer."""

import importlib
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from alchemists.bots.adept import Adept
from alchemists.game.components import Space
from alchemists.game.moves import Place, Publish

ROOT = Path(__file__).parent.parent
BOTS = "src/alchemists/bots"
# The commit of the first adept, found by its subject.
FIRST_ADEPT = ":/^Add the adept and the novice"
# What earlier bots import from where it no longer is.
MOVED = {"deduction import Grade, reason": "deduction.reasoning import Grade, reason"}


class Bluffer(Adept):
    """Plays like the adept, but publishes in every round, at random and under a random seal."""

    def plan(self, view):
        if Place(Space.PUBLISH) in view.moves and not view.players[view.seat].declared:
            return (Place(Space.PUBLISH),)
        if theories := [move for move in view.moves if isinstance(move, Publish)]:
            return (self.dice(view).choice(theories),)
        if view.question.kind == "seal":
            return (self.dice(view).choice(view.moves),)
        return super().plan(view)


def earlier_adept(revision, seed=None):
    """The adept of a git revision, playing on today's engine."""
    return _earlier_bots(revision).make_bot("adept", seed)


@cache
def _earlier_bots(revision):
    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True).stdout.decode()

    revision = git("rev-parse", "--short", revision).strip()
    package = f"bots_{revision}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, package).mkdir()
        for name in git("ls-tree", "--name-only", f"{revision}:{BOTS}").split():
            source = git("show", f"{revision}:{BOTS}/{name}").replace("alchemists.bots", package)
            for old, new in MOVED.items():
                source = source.replace(old, new)
            Path(folder, package, name).write_text(source, encoding="utf-8")
        sys.path.insert(0, folder)
        try:
            return importlib.import_module(package)
        finally:
            sys.path.remove(folder)
