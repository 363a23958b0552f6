"""Tournaments between bots, and an environment to train them in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from alchemists.arena.match import BotFailure, Outcome
from alchemists.arena.standings import Standing, standings
from alchemists.arena.tournament import tournament
from alchemists.errors import Problem

if TYPE_CHECKING:
    from alchemists.arena.environment import Environment

__all__ = ["BotFailure", "Outcome", "Standing", "env", "standings", "tournament"]


def env(
    players: int = 2,
    variant: str = "apprentice",
    render_mode: str | None = None,
    *,
    promos: Sequence[str] = (),
) -> "Environment":
    """The game as a PettingZoo AEC environment."""
    try:
        from alchemists.arena.environment import Environment
    except ModuleNotFoundError as error:
        raise Problem("extra_needed", extra="rl") from error
    return Environment(players, variant, render_mode, promos=promos)
