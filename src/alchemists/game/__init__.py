"""The rules of the game."""

from alchemists.game.events import Event
from alchemists.game.game import Game, Played
from alchemists.game.moves import IllegalMove, Move
from alchemists.game.view import View

__all__ = ["Event", "Game", "IllegalMove", "Move", "Played", "View"]
