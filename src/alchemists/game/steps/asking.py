"""The kinds of step that wait for a choice."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from alchemists.alchemy.elements import Potion
from alchemists.game.components import Favor, Space
from alchemists.game.decks import assume_held
from alchemists.game.events import ArtifactUsed, Declined, Lack, Passed
from alchemists.game.mixing import missing_card, mixes
from alchemists.game.moves import DECLINE, PASS, AnyMove, Decline, IllegalMove, Mix, Pass
from alchemists.game.questions import Question
from alchemists.game.state import GameStep, Player, State

_PASS, _DECLINE = (PASS,), (DECLINE,)


class Choice(GameStep, frozen=True):
    """A step that asks. Its legal moves, its objections to others and its resolution stand side by side."""

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        raise NotImplementedError

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        """Plays one of `moves`. The step has left the stack by now."""
        raise NotImplementedError

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        """Why a move is not among `moves`, from what the seat knows. None if it answers another question."""
        return None

    def is_forced(self, state: State, seat: int) -> bool:
        """Whether everyone can tell that the seat has just one move."""
        return False

    def question(self) -> Question:
        raise NotImplementedError


class Turn(Choice, frozen=True):
    """A choice of one seat."""

    seat: int

    def seats(self, state: State) -> list[int]:
        return [self.seat]

    def assume(self, state: State) -> None:
        """While a game is being sampled: gives the seat the cards that this step shows it to hold."""


class Action(Turn, frozen=True):
    """An action on a space: a declared one, or an optional `extra`, skipped if plainly impossible."""

    space: ClassVar[Space]
    asked: ClassVar[Callable[..., Question]]
    extra: str | None = None

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        """The moves that carry the action out."""
        raise NotImplementedError

    def seems_possible(self, state: State, player: Player) -> bool:
        """Whether there could be a way, going by gold, the board and card counts alone."""
        raise NotImplementedError

    def lack(self, state: State, player: Player) -> Lack:
        """What stands in the way when there are no `ways`, going by what everyone sees."""
        raise NotImplementedError

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        raise NotImplementedError

    def seats(self, state: State) -> list[int]:
        return [self.seat] if not self.extra or self.seems_possible(state, state.players[self.seat]) else []

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return self.ways(state, state.players[seat]) + (_PASS if self.extra else _DECLINE)

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        player = state.players[seat]
        if type(move) is Decline:
            cubes = state.placements[self.space][0].cubes
            player.cubes += cubes
            lacks = self.lack(state, player) if self.is_forced(state, seat) else None
            state.events.append(Declined(seat, self.space, cubes, lacks))
        elif self.extra and type(move) is Pass:
            state.events.append(Passed(seat, self.extra))
        else:
            self.start(state, player)
            self.carry_out(state, player, move)

    def start(self, state: State, player: Player) -> None:
        count_as_taken(state, self.seat, self.space, self.extra)

    def is_forced(self, state: State, seat: int) -> bool:
        player = state.players[seat]
        if not self.seems_possible(state, player):
            return True
        # A hand that was all taken from the row is no secret.
        return (
            not player.favors
            and len(player.taken) == len(player.ingredients)
            and not self.ways(state, player)
        )

    def question(self) -> Question:
        return type(self).asked(space=self.space, extra=self.extra)


class PromisedMix(Turn, frozen=True):
    """The second half of a sale or an exhibit. It cannot be declined."""

    potion: Potion

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return mixes(state.players[seat].ingredients)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return missing_card(state.players[seat], move.first, move.second) if isinstance(move, Mix) else None

    def assume(self, state: State) -> None:
        player = state.players[self.seat]
        for ingredient in state.ingredient_deck:
            if mixes(player.ingredients):
                break
            assume_held(state, player, ingredient)


def count_as_taken(state: State, seat: int, space: Space, artifact: str | None) -> None:
    state.players[seat].acted += (space,)
    if artifact:
        use_artifact(state, seat, artifact)


def use_artifact(state: State, seat: int, artifact: str) -> None:
    """For those that work once per round."""
    state.players[seat].artifacts_used += (artifact,)
    state.events.append(ArtifactUsed(seat, artifact))


def missing_favor(player: Player, favor: Favor, copies: int = 1) -> IllegalMove | None:
    if player.favors.count(favor) < copies:
        return IllegalMove("favor_missing", favor=favor, needed=copies)
    return None


def too_dear(player: Player, price: int) -> IllegalMove | None:
    return IllegalMove("not_enough_gold", price=price, gold=player.gold) if price > player.gold else None
