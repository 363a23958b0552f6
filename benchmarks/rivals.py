"""Opponents to tune and measure the bots against, which the game itself does not offer."""

import importlib
import io
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import get_type_hints
from zipfile import ZipFile

import msgspec
from msgspec.structs import replace

from alchemists.bots.adept import Adept
from alchemists.bots.weights import Weights
from alchemists.game.components import Favor, Space
from alchemists.game.moves import Place, Publish
from alchemists.game.notation import parse_move
from alchemists.game.questions import SealQuestion

ROOT = Path(__file__).parent.parent
RELEASE = "f267803"
# The commit of the first adept, found by its subject.
FIRST_ADEPT = ":/^Add the adept and the novice"


class Bluffer(Adept):
    """Plays like the adept, but publishes in every round, at random and under a random seal."""

    def plan(self, view):
        if Place(Space.PUBLISH) in view.moves and not view.players[view.seat].declared:
            return (Place(Space.PUBLISH),)
        if theories := [move for move in view.moves if isinstance(move, Publish)]:
            return (self.dice(view).choice(theories),)
        if isinstance(view.question, SealQuestion):
            return (self.dice(view).choice(view.moves),)
        return super().plan(view)


class Abstainer(Adept):
    """The adept, except that it never plays a Publisher, and starts with any other favor instead."""

    def __init__(self, seed=None):
        super().__init__(seed, Weights(keep_publisher=0))

    def outlook(self, view):
        favors = tuple(favor for favor in view.hand.favors if favor is not Favor.PUBLISHER)
        return super().outlook(replace(view, hand=replace(view.hand, favors=favors)))


class Earlier:
    """A bot of a git revision. It runs on that revision's whole package, and gets its kind of view.

    `budget` is a magister's `seconds` or `playouts`. As an entrant: `partial(Earlier, RELEASE, "adept")`.
    """

    def __init__(self, revision, name, seed=None, **budget):
        self._revision = load_revision(revision)
        self._bot = self._revision.make_bot(name, seed, **budget)

    def choose(self, view):
        return parse_move(str(self._bot.choose(self._revision.translate(view))))

    def plan(self, view):
        return [parse_move(str(move)) for move in self._bot.plan(self._revision.translate(view))]


class Revision:
    """An earlier package, imported beside today's under another name."""

    def __init__(self, commit):
        self._package = package = f"alchemists_{commit}"
        # It lasts as long as the revision, whose modules may import others later.
        self._folder = tempfile.TemporaryDirectory()
        ZipFile(io.BytesIO(git("archive", "--format=zip", f"{commit}:src/alchemists"))).extractall(
            root := Path(self._folder.name, package)
        )
        for file in root.rglob("*.py"):
            source = re.sub(r"\b(from|import) alchemists\b", rf"\1 {package}", file.read_text("utf-8"))
            file.write_text(source, "utf-8")
        sys.path.append(self._folder.name)
        self.make_bot = self.module("bots").make_bot
        self._view = self.module("game").View
        self._types = get_type_hints(self._view)
        notebook = self.module("deduction").Notebook
        read_fact = cache(lambda line: notebook.parse(line).facts[0])
        read_move = cache(self.module("game.notation").parse_move)
        self._readers = {"moves": read_move, "facts": read_fact, "public_facts": read_fact}
        self._step = cache(self._translate_step)

    def module(self, name):
        return importlib.import_module(f"{self._package}.{name}")

    def translate(self, view):
        """Through JSON, whose fields only ever grow. A search also needs the steps, which are not in it."""
        given, fields = view.to_dict(), {"_steps": tuple(map(self._step, view._steps))}
        for name in self._types.keys() - fields.keys():
            if read := self._readers.get(name):
                fields[name] = tuple(map(read, given[name]))
            else:
                fields[name] = msgspec.convert(given[name], self._types[name])
        return self._view(**fields)

    def _translate_step(self, step):
        kind = type(step)
        theirs = getattr(self.module(kind.__module__.removeprefix("alchemists.")), kind.__name__)
        return msgspec.convert(msgspec.to_builtins(step), theirs)


@cache
def load_revision(revision):
    return _load_commit(git("rev-parse", "--short", revision).decode().strip())


_load_commit = cache(Revision)


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True).stdout
