"""A round from its start to its end. Read this first: it is the game's table of contents."""

from __future__ import annotations

from functools import cache

from alchemists.alchemy.elements import Potion
from alchemists.game.components import (
    CONFERENCES,
    CUBES,
    CUBES_PER_FAVOR,
    FIRST_ROUND_CUBES,
    LEVEL_ON_SALE,
    OPEN_ROUNDS,
    ROUNDS,
    ROW_SIZE,
    TOP_ALCHEMIST_AWARD,
    Space,
)
from alchemists.game.content import content_of
from alchemists.game.decks import deal_ingredients
from alchemists.game.events import ArtifactsLeft, ConferenceHeld, CubesUnused, GameEnded, Reason, RoundStarted
from alchemists.game.ledger import change_reputation
from alchemists.game.public import PublicPlayer
from alchemists.game.scoring import final_scores, winners
from alchemists.game.state import GameStep, State
from alchemists.game.steps.declaring import Declaring
from alchemists.game.steps.drawing import draw
from alchemists.game.steps.forage import ClearRow
from alchemists.game.steps.play_order import ChoosingOrder, TakeParalysisSpace
from alchemists.game.steps.resolving import ResolveSpace
from alchemists.game.steps.sell import Bidding
from alchemists.game.theories import seals_by_seat


class StartRound(GameStep, frozen=True):
    def run(self, state: State) -> None:
        state.events.append(
            RoundStarted(state.round, state.first, state.adventurer(state.round), state.ingredient_row)
        )
        state.then(
            *[ChoosingOrder(seat) for seat in _clockwise(state, state.first) if seat not in state.paralyzed],
            *map(TakeParalysisSpace, state.paralyzed),
            DeclareAndResolve(),
            EndRound(),
        )


class DeclareAndResolve(GameStep, frozen=True):
    def run(self, state: State) -> None:
        state.then(*map(Declaring, reversed(state.order)), *_resolution(state.sets, state.round))


@cache
def _resolution(sets: tuple[str, ...], round_: int) -> tuple[GameStep, ...]:
    steps: list[GameStep] = []
    for space in content_of(sets).spaces:
        if round_ in OPEN_ROUNDS[space]:
            if space is Space.SELL:
                steps.append(Bidding())
            steps.append(ResolveSpace(space))
            if space is Space.FORAGE:
                steps.append(ClearRow())
    return tuple(steps)


class EndRound(GameStep, frozen=True):
    def run(self, state: State) -> None:
        seals = tuple(map(len, seals_by_seat(state)))
        most = max(seals)
        if state.round in CONFERENCES:
            _hold_conference(state, seals)
        for seat in state.order:
            if seals[seat] == most > 0:
                change_reputation(state, seat, Reason("top_alchemist", TOP_ALCHEMIST_AWARD))
        state.then(*map(RewardUnusedCubes, state.order), NextRound() if state.round < ROUNDS else EndGame())


def conference_change(player: PublicPlayer, round_: int, seals: int) -> int:
    """What this round's conference prints for so many standing seals."""
    terms = CONFERENCES[round_][player.handicap.conference]
    return terms[min(seals, len(terms) - 1)]


def _hold_conference(state: State, seals: tuple[int, ...]) -> None:
    state.events.append(ConferenceHeld(state.round, seals))
    for seat in state.order:
        amount = conference_change(state.players[seat], state.round, seals[seat])
        change_reputation(state, seat, Reason("conference", amount))
    level = LEVEL_ON_SALE[state.round]
    if unsold := state.artifacts[level - 1]:
        state.events.append(ArtifactsLeft(unsold))
        state.artifacts = ((),) * level + state.artifacts[level:]


class RewardUnusedCubes(GameStep, frozen=True):
    seat: int

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        if favors := favors_for_unused(player, player.cubes):
            state.events.append(CubesUnused(self.seat, player.cubes + player.hospital))
            draw(state, self.seat, favors=favors)


def favors_for_unused(player: PublicPlayer, cubes: int) -> int:
    """For ending the round with so many cubes in hand."""
    return (cubes + player.hospital) // CUBES_PER_FAVOR


class NextRound(GameStep, frozen=True):
    def run(self, state: State) -> None:
        state.round += 1
        state.paralyzed, state.paralyzed_next = state.paralyzed_next, ()
        awake = [seat for seat in _clockwise(state, state.first + 1) if seat not in state.paralyzed]
        state.first = awake[0] if awake else state.first
        prepare_round(state)
        state.then(StartRound())


def prepare_round(state: State) -> None:
    """Lays out the row, hands out the cubes, and clears away what held for the last round only."""
    state.ingredient_row = deal_ingredients(state, ROW_SIZE)
    state.order, state.blocked, state.student_ill = state.paralyzed, (), False
    cubes = FIRST_ROUND_CUBES if state.round == 1 else CUBES[len(state.players)]
    for player in state.players:
        player.hospital = player.ailments.count(Potion.POISON)
        player.cubes = cubes - player.hospital
        player.order_space = player.discount = None
        player.declared = player.associates = player.acted = player.artifacts_used = player.ailments = ()


class EndGame(GameStep, frozen=True):
    def run(self, state: State) -> None:
        scores = final_scores(state)
        state.irreversible = True
        state.events.append(GameEnded(tuple([score.total for score in scores]), winners(scores)))


def _clockwise(state: State, start: int) -> list[int]:
    count = len(state.players)
    return [(start + offset) % count for offset in range(count)]
