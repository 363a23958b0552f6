"""The magister takes the adept's best few options and races them through the same made-up games."""

from __future__ import annotations

from math import inf, sqrt
from operator import itemgetter
from time import monotonic

import numpy as np

from alchemists.bots import declaring
from alchemists.bots.adept import Adept
from alchemists.bots.outlook import Option
from alchemists.bots.playouts import play_out, possible_games
from alchemists.errors import Problem
from alchemists.game import Move, View

# With room to spare below two seconds, for the playout that is under way when the time is up.
SECONDS = 1.5
# About what that time buys with two players.
USUAL_PLAYOUTS = 300

# The questions that are worth a search: their share of the budget, and how many options enter.
_SEARCHES = {
    "declare": (1.0, 7),
    "order": (0.4, 4),
    "buy": (0.3, 3),
    "publish": (0.3, 4),
    "debunk": (0.3, 3),
    "bid": (0.3, 3),
    "offer": (0.2, 3),
}
# Options that the adept puts this many points below the best are not tried.
_HOPELESS = 3.5
# The adept's own estimate counts like this many games, and is taken at this share of its size.
_PRIOR_GAMES = 3
_PRIOR_SHARE = 0.7
# An option drops out when it trails by this many standard errors.
_TRAILING = 1.3


class Magister(Adept):
    """Give `playouts` for a bot that repeats itself, or `seconds`. Either is the most for one decision."""

    def __init__(
        self, seed: int | None = None, *, playouts: int | None = None, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        if not all(0 < limit < inf for limit in (playouts, seconds) if limit is not None):
            raise Problem("bad_budget")
        self._playouts = playouts or inf
        self._seconds = seconds or (inf if playouts else SECONDS)
        self._adept = Adept(seed)

    def plan(self, view: View) -> tuple[Move, ...]:
        if len(view.moves) < 2 or not view.question or view.question.kind not in _SEARCHES:
            return super().plan(view)
        share, width = _SEARCHES[view.question.kind]
        deadline = monotonic() + self._seconds * share
        options = self.candidates(view, width)
        return self._race(view, options, self._playouts * share, deadline)

    def candidates(self, view: View, width: int) -> list[Option]:
        assert view.question
        is_declaring = view.question.kind == "declare"
        options = declaring.declare(self.outlook(view), width) if is_declaring else self.options(view)
        options.sort(key=itemgetter(0), reverse=True)
        distinct: dict[tuple[Move, ...], Option] = {}
        for option in options:
            if option[0] > options[0][0] - _HOPELESS:
                distinct.setdefault(option[1], option)
        return list(distinct.values())[:width]

    def _race(self, view: View, options: list[Option], playouts: float, deadline: float) -> tuple[Move, ...]:
        games = possible_games(view, self._adept, self.dice(view))
        leads: list[list[float]] = [[] for _ in options]
        while len(options) > 1 and playouts >= len(options):
            game, results = next(games), []
            for _, moves in options:
                if monotonic() > deadline:
                    return options[0][1]
                results.append(play_out(game, view, moves, self._adept))
            playouts -= len(options)
            leads = [[*earlier, result] for earlier, result in zip(leads, results, strict=True)]
            running = _still_running([worth for worth, _ in options], leads)
            options, leads = [options[each] for each in running], [leads[each] for each in running]
        return options[0][1]


def _still_running(priors: list[float], leads: list[list[float]]) -> list[int]:
    """The options that may yet be the best, the most promising first."""
    results = np.array(leads)
    games = results.shape[1] + _PRIOR_GAMES
    means = (results.sum(axis=1) + np.array(priors) * _PRIOR_SHARE * _PRIOR_GAMES) / games
    best, *others = np.argsort(-means.round(6), kind="stable").tolist()
    # All played the same games, so it is the spread of the differences that counts. A few tell it badly.
    squares = (results - results[best]).var(axis=1) * results.shape[1]
    errors = np.sqrt((squares + 12) / (results.shape[1] + 1)) / sqrt(games)
    return [best, *[each for each in others if means[best] - means[each] < _TRAILING * errors[each] - 0.05]]
