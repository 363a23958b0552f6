"""Looking back on a finished game: a table's, or one from a file."""

import gzip
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from alchemists.api.access import TheVisit
from alchemists.replay.game_file import MOST_PACKED, SUFFIX, GameFile, distrusted
from alchemists.replay.review import Review, review
from alchemists.server.site import TheSite, per_address
from alchemists.server.wire import encode, reply, returns
from alchemists.tables.replay import Replay, record_of, replay_of

router = APIRouter(prefix="/api", tags=["afterwards"], dependencies=[per_address(240, seconds=60)])

T = TypeVar("T")

_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
_UPLOAD: dict[str, Any] = {"max_body_size": MOST_PACKED, "openapi_extra": {"requestBody": _FILE}}


class Reviews(Struct):
    reviews: list[Review]


@router.get("/tables/{table_id}/file", response_class=Response, responses={200: _FILE})
async def get_game_file(visit: TheVisit) -> Response:
    """The finished game as one file."""
    packed = await _with_record(visit, GameFile.to_bytes)
    # Not named after the table: whoever has its id can watch the rematch.
    headers = {"Content-Disposition": f'attachment; filename="game-{visit.table_id[:6]}{SUFFIX}"'}
    return Response(packed, headers=headers, media_type="application/octet-stream")


@router.get("/tables/{table_id}/replay", responses=returns(Replay))
async def get_replay(visit: TheVisit, request: Request, seat: int | None = None) -> Response:
    """Every step of the finished game from a seat's eyes, or without `seat` with everything shown."""
    return await _with_record(visit, lambda record: _compressed(request, replay_of(record, seat)))


@router.post("/replay", responses=returns(Replay), **_UPLOAD)
async def open_replay(site: TheSite, request: Request, seat: int | None = None) -> Response:
    """The same for a game file. Nothing is stored."""
    return await _with_upload(site, request, lambda record: replay_of(record, seat))


@router.get("/tables/{table_id}/review", responses=returns(Reviews))
async def get_review(visit: TheVisit) -> Response:
    """What each player could have known, and what they made of it."""
    return reply(Reviews(await _with_record(visit, review)))


@router.post("/review", responses=returns(Reviews), **_UPLOAD)
async def open_review(site: TheSite, request: Request) -> Response:
    """The same for a game file. Nothing is stored."""
    return await _with_upload(site, request, lambda record: Reviews(review(record)))


async def _with_record(visit: TheVisit, use: Callable[[GameFile], T]) -> T:
    site = visit.site
    table = await site.hall.get(visit.table_id)
    table.visitor(visit.token)
    return await site.replays.run(lambda: use(site.database.run(False, lambda c: record_of(c, table))))


async def _with_upload(site: TheSite, request: Request, use: Callable[[GameFile], object]) -> Response:
    def opened(packed: bytes) -> Response:
        with distrusted():
            return _compressed(request, use(GameFile.from_bytes(packed)))

    return await site.replays.run(opened, await request.body())


def _compressed(request: Request, struct: object) -> Response:
    """Megabytes of views that differ little shrink fiftyfold."""
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(encode(struct), media_type="application/json")
    packed = gzip.compress(encode(struct), compresslevel=4, mtime=0)
    return Response(packed, headers={"Content-Encoding": "gzip"}, media_type="application/json")
