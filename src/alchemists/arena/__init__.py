"""Tournaments between bots, and environments to train them in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from alchemists.arena.match import BotFailure, Entrant, Outcome
from alchemists.arena.policy import PolicyBot
from alchemists.arena.standings import Standing, standings
from alchemists.arena.tournament import tournament
from alchemists.arena.vectors import named_parts
from alchemists.bots.slices import SLICES
from alchemists.errors import Problem, excerpt

if TYPE_CHECKING:
    from alchemists.arena.environment import Environment
    from alchemists.arena.one_seat import SeatEnvironment

__all__ = [
    "SLICES",
    "BotFailure",
    "Outcome",
    "PolicyBot",
    "Standing",
    "env",
    "gym_env",
    "named_parts",
    "standings",
    "tournament",
]


def env(
    players: int = 2,
    variant: str = "apprentice",
    render_mode: str | None = None,
    *,
    promos: Sequence[str] = (),
    version: int = 1,
    reward: str = "win",
) -> "Environment":
    """The game as a PettingZoo AEC environment. Version 2 is faster, and observes more, in one size."""
    if version not in (1, 2):
        raise Problem("arena_version", version=excerpt(repr(version)))
    with _needing_extra():
        from alchemists.arena.environment import Environment, EnvironmentV2
    kind = Environment if version == 1 else EnvironmentV2
    return kind(players, variant, render_mode, promos=promos, reward=reward)


def gym_env(
    opponents: Sequence[Entrant] = ("adept",),
    variant: str = "apprentice",
    reward: str = "win",
    *,
    promos: Sequence[str] = (),
    render_mode: str | None = None,
) -> "SeatEnvironment":
    """One seat against bots, as a Gymnasium environment with the observations and actions of version 2."""
    with _needing_extra():
        from alchemists.arena.one_seat import SeatEnvironment
    return SeatEnvironment(opponents, variant, reward, promos=promos, render_mode=render_mode)


@contextmanager
def _needing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise Problem("extra_needed", extra="rl") from error
