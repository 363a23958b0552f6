"""A trained policy as a bot."""

from abc import ABC, abstractmethod
from typing import Any

from alchemists.arena.actions import Mask, numbering_of
from alchemists.bots.base import legal_moves
from alchemists.bots.encoding import Vector, encode
from alchemists.game import Move, View


class PolicyBot(ABC):
    """A subclass writes `act`, and is shown what `gym_env` and version 2 of `env` show."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed

    @abstractmethod
    def act(self, observation: Vector, mask: Mask) -> Any:
        """The number of an action that the mask allows: an int, NumPy's, or a tensor of one."""

    def choose(self, view: View) -> Move:
        numbering = numbering_of(view.sets)
        return numbering.move(self.act(encode(view), numbering.mask(legal_moves(view)).view(bool)))
