"""Two choices, tried in the same sampled games until it is clear how far apart they are."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

from msgspec import Struct

from alchemists.bots.adept import Adept
from alchemists.bots.playouts import briefed, finish_round, lead_in
from alchemists.bots.sampling import possible_games
from alchemists.bots.trials import Trial, try_out
from alchemists.game import Game, Move, View
from alchemists.game.moves import Unfinished

# A smaller difference, in points, is not told from none.
NOTICEABLE = 1.0
# Nor is one of fewer standard errors than this.
SIGNIFICANT = 2.0

_FEWEST_GAMES = 8
# The search stops when a noticeable gain is this many standard errors away…
_OUT_OF_REACH = 1.3
# …or when so many games have measured the gain to within these points, or this share of it.
_ENOUGH_GAMES = 16
_CLOSE_POINTS, _CLOSE_SHARE = 0.35, 0.1
# A few games tell a spread badly, so one more is imagined, with this square of a difference.
_PRIOR_SQUARE = 4
# In points: how far the next round usually moves a gain. A noisier measure of that is believed less.
_USUAL_SEQUEL = 2.0


class Estimate(Struct, frozen=True):
    """A mean and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, values: Sequence[float], prior_square: float = 0.0) -> Estimate:
        mean = fmean(values)
        squares = sum([(value - mean) ** 2 for value in values]) + prior_square
        # Rounded, so that any machine decides alike.
        return cls(round(mean, 6), round(sqrt(squares) / len(values), 6))

    def exceeds(self, least: float) -> bool:
        """Whether it is at least so much, and no accident."""
        return self.mean >= max(least, SIGNIFICANT * self.error)


class Comparison(Struct):
    """The trials of the choice that is thought `better`, and of the `worse`, game by game."""

    better: list[Trial]
    worse: list[Trial]

    @property
    def gain(self) -> Estimate:
        """Of the lead over the rivals."""
        gaps = [one.lead - other.lead for one, other in zip(self.better, self.worse, strict=True)]
        return Estimate.of(gaps, _PRIOR_SQUARE)

    @property
    def is_clear(self) -> bool:
        return len(self.better) >= _FEWEST_GAMES and self.gain.exceeds(NOTICEABLE)

    def reversed(self) -> Comparison:
        return Comparison(self.worse, self.better)

    def is_settled(self) -> bool:
        games = len(self.better)
        if games < _FEWEST_GAMES:
            return False
        gain = self.gain
        is_measured = games >= _ENOUGH_GAMES and gain.error < max(_CLOSE_POINTS, _CLOSE_SHARE * gain.mean)
        return is_measured or gain.mean + _OUT_OF_REACH * gain.error < NOTICEABLE


def compare(
    view: View, better: tuple[Move, ...], worse: tuple[Move, ...], seed: int, playouts: int
) -> Comparison:
    """In games that no search has seen, whatever its seed: a choice picked for its luck has none here."""
    adept = briefed(Adept(seed), view)
    games = possible_games(view, adept, Random(f"fresh {seed}"))
    found = Comparison([], [])
    while len(found.better) < max(playouts // 2, _FEWEST_GAMES) and not found.is_settled():
        game = next(games)
        found.better.append(try_out(game, view, better, adept))
        found.worse.append(try_out(game, view, worse, adept))
    return found


def sequel(view: View, better: tuple[Move, ...], worse: tuple[Move, ...], seed: int, playouts: int) -> float:
    """What the next round adds to the gain, beyond what the evaluator foresees at the end of this one."""
    adept = briefed(Adept(seed), view)
    games = possible_games(view, adept, Random(f"sequel {seed}"))

    def surprise(game: Game, moves: tuple[Move, ...]) -> float:
        game, _ = finish_round(game, view, moves, adept)
        later, _ = finish_round(game, game.view(None), (), adept)
        return lead_in(later, view, adept) - lead_in(game, view, adept)

    gaps: list[float] = []
    for game in islice(games, max(playouts // 2, _FEWEST_GAMES)):
        gaps.append(surprise(game, better) - surprise(game, worse))
        found = Estimate.of(gaps, _PRIOR_SQUARE)
        if len(gaps) >= _FEWEST_GAMES and found.error < _CLOSE_POINTS:
            break
    return found.mean / (1 + (found.error / _USUAL_SEQUEL) ** 2)


def completed(view: View, move: Move) -> tuple[Move, ...]:
    """A move, and the adept's way to finish the action that it begins."""
    if not isinstance(move, Unfinished):
        return (move,)
    assert view.seat is not None
    adept = Adept(0)
    game = next(possible_games(view, adept, Random(0)))
    game.play(view.seat, move)
    return move, *adept.plan(game.view(view.seat))
