"""The artifacts, by level. One is dealt in the games that name a set of `content` with it."""

from alchemists.game.cards import level_1, level_2, level_3
from alchemists.game.hooks import ARTIFACTS

__all__ = ["ARTIFACTS", "level_1", "level_2", "level_3"]
