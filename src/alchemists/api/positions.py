"""A decision of a finished game, taken again: to find a better answer, or to play on from it.

The position travels with each request, so one from a file serves as well as one from a table.
"""

import secrets
from typing import Annotated

from msgspec import Meta, Raw, Struct, field

from alchemists.alchemy import INGREDIENTS, Alchemical, Ingredient
from alchemists.api.access import Visit
from alchemists.api.fields import Body
from alchemists.api.playing import Preview, preview_of
from alchemists.api.replay import FILE, REPLAYS, from_file, with_record
from alchemists.api.requests import Draft, Moves, NewSeat
from alchemists.api.routing import Routes
from alchemists.api.seats import NEW_TABLES, CreatedTable, IdempotencyKey, open_position
from alchemists.api.services import SEARCHES, Rate, Services
from alchemists.coach.help import HelpLevel
from alchemists.deduction import Worlds
from alchemists.errors import Problem
from alchemists.game import Game, View
from alchemists.game.view import view_json
from alchemists.replay.decisions import Decision, answer
from alchemists.replay.game_file import Frame, GameFile, Grid, distrusted
from alchemists.replay.jobs import JudgeJob, run_job
from alchemists.replay.judgments import Judgment
from alchemists.replay.origins import Retry
from alchemists.replay.playable import playable
from alchemists.replay.retrying import dealt_anew
from alchemists.replay.wrappings import MOST_BYTES
from alchemists.tables.marks import Marks, change_marks
from alchemists.tables.wire import ViewJson

routes = Routes("/api", tag="afterwards")

_PREVIEWS = Rate("position_previews", seconds=60, most=1_200)


class PastPosition(Struct):
    """`position` is opaque. The rest is what the seat saw, could deduce and had marked by then."""

    position: str
    view: ViewJson
    candidates: dict[Ingredient, tuple[Alchemical, ...]]
    marks: Grid
    help: HelpLevel


class PositionDraft(Draft, kw_only=True):
    position: str
    seat: int


class PositionAttempt(Body):
    position: str
    seat: int
    moves: Moves
    best: Moves


class PositionRetry(Body):
    """`seats` has a `name` for the seat that is to act, and a `bot` for each other."""

    position: str
    seats: Annotated[list[NewSeat], Meta(max_length=4)]
    marks: Grid = field(default_factory=dict)


@routes.add("GET", "/tables/{table_id}/position", rate=REPLAYS)
async def get_position(visit: Visit, seat: int, step: int) -> PastPosition:
    """The finished game as it stood after a step, at which this seat was to act."""
    found = await with_record(visit, lambda record: _position(record, seat, step))
    found.help = (await visit.table()).setup.seats[seat].help
    return found


@routes.add("POST", "/position", rate=REPLAYS, most_bytes=MOST_BYTES)
async def open_file_position(
    services: Services, body: Annotated[bytes, FILE], seat: int, step: int
) -> PastPosition:
    """The same for a game file. Nothing is stored."""
    return await from_file(services, body, lambda record: _position(record, seat, step))


@routes.add("POST", "/positions/preview", rate=_PREVIEWS)
async def preview_position(services: Services, body: PositionDraft) -> Preview:
    """The view and the choices after a draft, as at a table."""

    def previewed() -> Preview:
        with distrusted():
            return preview_of(_asked(body.position, body.seat), body)

    return await services.replays.run(previewed)


@routes.add("POST", "/positions/attempt", rate=SEARCHES)
async def attempt_position(services: Services, body: PositionAttempt) -> Judgment:
    """Judges one whole answer against the `best` that a review found."""

    def job() -> JudgeJob:
        with distrusted():
            view = _asked(body.position, body.seat)
            return JudgeJob(
                0, Decision(0, 0, 0, view, answer(view, body.moves)), best=answer(view, body.best)
            )

    judged = await services.searches.run(run_job, await services.replays.run(job))
    assert isinstance(judged, Judgment)
    return judged


@routes.add("POST", "/positions/retry", status=201, rate=NEW_TABLES)
async def retry_position(
    services: Services, body: PositionRetry, idempotency_key: IdempotencyKey = None
) -> CreatedTable:
    """A table at which the game goes on against bots, with all that the seat did not know dealt anew."""
    people = [number for number, each in enumerate(body.seats) if each.bot is None]
    if len(people) != 1 or body.seats[people[0]].open:
        raise Problem("retry_seats")
    view = await services.replays.run(_asked, body.position, people[0])
    if len(view.players) != len(body.seats):
        raise Problem("retry_seats")
    game = Game.from_dict(await services.searches.run(dealt_anew, view, secrets.randbits(128)))
    made = await open_position(services, game, Retry(view.round), body.seats, idempotency_key)
    if body.marks:
        await change_marks(services.hall, made.id, people[0], lambda _: Marks(body.marks), edit_id="retry")
    return made


def _position(record: GameFile, seat: int, step: int) -> PastPosition:
    frame = next((frame for frame in record.frames if frame.step == step), None)
    if frame is None:
        raise Problem("no_such_decision")
    position = bytes(frame.state).decode()
    view = _asked(position, seat)
    worlds = Worlds.of(view.facts)
    marked = [each for each in record.markings if each.seat == seat and each.step <= step]
    return PastPosition(
        position,
        view_json(view),
        {ingredient: worlds.candidates(ingredient) for ingredient in INGREDIENTS},
        max(marked, key=lambda each: each.step).marks if marked else {},
        "pencil" if record.players[seat].auto_help is False else "auto",
    )


def _asked(position: str, seat: int) -> View:
    with distrusted():
        view = playable(Frame(0, None, (), (), Raw(position.encode()))).view(seat)
        if not view.moves:
            raise Problem("no_such_decision")
        if not Worlds.of(view.facts):
            raise Problem("not_a_game_file")
    return view
