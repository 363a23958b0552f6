"""Reviews a seat's decisions in the background, one short job after another, and keeps what it finds."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import Struct

from alchemists.errors import Problem
from alchemists.logs import log, log_failure
from alchemists.refusals import Broken, TooMany, Unavailable
from alchemists.replay.analysis import Analysis, ReviewPlan
from alchemists.replay.jobs import ChartPiece, JobResult, ReviewJob
from alchemists.tables.bot_turns import NoAnswer
from alchemists.tables.packing import FORMAT, pack, unpack
from alchemists.tables.store import AnalysisRow, Store

# One that was saved so recently is taken to be running in another process.
_FRESH_SECONDS = 10
_TRIES = 2
# After so many jobs have failed, the game makes no sense, and no more time goes into it.
_MOST_FAILED = 3

RunJob = Callable[[ReviewJob], Awaitable[JobResult]]


class KeptAnalysis(Struct, frozen=True):
    """`skipped` counts jobs that gave nothing. `results` are only kept to go on from."""

    analysis: Analysis
    skipped: int = 0
    results: tuple[JobResult, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.analysis.done == self.analysis.total


class Analyst:
    """Reviews take turns job by job, so each has its first findings soon."""

    def __init__(self, store: Store, run_job: RunJob, most_at_once: int = 8) -> None:
        self._store = store
        self._run_job = run_job
        self._most_at_once = most_at_once
        self._tasks: dict[str, asyncio.Task[None]] = {}
        # What the store may not have: those under way, and those that it refused.
        self._unsaved: dict[str, KeptAnalysis] = {}

    def is_at_work_on(self, analysis_id: str) -> bool:
        return analysis_id in self._tasks

    async def look_up(self, analysis_id: str) -> tuple[KeptAnalysis | None, bool]:
        """What there is of it, and whether more is coming."""
        if kept := self._unsaved.get(analysis_id):
            return kept, self.is_at_work_on(analysis_id) and not kept.is_done
        row = await self._store.analysis(analysis_id)
        if row and (kept := _unpacked(row)):
            return kept, not kept.is_done and time.time() < row.saved_at + _FRESH_SECONDS
        return None, False

    def check_room(self) -> None:
        if len(self._tasks) >= self._most_at_once:
            raise TooMany("reviews_busy")

    def start(self, analysis_id: str, plan: ReviewPlan, begun: KeptAnalysis | None) -> KeptAnalysis:
        """Goes on from what was `begun`, unless another release cut the game into other jobs."""
        if not self.is_at_work_on(analysis_id):
            self.check_room()
            if begun is None or begun.analysis.total != len(plan.jobs):
                begun = KeptAnalysis(plan.analysis([]))
            self._unsaved[analysis_id] = begun
            self._tasks[analysis_id] = asyncio.create_task(self._review(analysis_id, plan))
        return self._unsaved[analysis_id]

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _review(self, analysis_id: str, plan: ReviewPlan) -> None:
        kept = self._unsaved[analysis_id]
        try:
            while True:
                with suppress(Unavailable):
                    row = AnalysisRow(time.time(), FORMAT, pack(kept))
                    await self._store.save_analysis(analysis_id, row)
                    if kept.is_done:
                        del self._unsaved[analysis_id]
                if kept.is_done:
                    return
                kept = self._unsaved[analysis_id] = await self._next(plan, kept)
                await asyncio.sleep(0)
        except Unavailable:
            # Nothing can think just now. Whoever asks for it again starts it where it stands.
            pass
        except Exception as error:
            log_failure("A review failed", error)
        finally:
            del self._tasks[analysis_id]

    async def _next(self, plan: ReviewPlan, kept: KeptAnalysis) -> KeptAnalysis:
        found = await self._tried(plan.jobs[len(kept.results)]) if kept.skipped < _MOST_FAILED else None
        results = (*kept.results, found or ChartPiece(()))
        to_go_on_from = results if len(results) < len(plan.jobs) else ()
        return KeptAnalysis(plan.analysis(results), kept.skipped + (found is None), to_go_on_from)

    async def _tried(self, job: ReviewJob) -> JobResult | None:
        for _ in range(_TRIES):
            try:
                return await self._run_job(job)
            except Unavailable:
                raise
            except Problem:
                break
            except NoAnswer as failure:
                log.warning("A part of a review failed: %s", failure)
        return None


def _unpacked(row: AnalysisRow) -> KeptAnalysis | None:
    """A damaged one is made again. That of a newer release is refused, so that it stays."""
    try:
        return unpack(row.format, row.analysis, KeptAnalysis)
    except Broken:
        return None
