"""A game file, cut into one seat's decisions. Each holds what the seat saw and what it played: no more."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct

from alchemists.errors import Problem, excerpt
from alchemists.game import Game, IllegalMove, Move, View
from alchemists.game.moves import Unfinished
from alchemists.game.notation import parse_move
from alchemists.preview.trying import ANY_SOLUTION
from alchemists.replay.game_file import GameFile
from alchemists.replay.playable import playable

# A seat of a real game has about 70 decisions in 110 moves.
MOST_DECISIONS = 200
_MOST_MOVES = 600


class Decision(Struct, frozen=True):
    """A whole declaration, a sale or an exhibit with its mix, a theory with its seal, or one other move.

    The frame at `position` shows the question. The moves are in those from `step` to `last_step`.
    """

    position: int
    step: int
    last_step: int
    view: View
    played: tuple[Move, ...]


def decisions_of(record: GameFile, seat: int) -> list[Decision]:
    """In order. Left out are those in which a stand-in had a hand, and any that today's rules refuse."""
    if not 0 <= seat < len(record.players):
        raise Problem("no_such_seat", seat=excerpt(seat), highest=len(record.players) - 1)
    if sum(len(frame.moves) for frame in record.frames if frame.seat == seat) > _MOST_MOVES:
        raise Problem("not_a_game_file")
    found: list[Decision] = []
    parts: list[Decision | None] = []
    for part, is_last in _moves_of(record, seat):
        parts.append(part)
        if is_last:
            own = [each for each in parts if each]
            if len(own) == len(parts):
                first, played = own[0], tuple(each.played[0] for each in own)
                found.append(Decision(first.position, first.step, own[-1].step, first.view, played))
            parts = []
    if len(found) > MOST_DECISIONS:
        raise Problem("not_a_game_file")
    return found


def answer(view: View, moves: Sequence[str]) -> tuple[Move, ...]:
    """The moves, if they are one whole, legal decision. No secret bears on that."""
    assert view.seat is not None
    parsed = tuple(map(parse_move, moves))
    game = Game.sample(view, ANY_SOLUTION, 0)
    for count, move in enumerate(parsed, 1):
        game.play(view.seat, move)
        if not isinstance(move, Unfinished):
            if count == len(parsed):
                return parsed
            break
    raise Problem("not_one_decision")


def _moves_of(record: GameFile, seat: int) -> Iterator[tuple[Decision | None, bool]]:
    """Each move as a decision by itself, or None if it is not to be judged, and whether it ends one."""
    before = None
    for frame, _, standin in record.with_handovers():
        if before and frame.seat == seat:
            game = playable(before)
            for text in frame.moves:
                view = game.view(seat)
                try:
                    move = parse_move(text)
                    game.play(seat, move)
                except IllegalMove:
                    yield None, True
                    break
                part = Decision(before.step, frame.step, frame.step, view, (move,))
                yield None if standin else part, not isinstance(move, Unfinished)
        before = frame
