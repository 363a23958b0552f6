"""Choosing order spaces."""

from __future__ import annotations

from operator import attrgetter

from alchemists.game.components import ORDER_TRACK, PARALYSIS_SPACE, OrderSpace
from alchemists.game.events import OrderChosen, PlaysLast, Reason
from alchemists.game.hooks import owned
from alchemists.game.ledger import change_gold
from alchemists.game.moves import AnyMove, IllegalMove, Order
from alchemists.game.public import PublicPlayer
from alchemists.game.questions import OrderQuestion, Question
from alchemists.game.state import GameStep, State
from alchemists.game.steps.asking import Turn, too_dear
from alchemists.game.steps.drawing import draw

_order_space = attrgetter("order_space")
_ORDERS = {
    players: [(Order(n), n, space.cost) for n, space in track.items()]
    for players, track in ORDER_TRACK.items()
}


class ChoosingOrder(Turn, frozen=True, tag="order"):
    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        taken, gold = [*map(_order_space, state.players)], state.players[seat].gold
        return tuple([move for move, n, cost in _ORDERS[len(taken)] if n not in taken and cost <= gold])

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Order)
        state.players[seat].order_space = move.number
        chosen = sorted([(p.order_space, each) for each, p in enumerate(state.players) if p.order_space])
        state.order = tuple([each for _, each in chosen]) + state.paralyzed
        state.events.append(OrderChosen(seat, move.number))
        _occupy(state, seat, ORDER_TRACK[len(state.players)][move.number])

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Order):
            return None
        track = ORDER_TRACK[len(state.players)]
        if move.number not in track:
            return IllegalMove("no_such_order_space", highest=max(track))
        if any(player.order_space == move.number for player in state.players):
            return IllegalMove("order_space_taken", number=move.number)
        return too_dear(state.players[seat], track[move.number].cost)

    def question(self) -> Question:
        return OrderQuestion()


class TakeParalysisSpace(GameStep, frozen=True):
    seat: int

    def run(self, state: State) -> None:
        state.events.append(PlaysLast(self.seat))
        _occupy(state, self.seat, PARALYSIS_SPACE)


def _occupy(state: State, seat: int, space: OrderSpace) -> None:
    if space.cost:
        change_gold(state, seat, Reason("order_space", -space.cost))
    draw(state, seat, ingredients_for(state.players[seat], space), space.favors)


def ingredients_for(player: PublicPlayer, space: OrderSpace) -> int:
    count = space.ingredients
    for artifact in owned(player):
        count = artifact.order_ingredients(count)
    return count
