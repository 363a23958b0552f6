"""What a bot is, and the simplest one."""

from __future__ import annotations

from random import Random
from typing import Protocol

from alchemists.game import IllegalMove, Move, View


class Bot(Protocol):
    """Built as `Class(seed=N)`. It is asked only when its seat is to act."""

    def choose(self, view: View) -> Move: ...


class RandomBot:
    """Any legal move, each as likely as the others."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        return self._random.choice(legal_moves(view))


def legal_moves(view: View) -> tuple[Move, ...]:
    if not view.moves:
        raise IllegalMove("game_over" if view.is_over else "not_your_turn")
    return view.moves
