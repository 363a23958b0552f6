"""What a bot is, and the simplest one."""

from __future__ import annotations

from random import Random
from typing import Protocol

from alchemists.game import Move, View


class Bot(Protocol):
    """Built as `Class(seed=N)`. It is asked only when its seat is to act."""

    def choose(self, view: View) -> Move: ...


class RandomBot:
    """Any legal move, each as likely as the others."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        return self._random.choice(view.moves)
