"""A finished game from one seat's eyes, or with everything shown."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from alchemists.coach.help import deduces
from alchemists.errors import Problem, excerpt
from alchemists.game.view import Hand
from alchemists.refusals import Conflict
from alchemists.replay.game_file import Frame, GameFile, Handover, Participant
from alchemists.replay.origins import Origin
from alchemists.tables.marks import hints_in, marking_of
from alchemists.tables.model import Table
from alchemists.tables.store import MarksRow, Store
from alchemists.tables.stored import StoredStep, load_steps
from alchemists.tables.wire import EventJson, ViewJson, encode


class ReplayFrame(Struct):
    """`hands` is set with everything shown. `scores` are as if the game ended here.

    `handovers` came just before this move, and `standin` is the bot that played it for the seat's person.
    """

    step: int
    seat: int | None
    events: list[EventJson]
    view: ViewJson
    hands: list[Hand] | None
    scores: list[int]
    handovers: list[Handover]
    standin: str | None
    hinted: bool


class Replay(Struct):
    players: tuple[Participant, ...]
    eyes: int | None
    frames: list[ReplayFrame]
    origin: Origin | None


class FinishedTable(NamedTuple):
    """A finished table's rows, still packed: reading them is quick, and `record_of` is not."""

    table: Table
    steps: Sequence[StoredStep]
    marks: Sequence[MarksRow]


async def load_finished(store: Store, table: Table) -> FinishedTable:
    if not table.is_over:
        raise Conflict("table_unfinished")
    steps = await load_steps(store, table.id, -1, table.step, states=True)
    return FinishedTable(table, steps, await store.all_marks(table.id))


def record_of(finished: FinishedTable) -> GameFile:
    frames: list[Frame] = []
    hinted = _hinted_steps(finished)
    for stored in finished.steps:
        # The first state with a game in it is the set-up.
        if ((stored.moves and not stored.undone) or not frames) and (saved := stored.saved_game()):
            frame = {"step": stored.step, "seat": stored.seat, "moves": stored.moves, "state": saved}
            more = {"events": stored.game_events(), "hinted": stored.step in hinted}
            frames.append(msgspec.json.decode(encode(frame | more), type=Frame))
    seats = finished.table.setup.seats
    players = tuple(Participant(seat.name, seat.bot, deduces(seat.help), seat.style) for seat in seats)
    markings = tuple(map(marking_of, finished.marks))
    handovers = tuple(_handovers(finished.steps))
    return GameFile(players, tuple(frames), markings, handovers, origin=finished.table.setup.origin)


def _hinted_steps(finished: FinishedTable) -> set[int]:
    """The seat's next move after each hint. Taking that move back does not unsee the hint."""
    hinted = set()
    for row in finished.marks:
        own = [
            each.step for each in finished.steps if each.seat == row.seat and each.moves and not each.undone
        ]
        for asked_at in hints_in(row):
            hinted.update([step for step in own if step > asked_at][:1])
    return hinted


def _handovers(steps: Sequence[StoredStep]) -> Iterator[Handover]:
    for stored in steps:
        for _, event in stored.happening().events if stored.row.kind == "table" else ():
            match msgspec.json.decode(event):
                case {"type": "handed_over", "seat": seat, "bot": bot, "by": by}:
                    yield Handover(stored.step, seat, bot, by)
                case {"type": "came_back", "seat": seat}:
                    yield Handover(stored.step, seat)


def replay_of(record: GameFile, eyes: int | None) -> Replay:
    if eyes is not None and not 0 <= eyes < len(record.players):
        raise Problem("no_such_seat", seat=excerpt(eyes), highest=len(record.players) - 1)
    frames = [_shown(*each, eyes, len(record.players)) for each in record.with_handovers()]
    return Replay(record.players, eyes, frames, record.origin)


def _shown(
    frame: Frame, handovers: list[Handover], standin: str | None, eyes: int | None, seats: int
) -> ReplayFrame:
    game = frame.game()
    view: dict[str, Any] = game.view(eyes).to_dict()
    hands = None
    if eyes is None:
        own_views = [game.view(seat) for seat in range(seats)]
        hands = [own.hand for own in own_views if own.hand]
        for index, theory in enumerate(view["theories"]):
            for place, seal in enumerate(theory["seals"]):
                seal["kind"] = own_views[seal["seat"]].theories[index].seals[place].kind
    events = [event for event in frame.events if eyes is None or event.audience in (None, eyes)]
    # Encoded at once: hundreds of views as dicts would take several times the memory.
    shown, scores = Raw(encode(view)), game.scores_so_far()
    return ReplayFrame(frame.step, frame.seat, events, shown, hands, scores, handovers, standin, frame.hinted)
