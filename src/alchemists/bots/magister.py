"""The magister takes the prodigy's best few candidates and races them through the same sampled games."""

from __future__ import annotations

from math import inf
from operator import attrgetter
from time import monotonic
from typing import assert_never

from msgspec import Struct

from alchemists.bots.adept import Adept, Taste
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.outlook import Candidate
from alchemists.bots.playouts import briefed, play_out
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import Evaluator
from alchemists.bots.racing import Race, Runner
from alchemists.bots.sampling import possible_games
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
# The share of a question on which little depends.
MINOR = 0.1


class Effort(Struct, frozen=True):
    """A question's share of the budget, and how many candidates enter its race.

    `trust` is the playouts' say against the policy's, however many there are. It is low where much hangs on
    the rivals' hands, which a sampled game only guesses.
    """

    share: float
    width: int
    trust: float


class Magister(Prodigy):
    """Give `playouts` for a bot that repeats itself, or `seconds`. Either is the most for one decision.

    `stand_in` plays every seat in a playout, and `evaluator` judges where one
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
        stand_in: Adept | None = None,
    ) -> None:
        super().__init__(seed, weights, taste)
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
        runners = [Runner(each, self.liking(view, each.moves)) for each in shortlist]
        return self._run(view, Race(runners, effort.trust), self._playouts * effort.share, deadline).moves

    def shortlist(self, view: View, width: int) -> list[Candidate]:
        """The policy's best distinct candidates, best first."""
        every = self.options(view, width)
        every.sort(key=attrgetter("worth"), reverse=True)
        distinct: list[Candidate] = []
        for each in every:
            if each.worth > every[0].worth - _HOPELESS and all(each.moves != kept.moves for kept in distinct):
                distinct.append(each)
        return distinct[:width]

    def _run(self, view: View, race: Race, playouts: float, deadline: float) -> Candidate:
        adept = briefed(self._adept, view)
        games = possible_games(view, adept, self.dice(view))
        while 1 < len(race.runners) <= playouts:
            game, leads = next(games), []
            for runner in race.runners:
                if monotonic() > deadline:
                    return race.leader
                leads.append(play_out(game, view, runner.candidate.moves, adept, self._evaluator))
            playouts -= len(leads)
            race.record(leads)
        return race.leader


def effort_for(view: View) -> Effort | None:
    """None for a question that is left to the policy."""
    question = view.question
    if question is None or len(view.moves) <= 1:
        return None
    match question:
        case asked.DeclareQuestion():
            return Effort(share=1.0, width=10, trust=0.75)
        case asked.OrderQuestion():
            return Effort(share=0.3, width=4, trust=0.5)
        case asked.PublishQuestion():
            return Effort(share=0.4, width=5, trust=0.9)
        case asked.BuyQuestion() | asked.DebunkQuestion():
            return Effort(share=0.3, width=4, trust=0.9)
        case asked.BidQuestion() | asked.OfferQuestion():
            return Effort(share=0.2, width=3, trust=0.6)
        case (
            asked.KeepQuestion()
            | asked.ForageQuestion()
            | asked.TransmuteQuestion()
            | asked.CustodianQuestion()
            | asked.StudentQuestion()
            | asked.DrinkQuestion()
        ):
            return Effort(share=MINOR, width=3, trust=0.6)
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
