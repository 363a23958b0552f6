"""Placing cubes, with the Assistant, the Associate and the Custodian."""

from __future__ import annotations

from functools import cache

from alchemists.game.components import CUBE_COSTS, OPEN_ROUNDS, Favor, Space
from alchemists.game.content import content_of
from alchemists.game.decks import play_favor
from alchemists.game.events import Declared, Placed
from alchemists.game.moves import ASSISTANT, DONE, AnyMove, Assistant, Associate, IllegalMove, Place
from alchemists.game.questions import DeclareQuestion, Question
from alchemists.game.records import Placement
from alchemists.game.state import Player, State, in_order
from alchemists.game.steps.asking import Turn, missing_favor

# Python 3.11 is slow to look up a member of an enum.
_CUSTODIAN = Space.CUSTODIAN
_FAVORS = frozenset({Favor.ASSISTANT, Favor.ASSOCIATE, Favor.CUSTODIAN})


class Declaring(Turn, frozen=True, tag="declare"):
    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        player = state.players[seat]
        favors = player.favors
        plain = _FAVORS.isdisjoint(favors)
        custodian = not plain and Favor.CUSTODIAN in favors
        moves = _places(state.sets, len(state.players), state.round, player.declared, player.cubes, custodian)
        if plain:
            return moves
        moves = moves[:-1]
        if Favor.ASSISTANT in favors:
            moves += (ASSISTANT,)
        if Favor.ASSOCIATE in favors:
            spaces = dict.fromkeys(player.declared)
            moves += tuple([Associate(space) for space in spaces if space not in player.associates])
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
        player.declared, nth, cubes = _one_more(len(state.players), player.declared, space)
        player.cubes -= cubes
        placement = Placement(self.seat, nth, cubes)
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
def _places(
    sets: tuple[str, ...], players: int, round_: int, declared: tuple[Space, ...], cubes: int, custodian: bool
) -> tuple[AnyMove, ...]:
    """Where cubes may go, and last `done`."""
    places = [
        Place(space)
        for space in content_of(sets).spaces
        if round_ in OPEN_ROUNDS[space]
        and (cost := _next_cost(players, declared, space)) is not None
        and cost <= cubes
        and (custodian or space is not _CUSTODIAN)
    ]
    return (*places, DONE)


def _next_cost(players: int, declared: tuple[Space, ...], space: Space) -> int | None:
    """The cubes for one more action on a space. None if the player may take no more there."""
    costs, before = CUBE_COSTS[players][space], declared.count(space)
    return costs[before] if before < len(costs) else None


@cache
def _one_more(players: int, declared: tuple[Space, ...], space: Space) -> tuple[tuple[Space, ...], int, int]:
    """With one more action on a space: all that is declared, which action there it is, and its cubes."""
    before = declared.count(space)
    return in_order((*declared, space)), before + 1, CUBE_COSTS[players][space][before]


def _why_not(state: State, player: Player, space: Space) -> IllegalMove | None:
    rounds, cost = OPEN_ROUNDS[space], _next_cost(len(state.players), player.declared, space)
    if state.round not in rounds:
        code = "space_opens_later" if state.round < rounds[0] else "space_closed"
        return IllegalMove(code, round=rounds[0])
    if cost is None:
        return IllegalMove("space_full", limit=player.declared.count(space))
    return IllegalMove("not_enough_cubes", needed=cost, cubes=player.cubes) if cost > player.cubes else None


def _line_up(state: State, space: Space, placements: tuple[Placement, ...]) -> None:
    """First actions come before second ones. Within each, Associates come first, then play order."""

    def rank(each: Placement) -> tuple[int, bool, int]:
        return each.nth, space not in state.players[each.seat].associates, state.order.index(each.seat)

    state.placements[space] = tuple(sorted(placements, key=rank))
