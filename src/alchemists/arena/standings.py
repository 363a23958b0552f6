"""What a tournament shows: who wins, how surely, and where the points come from."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from alchemists.arena.match import Outcome
from alchemists.game.records import Score

PARTS = ("reputation", "seals", "artifacts", "grants", "gold")
_Z = NormalDist().inv_cdf(0.975)


class Standing(Struct, frozen=True):
    """One entrant's results. Both intervals are at 95%."""

    wins: float
    win_rate: float
    win_interval: tuple[float, float]
    mean_score: float
    # None after a single game.
    score_interval: tuple[float, float] | None
    # The mean of each part of the score.
    points: dict[str, float]


def standings(outcomes: Iterable[Outcome]) -> list[Standing]:
    """One per entrant, in the order given."""
    games = [list(zip(outcome.wins, outcome.scores, strict=True)) for outcome in outcomes]
    return [_standing(results) for results in zip(*games, strict=True)]


def _standing(results: tuple[tuple[float, Score], ...]) -> Standing:
    games = len(results)
    wins = sum(win for win, _ in results)
    totals = [score.total for _, score in results]
    mean = fmean(totals)
    margin = _Z * stdev(totals) / sqrt(games) if games > 1 else None
    return Standing(
        wins=wins,
        win_rate=wins / games,
        win_interval=wilson(wins, games),
        mean_score=mean,
        score_interval=None if margin is None else (mean - margin, mean + margin),
        points={part: fmean(getattr(score, part) for _, score in results) for part in PARTS},
    )


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which unlike the usual one stays honest near no wins and all."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
