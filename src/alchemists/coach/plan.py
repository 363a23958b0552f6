"""Whether the cubes that a player has placed can be paid for, if all goes as well as it can."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from alchemists.alchemy import Quality, Solution
from alchemists.alchemy.elements import ALCHEMICALS
from alchemists.game import View
from alchemists.game.cards import ARTIFACTS
from alchemists.game.cards.level_1 import BootsOfSpeed, DiscountCard, MagicMortar, PrintingPress
from alchemists.game.cards.level_2 import HypnoticAmulet, WitchsTrunk
from alchemists.game.components import (
    BASE_PRICES,
    GRANT_GOLD,
    TRANSMUTE_GOLD,
    Favor,
    Space,
    zone_of,
)
from alchemists.game.sample import make_up
from alchemists.game.steps.buy import price
from alchemists.game.steps.publish import bank_fee

Lack = Literal["card", "cards", "gold", "artifact", "theory", "seal"]
_BRINGS_CARDS = {MagicMortar.name, WitchsTrunk.name, HypnoticAmulet.name}
_PLENTY = 99


class Waste(NamedTuple):
    space: Space
    lacks: Lack


def wasted_actions(view: View) -> Iterator[Waste]:
    """The declared actions that must be declined if the earlier ones are carried out."""
    purse = _Purse(view)
    wasted = (Waste(space, lack) for space in purse.player.declared if (lack := purse.spend(space)))
    return iter(dict.fromkeys(wasted))


class _Purse:
    """The most that a player can have at each point of the round."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.player = player = make_up(view, Solution(ALCHEMICALS), bytes(16)).players[view.seat]
        self.gold, self.seals, self.fee = player.gold, len(player.seals), bank_fee(player)
        self.cards, self.kinds = len(player.ingredients), len(set(player.ingredients))
        self.on_sale = sorted(view.artifacts[view.level_on_sale - 1], key=lambda name: ARTIFACTS[name].cost)
        self.favors = list(player.favors)
        if BootsOfSpeed.name in player.artifacts:
            self._draw(Space.FORAGE in player.declared)
            self.gold += TRANSMUTE_GOLD * (Space.TRANSMUTE in player.declared)

    def spend(self, space: Space) -> Lack | None:
        match space:
            case Space.FORAGE:
                self._draw(1)
            case Space.TRANSMUTE:
                if not self.cards:
                    return "card"
                self.cards -= 1
                self.gold += TRANSMUTE_GOLD + self._play(Favor.SAGE)
            case Space.BUY:
                return self._buy()
            case Space.DEBUNK:
                return None if self.view.theories else "theory"
            case Space.PUBLISH:
                return self._publish()
            case _:
                return self._mix(space)
        return None

    def _draw(self, cards: int) -> None:
        self.cards += cards
        self.kinds += cards

    def _play(self, favor: Favor) -> int:
        played = self.favors.count(favor)
        self.favors = [each for each in self.favors if each is not favor]
        return played

    def _mix(self, space: Space) -> Lack | None:
        if min(self.cards, self.kinds) < 2:
            return "cards"
        self.cards -= 1 if MagicMortar.name in self.player.artifacts else 2
        if space is Space.SELL:
            best = BASE_PRICES[Quality.EXACT] + zone_of(self.player.reputation).price
            self.gold += best + self._play(Favor.MERCHANT)
        return None

    def _buy(self) -> Lack | None:
        if not self.on_sale:
            return "artifact"
        cut = self.favors.count(Favor.SHOPKEEPER)
        prices = {name: price(self.player, name, cut) for name in self.on_sale}
        within_reach = {name for name in self.on_sale if prices[name] <= self.gold}
        if not within_reach:
            return "gold"
        # Any of them may be the one bought, so each one's help is counted, at the lowest price.
        if within_reach & _BRINGS_CARDS:
            self._draw(_PLENTY)
        if PrintingPress.name in within_reach:
            self.fee = 0
        self._play(Favor.SHOPKEEPER)
        self.gold -= prices[self.on_sale.pop(0)]
        self.player.artifacts += tuple(within_reach & {DiscountCard.name})
        return None

    def _publish(self) -> Lack | None:
        if not self.seals:
            return "seal"
        if self.gold < self.fee:
            return "gold"
        has_seal = any(seal.seat == self.view.seat for theory in self.view.theories for seal in theory.seals)
        self.seals -= 1
        self.gold += GRANT_GOLD * has_seal - self.fee
        return None
