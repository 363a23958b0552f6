"""What an environment shows of its game."""

import json

from alchemists.errors import Problem, excerpt
from alchemists.game import Game


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise Problem("arena_render_mode", mode=excerpt(mode))
    return mode


def rendered(game: Game, mode: str | None) -> str | None:
    """A spectator's view, as JSON."""
    return json.dumps(game.view(None).to_dict(), indent=1) if mode else None
