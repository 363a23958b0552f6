"""What agents trained on version 2 depend on. `fixtures/version-2.json` is its record."""

import json
from zlib import crc32

import numpy as np

from alchemists import Game
from alchemists.arena import env, named_parts
from alchemists.arena.vectors import state_of
from alchemists.bots.encoding import encode
from tests.project.surface import SAVES


def layout():
    """Per part, in order: its shape, and a checksum of its values at every kind of decision."""
    games = [Game.from_dict(json.loads(line)[1]) for line in SAVES.read_text(encoding="utf-8").splitlines()]
    observations = [encode(game.view((game.to_act or [0])[0])) for game in games]
    return {
        "actions": crc32(repr(env(version=2).actions).encode()),
        "observation": _summed_up(observations),
        "state": _summed_up(list(map(state_of, games))),
    }


def _summed_up(vectors):
    parts = named_parts(np.array(vectors))
    return [f"{name} {part.shape[1:]} {crc32(part.tobytes()):08x}" for name, part in parts.items()]
