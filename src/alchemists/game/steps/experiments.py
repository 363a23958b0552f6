"""Test a potion on the student, or drink it: after hours too, with the Custodian."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from alchemists.alchemy.elements import Potion
from alchemists.game.components import INSANITY_LOSS, STUDENT_FEE, Space
from alchemists.game.events import Lack, Paralyzed, Poisoned, Reason, StudentFellIll
from alchemists.game.ledger import change_gold, change_reputation
from alchemists.game.mixing import missing_card, mix_and_discard, mixes
from alchemists.game.moves import AnyMove, IllegalMove, Mix
from alchemists.game.public import PublicState
from alchemists.game.questions import CustodianQuestion, DrinkQuestion, Question, StudentQuestion
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, too_dear


def student_fee(table: PublicState) -> int:
    return STUDENT_FEE if table.student_ill else 0


class Experimenting(Action, frozen=True):
    def fee(self, state: State) -> int:
        return 0

    def take_effect(self, state: State, player: Player, potion: Potion) -> None:
        """What a negative potion does."""
        raise NotImplementedError

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        return mixes(player.ingredients) if self.fee(state) <= player.gold else ()

    def seems_possible(self, state: State, player: Player) -> bool:
        return len(player.ingredients) >= 2 and self.fee(state) <= player.gold

    def lack(self, state: State, player: Player) -> Lack:
        return "gold" if self.fee(state) > player.gold else "cards"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Mix)
        if fee := self.fee(state):
            change_gold(state, self.seat, Reason("student", -fee))
        potion = mix_and_discard(state, self.seat, move, self.space).potion
        if potion and potion.sign == "-":
            self.take_effect(state, player, potion)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Mix):
            return None
        player = state.players[seat]
        return missing_card(player, move.first, move.second) or too_dear(player, self.fee(state))


class TestingOnStudent(Experimenting, frozen=True, tag="student"):
    space = Space.STUDENT
    asked = StudentQuestion

    def fee(self, state: State) -> int:
        return student_fee(state)

    def take_effect(self, state: State, player: Player, potion: Potion) -> None:
        if not state.student_ill:
            state.student_ill = True
            state.events.append(StudentFellIll())


class Drinking(Experimenting, frozen=True, tag="drink"):
    space = Space.DRINK
    asked: ClassVar[Callable[..., Question]] = DrinkQuestion

    def take_effect(self, state: State, player: Player, potion: Potion) -> None:
        if potion in player.ailments:
            return
        player.ailments += (potion,)
        if potion is Potion.INSANITY:
            change_reputation(state, self.seat, Reason("insanity", -INSANITY_LOSS))
        elif potion is Potion.PARALYSIS:
            state.paralyzed_next += (self.seat,)
            state.events.append(Paralyzed(self.seat))
        else:
            state.events.append(Poisoned(self.seat))


class DrinkingEarly(Drinking, frozen=True, tag="custodian"):
    space = Space.CUSTODIAN
    asked = CustodianQuestion
