"""Resolving the action spaces, one action after another."""

from __future__ import annotations

from alchemists.game.components import Space
from alchemists.game.hooks import ARTIFACTS
from alchemists.game.state import GameStep, State
from alchemists.game.steps.asking import Action
from alchemists.game.steps.buy import Buying
from alchemists.game.steps.debunk import Debunking
from alchemists.game.steps.exhibit import Exhibiting
from alchemists.game.steps.experiments import Drinking, DrinkingEarly, TestingOnStudent
from alchemists.game.steps.forage import Foraging
from alchemists.game.steps.publish import Publishing
from alchemists.game.steps.sell import Offering
from alchemists.game.steps.transmute import Transmuting

ACTIONS: dict[Space, type[Action]] = {
    action.space: action
    for action in (
        Foraging,
        Transmuting,
        DrinkingEarly,
        Offering,
        Buying,
        Debunking,
        Publishing,
        TestingOnStudent,
        Drinking,
        Exhibiting,
    )
}


class ResolveSpace(GameStep, frozen=True):
    space: Space
    # An action's cubes stay on the board until it is over, so that everyone sees whose it is.
    lift_first: bool = False

    def run(self, state: State) -> None:
        space = self.space
        waiting = state.placements.pop(space, ())
        if self.lift_first:
            waiting = waiting[1:]
        if waiting:
            state.placements[space] = waiting
            state.stack += _NEXT[space], ACTIONS[space](waiting[0].seat)
            return
        for seat, player in enumerate(state.players):
            for artifact in player.artifacts:
                ARTIFACTS[artifact].after_space(state, seat, space)


_NEXT = {space: ResolveSpace(space, lift_first=True) for space in Space}
