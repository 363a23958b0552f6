"""Placing cubes, with the Assistant, the Associate and the Custodian."""

from __future__ import annotations

from functools import cache
from math import inf

from alchemists.game.components import CUBE_COSTS, OPEN_ROUNDS, Favor, Space
from alchemists.game.content import content_of
from alchemists.game.decks import play_favor
from alchemists.game.events import Declared, Placed
from alchemists.game.moves import ASSISTANT, DONE, AnyMove, Assistant, Associate, IllegalMove, Place
from alchemists.game.questions import DeclareQuestion, Question
from alchemists.game.records import Placement
from alchemists.game.state import Player, State, in_order
from alchemists.game.steps.asking import Turn, missing_favor

# The cubes for each action on a space, and last a price that nobody can pay.
Costs = tuple[float, ...]
# Python 3.11 is slow to look up a member of an enum.
_CUSTODIAN, _HIS_FAVOR, _ASSISTANT, _ASSOCIATE = (
    Space.CUSTODIAN,
    Favor.CUSTODIAN,
    Favor.ASSISTANT,
    Favor.ASSOCIATE,
)


class Declaring(Turn, frozen=True, tag="declare"):
    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        player = state.players[seat]
        declared, cubes, favors = player.declared, player.cubes, player.favors
        moves: list[AnyMove] = []
        if cubes:
            for place, space, costs in _open_spaces(state.sets, len(state.players), state.round):
                if costs[declared.count(space)] <= cubes and (
                    space is not _CUSTODIAN or _HIS_FAVOR in favors
                ):
                    moves.append(place)
        if _ASSISTANT in favors:
            moves.append(ASSISTANT)
        if _ASSOCIATE in favors:
            moves += [Associate(space) for space in dict.fromkeys(declared) if space not in player.associates]
        return (*moves, DONE)

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        player = state.players[seat]
        if type(move) is Place:
            self._place(state, player, move.space)
        elif type(move) is Assistant:
            play_favor(state, seat, Favor.ASSISTANT)
            player.cubes += 1
        elif type(move) is Associate:
            play_favor(state, seat, Favor.ASSOCIATE, space=move.space)
            player.associates += (move.space,)
            _line_up(state, move.space, state.placements[move.space])
        else:
            state.events.append(Declared(seat, player.declared, player.cubes))
            return
        state.stack.append(self)

    def _place(self, state: State, player: Player, space: Space) -> None:
        if space is _CUSTODIAN:
            play_favor(state, self.seat, Favor.CUSTODIAN)
        before = player.declared.count(space)
        cubes = CUBE_COSTS[len(state.players)][space][before]
        player.cubes -= cubes
        player.declared = in_order((*player.declared, space))
        placement = Placement(self.seat, before + 1, cubes)
        if space in state.placements:
            _line_up(state, space, (*state.placements[space], placement))
        else:
            state.placements[space] = (placement,)
        state.events.append(Placed(self.seat, space, cubes))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        player = state.players[seat]
        match move:
            case Place(space):
                return _why_not(state, player, space) or missing_favor(player, Favor.CUSTODIAN)
            case Assistant():
                return missing_favor(player, Favor.ASSISTANT)
            case Associate(space):
                code = "associate_there" if space in player.associates else "no_cube_there"
                return missing_favor(player, Favor.ASSOCIATE) or IllegalMove(code, space=space)
        return None

    def is_forced(self, state: State, seat: int) -> bool:
        player = state.players[seat]
        return not player.cubes and not player.favors

    def question(self) -> Question:
        return DeclareQuestion()


@cache
def _open_spaces(sets: tuple[str, ...], players: int, round_: int) -> tuple[tuple[Place, Space, Costs], ...]:
    spaces = [space for space in content_of(sets).spaces if round_ in OPEN_ROUNDS[space]]
    return tuple((Place(space), space, (*CUBE_COSTS[players][space], inf)) for space in spaces)


def _why_not(state: State, player: Player, space: Space) -> IllegalMove | None:
    rounds, costs = OPEN_ROUNDS[space], CUBE_COSTS[len(state.players)][space]
    if state.round not in rounds:
        code = "space_opens_later" if state.round < rounds[0] else "space_closed"
        return IllegalMove(code, round=rounds[0])
    if (before := player.declared.count(space)) == len(costs):
        return IllegalMove("space_full", limit=before)
    cost = costs[before]
    return IllegalMove("not_enough_cubes", needed=cost, cubes=player.cubes) if cost > player.cubes else None


def _line_up(state: State, space: Space, placements: tuple[Placement, ...]) -> None:
    """First actions come before second ones. Within each, Associates come first, then play order."""

    def rank(each: Placement) -> tuple[int, bool, int]:
        return each.nth, space not in state.players[each.seat].associates, state.order.index(each.seat)

    state.placements[space] = tuple(sorted(placements, key=rank))
