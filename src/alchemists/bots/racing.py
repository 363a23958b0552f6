"""Candidates that play the same sampled games, until one is left or the budget is spent."""

from __future__ import annotations

from math import fsum, sqrt

from msgspec import Struct, field

from alchemists.bots.outlook import Candidate

# Variances, in square points: of the policy's error in a candidate's worth, and of the luck in one playout.
_POLICY_VARIANCE = 0.55
_USUAL_LUCK = 4.5
# The policy never counts like more games than this, or an evaluator of another scale would go unheard.
_MOST_POLICY_GAMES = 16
# A few games tell the luck badly, so this many usual ones are imagined.
_IMAGINED_GAMES = 2
# A candidate drops out when it trails by this many standard errors, or would gain less than this.
_TRAILING = 2.0
_NOT_WORTH_KNOWING = 0.1


class Runner(Struct):
    """A candidate, and the seat's lead after it in each game so far."""

    candidate: Candidate
    # The part of the candidate's worth that is the bot's taste. No playout shows it, so it counts in full.
    liking: float = 0.0
    leads: list[float] = field(default_factory=list)


class Race:
    """`runners` are those still in it, the best first. `trust` is the most say that the playouts get."""

    def __init__(self, runners: list[Runner], trust: float) -> None:
        self.runners, self._trust = runners, trust

    @property
    def leader(self) -> Candidate:
        return self.runners[0].candidate

    def record(self, leads: list[float]) -> None:
        """One more game, with a lead for each runner."""
        for runner, lead in zip(self.runners, leads, strict=True):
            runner.leads.append(lead)
        first, *rest = self.runners
        luck = fsum([_luck(each, first) for each in rest]) / len(rest)
        # The luckier the playouts, the more of them it takes to outweigh the policy.
        games = len(first.leads) + min(luck / _POLICY_VARIANCE, _MOST_POLICY_GAMES)
        say = self._trust * len(first.leads) / games

        def worth(runner: Runner) -> float:
            played = fsum(runner.leads) / len(runner.leads) + runner.liking
            # Rounded, so that equals tie on any machine.
            return round(say * played + (1 - say) * runner.candidate.worth, 6)

        def may_catch(runner: Runner) -> bool:
            error = self._trust * sqrt(2 * _luck(runner, best) / games)
            return worth(best) - worth(runner) < _TRAILING * error - _NOT_WORTH_KNOWING

        best, *others = sorted(self.runners, key=worth, reverse=True)
        self.runners = [best, *filter(may_catch, others)]


def _luck(one: Runner, other: Runner) -> float:
    """The variance of a playout. Both played the same games, so only what sets them apart counts."""
    gaps = [own - theirs for own, theirs in zip(one.leads, other.leads, strict=True)]
    usual = fsum(gaps) / len(gaps)
    squares = fsum([(gap - usual) ** 2 for gap in gaps]) / 2
    return (squares + _IMAGINED_GAMES * _USUAL_LUCK) / (len(gaps) - 1 + _IMAGINED_GAMES)
