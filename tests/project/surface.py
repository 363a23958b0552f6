"""All that other people's programs can see. Run as a script, it records a release:

python tests/project/surface.py COMMIT
"""

import enum
import gzip
import importlib
import inspect
import json
import sys
import tempfile
from pathlib import Path

import typer
from msgspec import Struct
from starlette.testclient import TestClient

from alchemists import Game
from alchemists.arena import env, gym_env
from alchemists.arena.observations import encode
from alchemists.cli import _commands
from alchemists.server.app import create_app
from alchemists.server.settings import Settings

FOLDER = Path(__file__).parent / "fixtures"
SAVES = Path(__file__).parents[1] / "game" / "fixtures" / "saves-1.jsonl"
PACKAGES = ("", ".game", ".bots", ".deduction", ".reader", ".reader.camera", ".arena")


def releases():
    """What each release recorded, by commit."""
    return {
        file.name.removeprefix("surface-").partition(".")[0]: json.loads(gzip.decompress(file.read_bytes()))
        for file in sorted(FOLDER.glob("surface-*.json.gz"))
    }


def names():
    modules = [importlib.import_module(f"alchemists{name}") for name in PACKAGES]
    found = {f"{each.__name__}.{name}": getattr(each, name) for each in modules for name in each.__all__}
    found["alchemists.arena.env()"] = type(env())
    found["alchemists.arena.env(version=2)"] = type(env(version=2))
    found["alchemists.arena.gym_env()"] = type(gym_env())
    return {name: _described(thing) for name, thing in found.items()}


def _described(thing):
    if not inspect.isclass(thing):
        return {"parameters": _parameters(thing)} if callable(thing) else {"value": list(thing)}
    if issubclass(thing, enum.Enum):
        return {"values": {member.name: member.value for member in thing}}
    ours = [base for base in thing.__mro__ if base.__module__.startswith("alchemists")]
    public = sorted({name for base in ours for name in vars(base) if not name.startswith("_")})
    members = {name: getattr(thing, name) for name in public}
    return {
        "parameters": _parameters(thing) if issubclass(thing, Struct) else _parameters(thing.__init__),
        "members": {name: _parameters(each) if callable(each) else None for name, each in members.items()},
        "bases": [base.__name__ for base in thing.__mro__ if base.__module__ == "builtins"],
    }


def _parameters(function):
    return [
        {"name": name, "kind": each.kind.name}
        | ({} if each.default is each.empty else _default(each.default))
        for name, each in inspect.signature(function).parameters.items()
    ]


def _default(value):
    return {"default": hex(value) if type(value) is int else repr(value)}


def commands(command=None, path="alchemists"):
    command = command or typer.main.get_command(_commands())
    found = {path: {"arguments": [], "options": {}}}
    for each in command.params:
        terms = {"required": each.required, "many": each.multiple or each.nargs != 1} | _default(each.default)
        if each.opts[0].startswith("-"):
            flags = [*each.opts, *each.secondary_opts]
            found[path]["options"] |= dict.fromkeys(flags, terms | {"switch": each.is_flag})
        else:
            found[path]["arguments"].append(terms)
    for name, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{path} {name}")
    return found


def site():
    """The description of the routes, and the one reply whose keys it leaves open."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(f"sqlite:///{Path(folder, 'site.db')}")
        with TestClient(create_app(settings)) as client:
            return {
                "openapi": client.get("/openapi.json").json(),
                "figures": client.get("/api/figures").json(),
            }


def environment():
    shapes = {}
    for players in (2, 3, 4):
        made = env(players)
        spaces = made.observation_space("player_0")
        shapes[str(players)] = {name: list(spaces[name].shape) for name in ("observation", "action_mask")}
    return {"actions": list(map(str, env().actions)), "shapes": shapes}


def positions():
    """A view and an observation at every kind of decision."""
    found = {}
    for kind, save in map(json.loads, SAVES.read_text(encoding="utf-8").splitlines()):
        game = Game.from_dict(save)
        view = game.view((game.to_act or [0])[0])
        found[kind] = {"view": view.to_dict(), "observation": [round(float(n), 6) for n in encode(view)]}
    return found


if __name__ == "__main__":
    surface = {
        "names": names(),
        "commands": commands(),
        "environment": environment(),
        "positions": positions(),
    }
    text = json.dumps(surface | site(), indent=1)
    (FOLDER / f"surface-{sys.argv[1]}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
