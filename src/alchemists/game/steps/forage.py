"""Forage for an ingredient."""

from __future__ import annotations

from alchemists.game.components import Space
from alchemists.game.decks import can_draw
from alchemists.game.events import Lack, RowCleared, Took
from alchemists.game.moves import DRAW, AnyMove, Draw, IllegalMove, Take
from alchemists.game.questions import ForageQuestion
from alchemists.game.state import GameStep, Player, State, in_order, without
from alchemists.game.steps.asking import Action
from alchemists.game.steps.drawing import draw


class Foraging(Action, frozen=True, tag="forage"):
    space = Space.FORAGE
    asked = ForageQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        takes = tuple(map(Take, dict.fromkeys(state.ingredient_row)))
        return (*takes, DRAW) if can_draw(state) else takes

    def seems_possible(self, state: State, player: Player) -> bool:
        return bool(state.ingredient_row) or can_draw(state)

    def lack(self, state: State, player: Player) -> Lack:
        return "supply"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        if isinstance(move, Take):
            state.ingredient_row = without(state.ingredient_row, move.ingredient)
            player.ingredients = in_order((*player.ingredients, move.ingredient))
            player.taken += (move.ingredient,)
            state.events.append(Took(self.seat, move.ingredient))
        else:
            draw(state, self.seat, 1)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if isinstance(move, Take):
            return IllegalMove("not_in_row", ingredient=move.ingredient)
        return IllegalMove("deck_empty") if isinstance(move, Draw) else None


class ClearRow(GameStep, frozen=True):
    def run(self, state: State) -> None:
        if state.ingredient_row:
            state.events.append(RowCleared(state.ingredient_row))
            state.ingredient_discards += state.ingredient_row
            state.ingredient_row = ()
