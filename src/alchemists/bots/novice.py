"""The novice wants the right things, but keeps a beginner's grid and does not think much ahead."""

from __future__ import annotations

from typing import assert_never

from alchemists.bots.adept import Adept, Taste
from alchemists.bots.belief import Belief, pencil_belief
from alchemists.bots.outlook import Candidate
from alchemists.bots.weights import Weights
from alchemists.game import View
from alchemists.game import questions as asked

# How far it misjudges the worth of a candidate, in points.
_MISJUDGMENT = 0.4
# It does not prepare for later rounds, and is shy of being proved wrong. It debunks only for the reward,
# and only what its grid rules out: any other theory of a rival would look like a wild guess to it.
HABITS = Weights(
    keep_for_sale=0,
    keep_for_exhibit=0,
    conference_ahead=0,
    grant_progress=0,
    wrong_seal=9,
    public_bit=0,
    damage=0,
    reopening=0,
    sound_theory=0.01,
    # It underrates a lone rival at the adventurer's, and counts on gold that it has yet to earn.
    lone_rival_sells=0.533,
    lone_rival_bids=(0.33, 0.61),
    contest=(0, 0, 0),
    stranded=0,
)


class Novice(Adept):
    def __init__(
        self, seed: int | None = None, weights: Weights = HABITS, taste: Taste | None = None
    ) -> None:
        super().__init__(seed, weights, taste)

    def candidates(self, view: View) -> list[Candidate]:
        candidates = super().candidates(view)
        assert view.question
        if not _misjudges(view.question):
            return candidates
        dice = self.dice(view)
        return [Candidate(each.worth + dice.gauss(0, _MISJUDGMENT), each.moves) for each in candidates]

    def belief(self, view: View) -> Belief:
        return pencil_belief(view.facts)


def _misjudges(question: asked.Question) -> bool:
    match question:
        case asked.KeepQuestion() | asked.OrderQuestion() | asked.BidQuestion():
            return True
        case (
            asked.DiscardQuestion()
            | asked.DeclareQuestion()
            | asked.ForageQuestion()
            | asked.TransmuteQuestion()
            | asked.CustodianQuestion()
            | asked.OfferQuestion()
            | asked.SellMixQuestion()
            | asked.BuyQuestion()
            | asked.DebunkQuestion()
            | asked.ResealQuestion()
            | asked.PublishQuestion()
            | asked.SealQuestion()
            | asked.GrantQuestion()
            | asked.StudentQuestion()
            | asked.DrinkQuestion()
            | asked.ExhibitQuestion()
            | asked.ExhibitMixQuestion()
            | asked.PeriscopeQuestion()
            | asked.ThinkingCapQuestion()
            | asked.AltarQuestion()
            | asked.SetAsideQuestion()
        ):
            return False
        case _:
            assert_never(question)
