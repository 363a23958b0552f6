"""Buy an artifact, with the Shopkeeper."""

from __future__ import annotations

from alchemists.errors import excerpt
from alchemists.game.components import FAVOR_COPIES, LEVEL_ON_SALE, SHOPKEEPER_CUT, Favor, Space
from alchemists.game.decks import play_favor
from alchemists.game.events import Bought, Lack, Reason
from alchemists.game.hooks import ARTIFACTS
from alchemists.game.ledger import change_gold
from alchemists.game.moves import AnyMove, Buy, IllegalMove
from alchemists.game.public import PublicState
from alchemists.game.questions import BuyQuestion
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, missing_favor, too_dear


def on_sale(table: PublicState) -> tuple[str, ...]:
    return table.artifacts[LEVEL_ON_SALE[table.round] - 1]


def price_of(artifact: str, bought: tuple[str, ...], shopkeepers: int = 0) -> int:
    """For a player who has `bought` these before, in this order."""
    cost = ARTIFACTS[artifact].cost - SHOPKEEPER_CUT * shopkeepers
    for name in bought:
        cost -= ARTIFACTS[name].price_cut(bought)
    return max(cost, 0)


class Buying(Action, frozen=True, tag="buy"):
    space = Space.BUY
    asked = BuyQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        shopkeepers = range(player.favors.count(Favor.SHOPKEEPER) + 1)
        return tuple(
            [
                Buy(card, n)
                for card in on_sale(state)
                for n in shopkeepers
                if price_of(card, player.artifacts, n) <= player.gold
            ]
        )

    def seems_possible(self, state: State, player: Player) -> bool:
        shopkeepers = min(len(player.favors), FAVOR_COPIES[Favor.SHOPKEEPER])
        return any(price_of(card, player.artifacts, shopkeepers) <= player.gold for card in on_sale(state))

    def lack(self, state: State, player: Player) -> Lack:
        return "gold" if on_sale(state) else "artifact"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Buy)
        paid = price_of(move.artifact, player.artifacts, move.shopkeepers)
        state.artifacts = tuple(
            [tuple([a for a in level if a != move.artifact]) for level in state.artifacts]
        )
        player.artifacts += (move.artifact,)
        play_favor(state, self.seat, Favor.SHOPKEEPER, move.shopkeepers)
        state.events.append(Bought(self.seat, move.artifact, paid))
        change_gold(state, self.seat, Reason("purchase", -paid))
        ARTIFACTS[move.artifact].when_bought(state, self.seat)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Buy):
            return None
        player = state.players[seat]
        if move.artifact not in ARTIFACTS:
            return IllegalMove("unknown_artifact", word=excerpt(move.artifact))
        if move.artifact not in on_sale(state):
            level = ARTIFACTS[move.artifact].level
            if move.artifact not in state.artifacts[level - 1]:
                return IllegalMove("not_on_sale")
            return IllegalMove(
                "on_sale_later", round=min(n for n in LEVEL_ON_SALE if LEVEL_ON_SALE[n] == level)
            )
        return missing_favor(player, Favor.SHOPKEEPER, move.shopkeepers) or too_dear(
            player, price_of(move.artifact, player.artifacts, move.shopkeepers)
        )
