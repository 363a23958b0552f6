"""A file's positions are anyone's work. Playing on from one must take no longer than in a real game."""

from __future__ import annotations

import msgspec

from alchemists.errors import Problem
from alchemists.game import Game
from alchemists.replay.game_file import Frame

# No amount of a real game, and no count of its things, comes near this.
_MOST = 150


def playable(frame: Frame) -> Game:
    game = frame.game()
    # It only counts the shuffles so far.
    waiting: list[object] = [msgspec.json.decode(frame.state)["state"] | {"rolls": 0}]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting += part.values()
        elif isinstance(part, list):
            waiting += [*part, len(part)]
        elif isinstance(part, int) and abs(part) > _MOST:
            raise Problem("not_a_game_file")
    return game
