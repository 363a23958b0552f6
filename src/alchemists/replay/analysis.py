"""The review of one seat's decisions: the jobs that make it, and what their results add up to."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil

from msgspec import Struct

from alchemists.game import events
from alchemists.replay.decisions import decisions_of
from alchemists.replay.game_file import Frame, GameFile, distrusted
from alchemists.replay.gap import Gap, gap_of
from alchemists.replay.jobs import PLAYOUTS, ChartJob, ChartPiece, ChartPoint, JobResult, JudgeJob, ReviewJob
from alchemists.replay.judgments import Judgment, Topic, blameless

_COSTLIEST = 3
# Most points are lost at these questions, so they are judged first, and before the chart is drawn.
_WEIGHTY = ("publish", "declare")
# The chart has a point after each of these, up to so many, and a job finds a few.
_CHARTED = (
    *(events.RoundStarted, events.Declared, events.Mixed, events.Bought, events.Declined),
    *(events.YouSealed, events.AspectShown, events.MixAnswered),
)
_MOST_POINTS, _POINTS_A_JOB = 200, 12


class Analysis(Struct, frozen=True):
    """As far as it has come: `done` of `total` jobs.

    `costliest` has the `number`s of up to three decisions, the worst first. `cost` is that of all,
    and `by_topic` splits it, the greatest first.
    """

    seat: int
    done: int
    total: int
    decisions: tuple[Judgment, ...]
    costliest: tuple[int, ...]
    cost: float
    by_topic: dict[Topic, float]
    chart: tuple[ChartPoint, ...]
    gap: Gap


class ReviewPlan:
    """Run the `jobs` anywhere and in any order. In this one, what matters most comes first."""

    def __init__(self, record: GameFile, seat: int, playouts: int = PLAYOUTS) -> None:
        self.seat = seat
        with distrusted():
            self.decisions = decisions_of(record, seat)
            self._gap = gap_of(record, seat)
        every = [blameless(number, decision) for number, decision in enumerate(self.decisions)]
        self._forced = [each for each in every if each.forced]
        first: list[ReviewJob] = []
        last: list[ReviewJob] = []
        for each, decision in zip(every, self.decisions, strict=True):
            if not each.forced:
                (first if each.kind in _WEIGHTY else last).append(JudgeJob(each.number, decision, playouts))
        self.jobs = [*first, *_chart_jobs(record.frames), *last]

    def analysis(self, results: Iterable[JobResult]) -> Analysis:
        results = list(results)
        judged = [each for each in results if isinstance(each, Judgment)]
        decisions = sorted([*self._forced, *judged], key=lambda each: each.number)
        mistakes = sorted([each for each in decisions if each.cost], key=lambda each: -each.cost)
        by_topic: dict[Topic, float] = {}
        for each in mistakes:
            assert each.topic
            by_topic[each.topic] = round(by_topic.get(each.topic, 0) + each.cost, 1)
        points = [point for each in results if isinstance(each, ChartPiece) for point in each.points]
        return Analysis(
            self.seat,
            len(results),
            len(self.jobs),
            tuple(decisions),
            tuple(each.number for each in mistakes[:_COSTLIEST]),
            round(sum(by_topic.values(), 0.0), 1),
            dict(sorted(by_topic.items(), key=lambda item: -item[1])),
            tuple(sorted(points, key=lambda point: point.step)),
            self._gap,
        )


def is_charted(happened: Iterable[events.Event]) -> bool:
    return any(isinstance(event, _CHARTED) for event in happened)


def _chart_jobs(frames: tuple[Frame, ...]) -> list[ChartJob]:
    inner = [frame for frame in frames[1:-1] if is_charted(frame.events)]
    shown = [frames[0], *inner[:: ceil(len(inner) / _MOST_POINTS) or 1], *frames[1:][-1:]]
    # Only the state travels.
    bare = [Frame(frame.step, None, (), (), frame.state.copy()) for frame in shown]
    return [ChartJob(tuple(bare[at : at + _POINTS_A_JOB])) for at in range(0, len(bare), _POINTS_A_JOB)]
