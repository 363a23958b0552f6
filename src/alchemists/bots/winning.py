"""Each seat's chance of winning, for one who sees the solution and all hands, but not the decks' order."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean

from alchemists.bots.adept import Adept
from alchemists.bots.belief import certainty
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.playouts import finish_round
from alchemists.game import Game
from alchemists.game.state import State

_PLAYOUTS = 4
# By round: so many points of a forecast make a win e times likelier. Fitted by `benchmarks/review.py`.
SPREADS = (6.5, 8.5, 5.5, 4.0, 2.5, 1.25)


def win_chances(state: State) -> list[float]:
    if winners := Game(state.copy()).winners:
        return [(seat in winners) / len(winners) for seat in range(len(state.players))]
    return chances_from(forecasts(state), SPREADS[state.round - 1])


def forecasts(state: State) -> list[list[float]]:
    """Per playout to the round's end, each seat's final score but for a constant."""
    adept, truth, rng = Adept(0), certainty(state.solution), Random(0)
    found = []
    for _ in range(_PLAYOUTS):
        game = _reshuffled(state, rng)
        game, _ = finish_round(game, game.view(None), (), adept)
        if scores := game.scores:
            found.append(list(map(float, scores)))
        else:
            views = map(game.view, range(len(state.players)))
            found.append([learned_prospects(adept.outlook(view), truth) for view in views])
    return found


def chances_from(playouts: Sequence[Sequence[float]], spread: float) -> list[float]:
    shares = []
    for scores in playouts:
        odds = [exp((score - max(scores)) / spread) for score in scores]
        shares.append([each / sum(odds) for each in odds])
    return list(map(fmean, zip(*shares, strict=True)))


def _reshuffled(state: State, rng: Random) -> Game:
    twin = state.copy()
    twin.key = rng.randbytes(16)
    twin.ingredient_deck = tuple(rng.sample(sorted(state.ingredient_deck), len(state.ingredient_deck)))
    twin.favor_deck = tuple(rng.sample(sorted(state.favor_deck), len(state.favor_deck)))
    return Game(twin)
