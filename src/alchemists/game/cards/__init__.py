"""The artifacts, by level. Declaring one puts it into the game."""

from alchemists.game.cards import level_1, level_2, level_3
from alchemists.game.hooks import ARTIFACTS

__all__ = ["ARTIFACTS", "level_1", "level_2", "level_3"]
