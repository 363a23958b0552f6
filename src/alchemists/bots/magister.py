"""The magister takes the prodigy's best few candidates and races them through the same sampled games."""

from __future__ import annotations

from math import fsum, inf, sqrt
from operator import attrgetter
from time import monotonic
from typing import assert_never

from msgspec import Struct

from alchemists.bots.adept import Adept, Taste
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.learned.network import Network
from alchemists.bots.outlook import Candidate
from alchemists.bots.playouts import play_out, possible_games
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import Evaluator
from alchemists.bots.weights import Weights
from alchemists.errors import Problem
from alchemists.game import Move, View
from alchemists.game import questions as asked

# With room to spare below two seconds, for the playout that is under way when the time is up.
SECONDS = 1.5
# The budget where games must repeat themselves.
USUAL_PLAYOUTS = 300

# Candidates that the policy puts this many points below the best are not tried.
_HOPELESS = 3.0
# The policy's own estimate counts like this many games. Playouts have faults that no number of them
# averages out, so it also keeps this share for good.
_PRIOR_GAMES = 3
_PRIOR_SHARE = 0.25
# The share of a question on which little depends.
MINOR = 0.1
# A candidate drops out when it trails by this many standard errors, or would gain less than this.
_TRAILING = 1.3
_NOT_WORTH_KNOWING = 0.05
# A few games tell a spread badly, so one more is imagined, with this square of a difference.
_PRIOR_SQUARE = 12


class Effort(Struct, frozen=True):
    """A question's share of the budget, and how many candidates enter its race."""

    share: float
    width: int


class Runner(Struct):
    """A candidate in a race, and the seat's lead after it in each game so far."""

    candidate: Candidate
    leads: list[float]
    # The part of the candidate's worth that is the bot's taste. No playout shows it, so it counts in full.
    liking: float = 0.0

    @property
    def mean(self) -> float:
        prior = self.candidate.worth - self.liking
        played = (fsum(self.leads) + prior * _PRIOR_GAMES) / (len(self.leads) + _PRIOR_GAMES)
        return _PRIOR_SHARE * prior + (1 - _PRIOR_SHARE) * played + self.liking

    def may_catch(self, best: Runner) -> bool:
        # Both played the same games, so it is the spread of the differences that counts.
        gaps = [own - other for own, other in zip(self.leads, best.leads, strict=True)]
        usual = fsum(gaps) / len(gaps)
        squares = fsum([(gap - usual) ** 2 for gap in gaps])
        error = sqrt((squares + _PRIOR_SQUARE) / (len(gaps) + 1)) / sqrt(len(gaps) + _PRIOR_GAMES)
        return best.mean - self.mean < _TRAILING * (1 - _PRIOR_SHARE) * error - _NOT_WORTH_KNOWING


class Magister(Prodigy):
    """Give `playouts` for a bot that repeats itself, or `seconds`. Either is the most for one decision.

    `policy` picks the candidates, `stand_in` plays every seat in a playout, and `evaluator` judges where one
    stops before the game's end. `weights` and `taste` are the magister's own, not the stand-in's.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        playouts: int | None = None,
        seconds: float | None = None,
        evaluator: Evaluator = learned_prospects,
        weights: Weights | None = None,
        taste: Taste | None = None,
        policy: Network | None = None,
        stand_in: Adept | None = None,
    ) -> None:
        super().__init__(seed, weights, taste, policy)
        if not all(0 < limit < inf for limit in (playouts, seconds) if limit is not None):
            raise Problem("bad_budget")
        self._playouts = playouts or inf
        self._seconds = seconds or (inf if playouts else SECONDS)
        self._evaluator = evaluator
        self._adept = stand_in or Adept(seed)

    def plan(self, view: View) -> tuple[Move, ...]:
        effort = effort_for(view)
        if effort is None:
            return super().plan(view)
        deadline = monotonic() + self._seconds * effort.share
        shortlist = self.shortlist(view, effort.width)
        return self._race(view, shortlist, self._playouts * effort.share, deadline).moves

    def shortlist(self, view: View, width: int) -> list[Candidate]:
        """The policy's best distinct candidates, best first."""
        every = self.options(view, width)
        every.sort(key=attrgetter("worth"), reverse=True)
        distinct: list[Candidate] = []
        for each in every:
            if each.worth > every[0].worth - _HOPELESS and all(each.moves != kept.moves for kept in distinct):
                distinct.append(each)
        return distinct[:width]

    def _race(self, view: View, shortlist: list[Candidate], playouts: float, deadline: float) -> Candidate:
        games = possible_games(view, self._adept, self.dice(view))
        runners = [Runner(each, [], self.liking(view, each.moves)) for each in shortlist]
        while len(runners) > 1 and playouts >= len(runners):
            game = next(games)
            for runner in runners:
                if monotonic() > deadline:
                    return runners[0].candidate
                runner.leads.append(
                    play_out(game, view, runner.candidate.moves, self._adept, self._evaluator)
                )
            playouts -= len(runners)
            # Rounded, so that equals tie on any machine.
            best, *others = sorted(runners, key=lambda runner: -round(runner.mean, 6))
            runners = [best, *[runner for runner in others if runner.may_catch(best)]]
        return runners[0].candidate


def effort_for(view: View) -> Effort | None:
    """None for a question that is left to the policy."""
    question = view.question
    if question is None or len(view.moves) <= 1:
        return None
    match question:
        case asked.DeclareQuestion():
            return Effort(share=1.0, width=9)
        case asked.OrderQuestion():
            return Effort(share=0.4, width=4)
        case asked.PublishQuestion():
            return Effort(share=0.3, width=4)
        case asked.BuyQuestion() | asked.DebunkQuestion() | asked.BidQuestion():
            return Effort(share=0.3, width=3)
        case asked.OfferQuestion():
            return Effort(share=0.2, width=3)
        case (
            asked.KeepQuestion()
            | asked.ForageQuestion()
            | asked.TransmuteQuestion()
            | asked.CustodianQuestion()
            | asked.StudentQuestion()
            | asked.DrinkQuestion()
        ):
            return Effort(share=MINOR, width=3)
        case (
            asked.DiscardQuestion()
            | asked.SellMixQuestion()
            | asked.ResealQuestion()
            | asked.SealQuestion()
            | asked.GrantQuestion()
            | asked.ExhibitQuestion()
            | asked.ExhibitMixQuestion()
            | asked.PeriscopeQuestion()
            | asked.ThinkingCapQuestion()
            | asked.AltarQuestion()
            | asked.SetAsideQuestion()
        ):
            return None
        case _:
            assert_never(question)
