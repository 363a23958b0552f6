"""The novice wants the right things, but keeps a beginner's grid and does not think much ahead."""

from __future__ import annotations

from alchemists.bots.adept import Adept
from alchemists.bots.belief import Belief, pencil_belief
from alchemists.bots.outlook import Option
from alchemists.bots.weights import Weights
from alchemists.game import View

# How far it misjudges the worth of an option, in points.
_MISJUDGMENT = 0.4
# It does not prepare for later rounds, and is shy of being proved wrong. It debunks only for the reward,
# and only what its grid rules out: any other theory of a rival would look like a wild guess to it.
_HABITS = Weights(
    keep_for_sale=0,
    keep_for_exhibit=0,
    conference_ahead=0,
    grant_progress=0,
    wrong_seal=9,
    public_bit=0,
    damage=0,
    reopening=0,
    sound_theory=0.01,
)


class Novice(Adept):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, _HABITS)

    def options(self, view: View) -> list[Option]:
        options = super().options(view)
        assert view.question
        if view.question.kind in ("order", "bid", "keep"):
            dice = self.dice(view)
            return [(worth + dice.gauss(0, _MISJUDGMENT), moves) for worth, moves in options]
        return options

    def belief(self, view: View) -> Belief:
        return pencil_belief(view.facts)
