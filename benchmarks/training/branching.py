"""A decision of self-play, tried several ways in copies of the true game. They share most of their luck."""

from functools import partial

import numpy as np

from alchemists.bots.adept import Adept
from alchemists.bots.learned.evaluator import prospects_by
from alchemists.bots.playouts import finish_round, lead_in

# With two players, the share of each kind of decision that is tried out. Larger tables take longer.
SHARES = {"declare": 0.1, "order": 0.06, "publish": 0.08} | dict.fromkeys(
    ("bid", "offer", "buy", "debunk"), 0.12
)
OTHER_SHARE = 0.03
_BRANCHES = 4
# A candidate that is worth so many points less is tried e times more rarely, and not at all beyond the reach.
_TEMPERATURE, _REACH = 0.8, 3.0


class Seats(Adept):
    """Each seat's own bot, as the one stand-in that a playout takes."""

    def __init__(self, bots):
        super().__init__(0)
        self._bots = bots

    def plan(self, view):
        return self._bots[view.seat].plan(view)


class Branching:
    """`bots` finish the round. `judged(view)` gives the adept as whom a search from that view evaluates."""

    def __init__(self, game, bots, model, judged, rng):
        self._game, self._seats, self._judged, self._rng = game, Seats(bots), judged, rng
        self._evaluator = partial(prospects_by, model)

    def __call__(self, view, menu, worths):
        """Some rows of the menu, each with the lead that followed it. Mostly none."""
        if self._rng.random() > SHARES.get(view.question.kind, OTHER_SHARE) * (2 / len(view.players)) ** 2:
            return {}
        noise = np.random.default_rng(self._rng.getrandbits(64)).gumbel(size=len(worths))
        drawn = np.argsort(-(worths / _TEMPERATURE + noise)).tolist()
        rows = [row for row in drawn if worths[row] > worths.max() - _REACH][:_BRANCHES]
        if len(rows) < 2:
            return {}
        adept = self._judged(view)
        ends = [finish_round(self._game, view, menu.moves(row), self._seats)[0] for row in rows]
        return {row: lead_in(end, view, adept, self._evaluator) for row, end in zip(rows, ends, strict=True)}
