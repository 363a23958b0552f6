"""Transmute an ingredient, with the Sage."""

from __future__ import annotations

from alchemists.game.components import SAGE_GOLD, TRANSMUTE_GOLD, Favor, Space
from alchemists.game.decks import discard, play_favor
from alchemists.game.events import Lack, Reason, Transmuted, YouDiscarded
from alchemists.game.ledger import change_gold
from alchemists.game.mixing import missing_card
from alchemists.game.moves import AnyMove, IllegalMove, Transmute
from alchemists.game.questions import TransmuteQuestion
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, missing_favor

_TRANSMUTATION = Reason("transmutation", TRANSMUTE_GOLD)
_SAGE = Reason("favor", SAGE_GOLD, Favor.SAGE)


def transmutation_gains(sages: int) -> tuple[Reason, ...]:
    return (_TRANSMUTATION, *[_SAGE] * sages)


class Transmuting(Action, frozen=True, tag="transmute"):
    space = Space.TRANSMUTE
    asked = TransmuteQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        sages = range(player.favors.count(Favor.SAGE) + 1)
        return tuple([Transmute(card, n) for card in dict.fromkeys(player.ingredients) for n in sages])

    def seems_possible(self, state: State, player: Player) -> bool:
        return bool(player.ingredients)

    def lack(self, state: State, player: Player) -> Lack:
        return "card"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Transmute)
        discard(state, player, move.ingredient)
        state.events.append(Transmuted(self.seat))
        state.events.append(YouDiscarded(self.seat, move.ingredient))
        play_favor(state, self.seat, Favor.SAGE, move.sages)
        change_gold(state, self.seat, *transmutation_gains(move.sages))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Transmute):
            return None
        player = state.players[seat]
        return missing_card(player, move.ingredient) or missing_favor(player, Favor.SAGE, move.sages)
