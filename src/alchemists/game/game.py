"""The engine's front door."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import json

from alchemists.alchemy.codes import read_code
from alchemists.alchemy.solution import Solution, SolutionLike
from alchemists.errors import Problem, excerpt
from alchemists.game import saves
from alchemists.game.chance import new_key
from alchemists.game.components import Variant
from alchemists.game.content import BASE
from alchemists.game.events import Event, as_json
from alchemists.game.moves import AnyMove, IllegalMove, Move
from alchemists.game.notation import parse_move
from alchemists.game.options import (
    Grants,
    Handicaps,
    are_stand_ins,
    check_seats,
    read_grants,
    read_handicaps,
    read_promos,
)
from alchemists.game.records import Frozen
from alchemists.game.sample import make_up
from alchemists.game.scoring import final_scores, winners
from alchemists.game.setup import set_up
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Choice
from alchemists.game.view import View, seated_view, view_of


class Played(Frozen, frozen=True):
    """What one move brought about. Show each event only to its `audience`."""

    events: list[Event]
    # It drew, used randomness, asked the solution, or opened bids or seals.
    irreversible: bool


class Game:
    """One game of Alchemists. It holds every secret: give players a `view`, never the game."""

    __slots__ = ("_legal", "_seats", "_state", "_step")
    _step: Choice | None
    _seats: list[int]
    _legal: dict[int, tuple[AnyMove, ...]]

    def __init__(self, state: State) -> None:
        self._state = state
        self._advance()

    @classmethod
    def new(
        cls,
        players: int = 2,
        variant: str = "apprentice",
        seed: int | None = None,
        code: str | None = None,
        *,
        first: int = 0,
        handicaps: Handicaps | None = None,
        grants: Grants | None = None,
        promos: Sequence[str] = (),
    ) -> Game:
        """Sets a game up. `code` fixes the solution, and `first` holds the start token.

        `handicaps` has an entry per seat, like `{"hand": "master", "conference": …, "debunk": …}`.
        `grants` has five tiles, like `{"ingredients": ["toad", "fern", "flower"], "points": 2}`.
        `promos` names the promotional cards to add.
        """
        check_seats(players, first)
        usual = Variant.parse(variant)
        solution = None if code is None else read_code(code).solution
        seated = list(map(Player, read_handicaps(handicaps, players, usual)))
        tiles, sets = read_grants(grants), (BASE, *read_promos(promos))
        table = State(usual, tiles, are_stand_ins(tiles), first, sets, players=seated, key=new_key(seed))
        return cls(set_up(table, solution))

    @classmethod
    def sample(cls, view: View, solution: SolutionLike, seed: int | None = None) -> Game:
        """A random game that fits the view, with this solution. Pick one that fits `view.facts`."""
        return cls(make_up(view, Solution.of(solution), new_key(seed, b"sample")))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Game:
        return cls(saves.load(data))

    def to_dict(self) -> dict[str, Any]:
        return as_json(saves.dump(self._state))

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin._state, twin._step, twin._seats = self._state.copy(), self._step, self._seats
        twin._legal = self._legal.copy()
        return twin

    __copy__ = copy

    @property
    def is_over(self) -> bool:
        return self._step is None

    @property
    def to_act(self) -> list[int]:
        """The seats whose move it is: several during sealed choices, none after the end."""
        return self._seats.copy()

    @property
    def scores(self) -> list[int] | None:
        return self.scores_so_far() if self.is_over else None

    @property
    def winners(self) -> list[int] | None:
        return list(winners(final_scores(self._state))) if self.is_over else None

    def scores_so_far(self) -> list[int]:
        """The totals if the game ended here. They depend on the solution, so they are a secret."""
        return [score.total for score in final_scores(self._state)]

    def legal_moves(self, seat: int) -> list[Move]:
        return [*self._moves(seat)]

    def forced_move(self, seat: int) -> Move | None:
        """The seat's one legal move, if everyone can tell that it has no other."""
        if self._step and seat in self._seats and self._step.is_forced(self._state, seat):
            return self.legal_moves(seat)[0]
        return None

    def view(self, seat: int | None) -> View:
        """All that a seat may know, or for None a spectator."""
        if seat is None:
            return view_of(self._state, None, self._step, ())
        if not 0 <= seat < len(self._state.players):
            raise Problem("no_such_seat", seat=excerpt(seat), highest=len(self._state.players) - 1)
        return view_of(self._state, seat, self._step, self._moves(seat))

    def play(self, seat: int, move: Move | str) -> Played:
        legal = self._legal.get(seat) or self._moves(seat)
        try:
            # Ours, not the caller's: an equal move may hold plain strings.
            chosen = legal[legal.index(move)]
        except ValueError:
            chosen = None
        if chosen is None:
            if isinstance(move, Move):
                raise self._objection(seat, move)
            return self.play(seat, parse_move(move))
        state, step = self._state, self._step
        assert step is not None
        del state.stack[-1]
        step.resolve(state, seat, chosen)
        self._advance()
        played = Played(state.events, state.irreversible)
        state.events, state.irreversible = [], False
        return played

    def _moves(self, seat: int) -> tuple[AnyMove, ...]:
        if seat not in self._legal:
            if self._step is None or seat not in self._seats:
                return ()
            self._legal[seat] = self._step.moves(self._state, seat)
        return self._legal[seat]

    def _advance(self) -> None:
        """Runs steps until one asks, or none is left."""
        state = self._state
        stack = state.stack
        self._legal = {}
        while stack:
            step = stack[-1]
            if seats := step.seats(state):
                # Only a choice has seats, and checking that at every move would be slow.
                self._step, self._seats = step, seats  # type: ignore[assignment]
                return
            del stack[-1]
            step.run(state)
        self._step, self._seats = None, []

    def _objection(self, seat: int, move: Move) -> IllegalMove:
        if not self._step:
            return IllegalMove("game_over")
        if seat not in self._seats:
            return IllegalMove("not_your_turn")
        # Through its notation, in case it was built by hand from words that name nothing.
        read = parse_move(str(move))
        verbs = ", ".join(dict.fromkeys(each.verb for each in self.legal_moves(seat)))
        if read in self.legal_moves(seat):
            return IllegalMove("sheet_order_needed", move=str(read))
        return self._step.objection(self._state, seat, read) or IllegalMove(
            "not_asked", verb=move.verb, verbs=verbs
        )


def view_from(game: Game, public: View, seat: int) -> View:
    """`game.view(seat)`, for less work where another view of this position is at hand."""
    return seated_view(public, game._state, seat, game._moves(seat))


def views_of(game: Game) -> list[View]:
    """Each seat's view, for less work than one by one."""
    first = game.view(0)
    return [first, *[view_from(game, first, seat) for seat in range(1, len(first.players))]]


def round_of(game: Game) -> int:
    """What any view would tell, for less work."""
    return game._state.round


def saved_json(game: Game) -> bytes:
    """What `to_dict` gives, encoded without the detour."""
    return json.encode(saves.dump(game._state))
