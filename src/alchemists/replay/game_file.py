"""A finished game as one file: gzipped JSON with every state and event, so that opening it plays no move."""

from __future__ import annotations

import gzip
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.errors import Problem, excerpt
from alchemists.game import Event, Game
from alchemists.game.events import EVENTS
from alchemists.replay.origins import Origin
from alchemists.replay.wrappings import unwrapped

FORMAT = "alchemists-game"
# Version 2 added `handovers`, `auto_help`, `hinted` and `origin`, and version 3 a player's `style`.
# Their defaults read the earlier versions.
VERSION = 3
LONGEST_NAME = 40
# A long four-player game has about 700.
MOST_FRAMES = 2_000
_MOST_HANDOVERS = 6_000
_MOST_STATE = 64 * 2**10

if TYPE_CHECKING:
    _AnyEvent = Event
else:
    _AnyEvent = reduce(or_, EVENTS)

MarkKind = Literal["out", "maybe", "sure"]
Grid = dict[Ingredient, dict[Alchemical, MarkKind]]
_Seat = Annotated[int, Meta(ge=0, le=3)]
_Step = Annotated[int, Meta(ge=0, lt=2**31)]
_Line = Annotated[str, Meta(max_length=200)]


class Participant(Struct, frozen=True):
    """A person's `name`, or the `bot` whose seat it was, with its `style`.

    With `auto_help`, the notebook crossed cells out by itself. An older file does not say.
    """

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] | None = None
    bot: _Line | None = None
    auto_help: bool | None = None
    style: _Line | None = None


class Handover(Struct, frozen=True):
    """From this step on, `bot` plays for the seat's person. Without a bot, the person is back."""

    step: _Step
    seat: _Seat
    bot: _Line | None = None
    by: Literal["player", "host", "clock"] = "player"


class Frame(Struct, frozen=True, omit_defaults=True):
    """What one seat played, and the game after it. `hinted` tells that it had asked for a hint.

    The first frame has no seat. It is the set-up, or with an `origin` any position.
    """

    step: _Step
    seat: _Seat | None
    moves: Annotated[tuple[_Line, ...], Meta(max_length=32)]
    events: Annotated[tuple[_AnyEvent, ...], Meta(max_length=500)]
    state: Raw
    hinted: bool = False

    @classmethod
    def of(
        cls,
        step: int,
        game: Game,
        seat: int | None = None,
        moves: Iterable[object] = (),
        events: Iterable[Event] = (),
    ) -> Frame:
        return cls(
            step, seat, tuple(map(str, moves)), tuple(events), Raw(msgspec.json.encode(game.to_dict()))
        )

    def game(self) -> Game:
        if len(self.state) > _MOST_STATE:
            raise Problem("not_a_game_file")
        try:
            saved = msgspec.json.decode(self.state)
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise Problem("not_a_game_file") from None
        return Game.from_dict(saved)


class Marking(Struct, frozen=True):
    """A seat's whole grid of hand marks, as it last stood while the game was at this step."""

    seat: _Seat
    step: _Step
    marks: Grid


class GameFile(Struct, frozen=True, tag_field="format", tag=FORMAT):
    """Moves that were taken back are left out, so steps rise but may skip."""

    players: Annotated[tuple[Participant, ...], Meta(min_length=2, max_length=4)]
    frames: Annotated[tuple[Frame, ...], Meta(min_length=1, max_length=MOST_FRAMES)]
    markings: Annotated[tuple[Marking, ...], Meta(max_length=4 * MOST_FRAMES)] = ()
    handovers: Annotated[tuple[Handover, ...], Meta(max_length=_MOST_HANDOVERS)] = ()
    version: int = VERSION
    origin: Origin | None = None

    def with_handovers(self) -> Iterator[tuple[Frame, list[Handover], str | None]]:
        """Each frame, the handovers since the one before, and the bot that played it for a person."""
        waiting = sorted(self.handovers, key=lambda handover: handover.step)[::-1]
        standins: dict[int | None, str | None] = {}
        for frame in self.frames:
            new = []
            while waiting and waiting[-1].step < frame.step:
                new.append(waiting.pop())
            standins |= {handover.seat: handover.bot for handover in new}
            yield frame, new, standins.get(frame.seat)

    def to_bytes(self) -> bytes:
        return gzip.compress(msgspec.json.encode(self), compresslevel=6, mtime=0)

    @classmethod
    def from_bytes(cls, content: bytes) -> GameFile:
        """Reads a file that anyone may have written. A frame's state is checked when `game()` opens it."""
        plain = unwrapped(content)
        try:
            header = msgspec.json.decode(plain, type=_Header)
            if header.version > VERSION:
                raise Problem("newer_game_file", version=excerpt(header.version), known=VERSION)
            record = msgspec.json.decode(plain, type=cls)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Problem("not_a_game_file") from None
        seats = len(record.players)
        last = record.frames[-1].game()
        named = [each.seat or 0 for each in record.frames + record.markings + record.handovers]
        if not last.is_over or len(last.view(None).players) != seats or max(named) >= seats:
            raise Problem("not_a_game_file")
        return record


@contextmanager
def distrusted() -> Iterator[None]:
    """A game from a file can be well formed and still make no sense. That is the file's fault, not ours."""
    try:
        yield
    except (LookupError, AssertionError, ArithmeticError, AttributeError, TypeError, ValueError) as error:
        raise error if isinstance(error, Problem) else Problem("not_a_game_file") from None


class _Header(Struct):
    format: Literal["alchemists-game"]
    version: int
