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


class Declaring(Turn, frozen=True, tag="declare"):
    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        player = state.players[seat]
        favors = player.favors
        moves = _places(
            state.sets,
            len(state.players),
            state.round,
            player.declared,
            player.cubes,
            Favor.CUSTODIAN in favors,
        )
        if Favor.ASSISTANT in favors:
            moves += (ASSISTANT,)
        if Favor.ASSOCIATE in favors:
            spaces = dict.fromkeys(player.declared)
            moves += tuple([Associate(space) for space in spaces if space not in player.associates])
        return (*moves, DONE)

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        player = state.players[seat]
        if isinstance(move, Place):
            self._place(state, player, move.space)
        elif isinstance(move, Assistant):
            play_favor(state, seat, Favor.ASSISTANT)
            player.cubes += 1
        elif isinstance(move, Associate):
            play_favor(state, seat, Favor.ASSOCIATE, space=move.space)
            player.associates += (move.space,)
            _line_up(state, move.space, state.placements[move.space])
        else:
            state.emit(Declared(seat, player.declared, player.cubes))
            return
        state.stack.append(self)

    def _place(self, state: State, player: Player, space: Space) -> None:
        if space is Space.CUSTODIAN:
            play_favor(state, self.seat, Favor.CUSTODIAN)
        before = player.declared.count(space)
        cubes = CUBE_COSTS[len(state.players)][space][before]
        player.cubes -= cubes
        player.declared = in_order((*player.declared, space))
        _line_up(state, space, (*state.placements.get(space, ()), Placement(self.seat, before + 1, cubes)))
        state.emit(Placed(self.seat, space, cubes))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        player = state.players[seat]
        match move:
            case Place(space):
                return _unplaceable(
                    len(state.players), state.round, player.declared, player.cubes, space
                ) or (missing_favor(player, Favor.CUSTODIAN))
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
    return tuple(
        Place(space)
        for space in content_of(sets).spaces
        if not _unplaceable(players, round_, declared, cubes, space)
        and (custodian or space is not Space.CUSTODIAN)
    )


def _unplaceable(
    players: int, round_: int, declared: tuple[Space, ...], cubes: int, space: Space
) -> IllegalMove | None:
    rounds, costs, before = OPEN_ROUNDS[space], CUBE_COSTS[players][space], declared.count(space)
    if round_ not in rounds:
        return IllegalMove("space_opens_later" if round_ < rounds[0] else "space_closed", round=rounds[0])
    if before == len(costs):
        return IllegalMove("space_full", limit=len(costs))
    if costs[before] > cubes:
        return IllegalMove("not_enough_cubes", needed=costs[before], cubes=cubes)
    return None


def _line_up(state: State, space: Space, placements: tuple[Placement, ...]) -> None:
    """First actions come before second ones. Within each, Associates come first, then play order."""

    def rank(each: Placement) -> tuple[int, bool, int]:
        return each.nth, space not in state.players[each.seat].associates, state.order.index(each.seat)

    state.placements[space] = tuple(sorted(placements, key=rank)) if len(placements) > 1 else placements
