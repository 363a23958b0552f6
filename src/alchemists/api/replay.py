"""Looking back on a finished game: a table's, or one from a file."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Struct

from alchemists.api.access import Visit
from alchemists.api.calls import Download, Encoded, Media
from alchemists.api.routing import Routes
from alchemists.api.services import Rate, Services
from alchemists.replay.game_file import GameFile, distrusted
from alchemists.replay.review import Review, review
from alchemists.replay.wrappings import MOST_BYTES, SUFFIX
from alchemists.tables.replay import Replay, load_finished, record_of, replay_of
from alchemists.tables.wire import encode

routes = Routes("/api", tag="afterwards")

T = TypeVar("T")

REPLAYS = Rate("replays", seconds=60, most=240)
FILE = Media("application/octet-stream")


class Reviews(Struct):
    reviews: list[Review]


@routes.add("GET", "/tables/{table_id}/file", rate=REPLAYS)
async def get_game_file(visit: Visit) -> Annotated[Download, FILE]:
    """The finished game as one file."""
    # Not named after the table: whoever has its id can watch the rematch.
    return Download(await with_record(visit, GameFile.to_bytes), f"game-{visit.table_id[:6]}{SUFFIX}")


# Megabytes of views that differ little shrink fiftyfold.
@routes.add("GET", "/tables/{table_id}/replay", rate=REPLAYS, compress=True)
async def get_replay(visit: Visit, seat: int | None = None) -> Encoded[Replay]:
    """Every step of the finished game from a seat's eyes, or without `seat` with everything shown."""
    return Encoded(await with_record(visit, lambda record: encode(replay_of(record, seat))))


@routes.add("POST", "/replay", rate=REPLAYS, most_bytes=MOST_BYTES, compress=True)
async def open_replay(
    services: Services, body: Annotated[bytes, FILE], seat: int | None = None
) -> Encoded[Replay]:
    """The same for a game file. Nothing is stored."""
    return Encoded(await from_file(services, body, lambda record: encode(replay_of(record, seat))))


@routes.add("GET", "/tables/{table_id}/review", rate=REPLAYS)
async def get_review(visit: Visit) -> Reviews:
    """What each player could have known, and what they made of it."""
    return Reviews(await with_record(visit, review))


@routes.add("POST", "/review", rate=REPLAYS, most_bytes=MOST_BYTES, compress=True)
async def open_review(services: Services, body: Annotated[bytes, FILE]) -> Encoded[Reviews]:
    """The same for a game file. Nothing is stored."""
    return Encoded(await from_file(services, body, lambda record: encode(Reviews(review(record)))))


async def with_record(visit: Visit, use: Callable[[GameFile], T]) -> T:
    table = await visit.table()
    table.visitor(visit.token)
    finished = await load_finished(visit.store, table)
    return await visit.services.replays.run(lambda: use(record_of(finished)))


async def from_file(services: Services, packed: bytes, use: Callable[[GameFile], T]) -> T:
    def opened() -> T:
        with distrusted():
            return use(GameFile.from_bytes(packed))

    return await services.replays.run(opened)
