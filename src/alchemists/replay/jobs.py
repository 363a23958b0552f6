"""The pieces of a review. Each is short, repeats exactly, can be pickled, and needs NumPy only to be run."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from alchemists.errors import Problem
from alchemists.game import IllegalMove, Move, saves
from alchemists.game.notation import parse_move
from alchemists.replay.decisions import Decision, answer
from alchemists.replay.game_file import Frame, distrusted
from alchemists.replay.judgments import Judgment
from alchemists.replay.playable import playable

# The most for finding a better choice at one decision. Testing it, and following it up, take as many each.
PLAYOUTS = 80


class JudgeJob(Struct, frozen=True):
    """With `best`, the decision is compared with those moves, and no others are looked for."""

    number: int
    decision: Decision
    playouts: int = PLAYOUTS
    best: tuple[Move, ...] | None = None


class ChartJob(Struct, frozen=True):
    frames: tuple[Frame, ...]


class ChartPoint(Struct, frozen=True):
    """Each seat's chance of winning after a step, if all play on equally well."""

    step: int
    round: int
    chances: tuple[float, ...]


class ChartPiece(Struct, frozen=True, tag_field="type", tag="chart"):
    points: tuple[ChartPoint, ...]


ReviewJob = JudgeJob | ChartJob
JobResult = Judgment | ChartPiece


def attempt(decision: Decision, judgment: Judgment, moves: Sequence[str]) -> JudgeJob:
    """The job that judges another answer to a decision, against the best that its review found."""
    tried = replace(decision, played=answer(decision.view, moves))
    return JudgeJob(judgment.number, tried, best=tuple(map(parse_move, judgment.best)))


def run_job(job: ReviewJob) -> JobResult:
    import numpy as np

    from alchemists.replay.judging import judge_decision

    try:
        # Facts that no solution fits show as a division by zero.
        with distrusted(), np.errstate(divide="raise"):
            if isinstance(job, ChartJob):
                return ChartPiece(tuple(map(_chart_point, job.frames)))
            return judge_decision(job.number, job.decision, job.playouts, job.best)
    except IllegalMove:
        # The positions between the moves of one decision did not follow from them.
        raise Problem("not_a_game_file") from None


def _chart_point(frame: Frame) -> ChartPoint:
    from alchemists.bots.winning import win_chances

    state = saves.load(playable(frame).to_dict())
    return ChartPoint(frame.step, state.round, tuple(round(each, 3) for each in win_chances(state)))
