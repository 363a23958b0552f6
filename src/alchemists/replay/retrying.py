"""A position of a finished game, to be played on by someone who has seen its secrets by now."""

from __future__ import annotations

from random import Random
from typing import Any

from alchemists.game import View
from alchemists.replay.game_file import distrusted


def dealt_anew(view: View, seed: int) -> dict[str, Any]:
    """The save of a game that fits the view. It needs NumPy.

    The solution is drawn as a bot would believe in it, so the rivals' theories still mean something.
    """
    from alchemists.bots.adept import Adept
    from alchemists.bots.sampling import possible_games

    with distrusted():
        return next(possible_games(view, Adept(seed), Random(seed))).to_dict()
