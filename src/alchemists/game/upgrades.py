"""One small function per version of the save format: each turns a saved state into the next version's.

They work on plain JSON and name their own values, so that later changes to the game leave them as they are.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Saved = dict[str, Any]
Upgrade = Callable[[Saved], Saved]

STAND_INS_OF_1 = [
    {"ingredients": ["scorpion", "toad", "mushroom"], "points": 2},
    {"ingredients": ["mushroom", "fern", "bird_claw"], "points": 2},
    {"ingredients": ["bird_claw", "flower", "mandrake"], "points": 2},
    {"ingredients": ["mandrake", "raven_feather", "scorpion"], "points": 2},
    {"ingredients": ["toad", "fern", "flower", "raven_feather"], "points": 1},
]


def _name_the_content(state: Saved) -> Saved:
    return state | {"sets": ["base"], "stand_in_grants": state.get("grant_tiles") == STAND_INS_OF_1}


# The first turns version 1 into 2. Only ever append; a new field takes `lambda state: state | {"name": …}`.
UPGRADES: tuple[Upgrade, ...] = (_name_the_content,)
