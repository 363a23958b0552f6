"""Play, learn and study the board game Alchemists."""

from alchemists.game import Game, IllegalMove

__all__ = ["Game", "IllegalMove"]
