"""The review of a seat's decisions, which takes a while: starting it, and asking how far it has come."""

import hashlib
import re
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

from msgspec import Struct

from alchemists.api.access import Visit
from alchemists.api.replay import FILE, REPLAYS, from_file, with_record
from alchemists.api.routing import Address, Routes
from alchemists.api.services import Rate, Services
from alchemists.game.moves import AnyMove
from alchemists.game.notation import parse_move
from alchemists.refusals import NotFound
from alchemists.replay.analysis import Analysis, ReviewPlan
from alchemists.replay.wrappings import MOST_BYTES
from alchemists.tables.analyst import KeptAnalysis
from alchemists.tables.store import OF_A_FILE

routes = Routes("/api", tag="afterwards")

# Spent only when there is work to start.
_REVIEWS = Rate("reviews_per_hour", seconds=3600)


class AnalysisState(Struct):
    """One that has `stopped`, as with a restart, goes on when it is started again.

    `skipped` counts the jobs that failed. `moves` has the parts of each move that `analysis` names.
    """

    id: str
    status: Literal["running", "stopped", "done"]
    analysis: Analysis
    skipped: int
    moves: dict[str, AnyMove]


@routes.add("POST", "/tables/{table_id}/analysis", rate=REPLAYS, compress=True)
async def start_analysis(visit: Visit, seat: int, address: Address) -> AnalysisState:
    """Starts to judge a seat's decisions in the finished game, unless that is under way or done."""
    return await _started(
        visit.services,
        f"{visit.table_id}-{seat}",
        lambda: with_record(visit, lambda record: ReviewPlan(record, seat)),
        address,
    )


@routes.add("POST", "/analysis", rate=REPLAYS, most_bytes=MOST_BYTES, compress=True)
async def open_analysis(
    services: Services, body: Annotated[bytes, FILE], seat: int, address: Address
) -> AnalysisState:
    """The same for a game file. The review is kept under the file's hash, and the file is not."""
    return await _started(
        services,
        f"{OF_A_FILE}{hashlib.sha256(body).hexdigest()[:32]}-{seat}",
        lambda: from_file(services, body, lambda record: ReviewPlan(record, seat)),
        address,
    )


@routes.add("GET", "/analyses/{analysis_id}", compress=True)
async def get_analysis(services: Services, analysis_id: str) -> AnalysisState:
    """The review as far as it has come."""
    if re.fullmatch("[a-z0-9-]{1,64}", analysis_id):
        kept, is_running = await services.analyst.look_up(analysis_id)
        if kept:
            return _state(analysis_id, kept, is_running)
    raise NotFound("no_such_analysis")


async def _started(
    services: Services, analysis_id: str, planned: Callable[[], Awaitable[ReviewPlan]], address: str
) -> AnalysisState:
    analyst = services.analyst
    kept, _ = await analyst.look_up(analysis_id)
    if not (kept and (kept.is_done or analyst.is_at_work_on(analysis_id))):
        analyst.check_room()
        plan = await planned()
        services.spend(_REVIEWS, address)
        kept = analyst.start(analysis_id, plan, kept)
    return _state(analysis_id, kept, is_running=True)


def _state(analysis_id: str, kept: KeptAnalysis, is_running: bool) -> AnalysisState:
    named = {
        move for each in kept.analysis.decisions for move in each.played + each.best + (each.equal or ())
    }
    moves = {move: parse_move(move) for move in sorted(named)}
    if kept.is_done:
        return AnalysisState(analysis_id, "done", kept.analysis, kept.skipped, moves)
    return AnalysisState(
        analysis_id, "running" if is_running else "stopped", kept.analysis, kept.skipped, moves
    )
