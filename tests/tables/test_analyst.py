import asyncio
from types import SimpleNamespace

import pytest

from alchemists.refusals import TooMany, Unavailable, Unstored
from alchemists.replay.analysis import Analysis
from alchemists.replay.gap import Gap
from alchemists.replay.jobs import ChartPiece, ChartPoint
from alchemists.tables.analyst import Analyst
from alchemists.tables.bot_turns import NoAnswer
from alchemists.tables.memory import MemoryStore
from alchemists.tables.store import AnalysisRow

pytestmark = pytest.mark.anyio


def summed(results):
    chart = tuple(point for each in results for point in each.points)
    return Analysis(0, len(results), 6, (), (), 0, {}, chart, Gap(1, 0, (0, 0), ()))


PLAN = SimpleNamespace(jobs=list(range(6)), analysis=summed)


class Worker:
    """Notes each job, and raises what `faults` has for it."""

    def __init__(self, faults=None):
        self.ran, self.faults = [], faults or {}

    async def __call__(self, job):
        self.ran.append(job)
        if job in self.faults:
            raise self.faults[job]
        return ChartPiece((ChartPoint(job, 1, (0.5, 0.5)),))


async def reviewed(analyst):
    analyst.start("a", PLAN, (await analyst.look_up("a"))[0])
    while analyst.is_at_work_on("a"):
        await asyncio.sleep(0)
    kept, _ = await analyst.look_up("a")
    return kept, [point.step for point in kept.analysis.chart]


async def test_after_a_restart_it_goes_on_where_it_stopped():
    store, later = MemoryStore(), Worker()
    kept, steps = await reviewed(Analyst(store, Worker({2: Unavailable("server_busy")})))
    assert (kept.is_done, steps) == (False, [0, 1])
    kept, steps = await reviewed(Analyst(store, later))
    assert (later.ran, steps, kept.results) == ([2, 3, 4, 5], PLAN.jobs, ())
    assert await Analyst(store, Worker()).look_up("a") == (kept, False)


async def test_a_failing_job_is_skipped_and_three_end_the_work():
    kept, steps = await reviewed(Analyst(MemoryStore(), Worker({1: NoAnswer()})))
    assert (kept.is_done, kept.skipped, steps) == (True, 1, [0, 2, 3, 4, 5])
    worker = Worker(dict.fromkeys(PLAN.jobs, NoAnswer()))
    kept, _ = await reviewed(Analyst(MemoryStore(), worker))
    assert (kept.is_done, kept.skipped, set(worker.ran)) == (True, 6, {0, 1, 2})


async def test_it_is_shown_even_if_it_cannot_be_stored():
    class Full(MemoryStore):
        async def save_analysis(self, *_):
            raise Unstored("storage_full")

    assert (await reviewed(Analyst(Full(), Worker())))[1] == PLAN.jobs


async def test_a_damaged_one_is_made_again():
    store = MemoryStore()
    await store.save_analysis("a", AnalysisRow(0, 2, b"noise"))
    assert (await reviewed(Analyst(store, Worker())))[1] == PLAN.jobs


async def test_only_so_many_run_at_once_and_a_second_start_adds_none():
    analyst = Analyst(MemoryStore(), lambda _: asyncio.Event().wait(), most_at_once=2)
    for name in "aab":
        analyst.start(name, PLAN, None)
    with pytest.raises(TooMany):
        analyst.start("c", PLAN, None)
    await analyst.close()
