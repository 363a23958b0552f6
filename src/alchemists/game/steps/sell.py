"""Sell a potion: the bids, the offer with its Barmaids and Merchants, and the mix."""

from __future__ import annotations

from alchemists.alchemy.elements import QUALITIES, Potion, Quality
from alchemists.game.components import (
    BASE_PRICES,
    BID_SMILEYS,
    BLOCKS,
    LOWEST_PRICE,
    POOR_SALE_LOSS,
    WANTED,
    Favor,
    Space,
    zone_of,
)
from alchemists.game.decks import play_favor
from alchemists.game.events import BidsOpened, Offered, OpenBid, Reason, SaleSettled, SealedChoice
from alchemists.game.ledger import change_gold, change_reputation
from alchemists.game.mixing import mix_and_discard, mixes
from alchemists.game.moves import Bid, IllegalMove, Mix, Move, Offer
from alchemists.game.records import Question
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, Choice, PromisedMix, missing_favor

_BIDS = tuple(map(Bid, range(len(BID_SMILEYS))))
_BARMAID = Reason("favor", 1, Favor.BARMAID)
_MERCHANT = Reason("favor", 1, Favor.MERCHANT)
_POOR_SALES = {
    Quality.NEUTRAL: Reason("neutral_sale", -POOR_SALE_LOSS),
    Quality.WRONG_SIGN: Reason("wrong_sign_sale", -POOR_SALE_LOSS),
}


def smileys(player: Player, discount: int) -> int:
    return BID_SMILEYS[discount] + zone_of(player.reputation).smileys


def price(player: Player, guarantee: Quality) -> int:
    return BASE_PRICES[guarantee] - (player.discount or 0) + zone_of(player.reputation).price


def wanted(state: State) -> tuple[Potion, ...]:
    adventurer = state.adventurer(state.round)
    return WANTED[adventurer] if adventurer else ()


class Bidding(Choice, frozen=True, tag="bid"):
    def asks(self, state: State) -> bool:
        return len(state.placements.get(Space.SELL, ())) > 1

    def seats(self, state: State) -> list[int]:
        return sorted(
            [each.seat for each in state.placements[Space.SELL] if state.players[each.seat].bid is None]
        )

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        return _BIDS[: zone_of(state.players[seat].reputation).highest_bid + 1]

    def resolve(self, state: State, seat: int, move: Move) -> None:
        assert isinstance(move, Bid)
        state.players[seat].bid = move.discount
        state.emit(SealedChoice(seat, "bid"))
        if self.seats(state):
            state.then(self)
        else:
            _open_bids(state)

    def objection(self, state: State, seat: int, move: Move) -> IllegalMove | None:
        if not isinstance(move, Bid):
            return None
        return IllegalMove("bid_too_high", highest=zone_of(state.players[seat].reputation).highest_bid)

    def question(self) -> Question:
        return Question(self.kind, Space.SELL)


def _open_bids(state: State) -> None:
    bids = {}
    for placement in state.placements[Space.SELL]:
        player = state.players[placement.seat]
        player.discount, player.bid = player.bid or 0, None
        bids[placement.seat] = OpenBid(placement.seat, player.discount, smileys(player, player.discount))
    sellers = tuple(sorted(state.placements[Space.SELL], key=lambda each: -bids[each.seat].smileys))
    state.placements[Space.SELL] = sellers
    state.irreversible = True
    state.emit(BidsOpened(tuple([bids[each.seat] for each in sellers])))


class Offering(Action, frozen=True, tag="offer"):
    space = Space.SELL

    def ways(self, state: State, player: Player) -> tuple[Move, ...]:
        if not mixes(player.ingredients):
            return ()
        guarantees = [quality for quality in QUALITIES if price(player, quality) >= LOWEST_PRICE]
        return tuple(
            [
                Offer(potion, guarantee, barmaids, merchants)
                for potion in wanted(state)
                for merchants in range(potion in state.blocked, player.favors.count(Favor.MERCHANT) + 1)
                for barmaids in range(player.favors.count(Favor.BARMAID) + 1)
                for guarantee in guarantees
            ]
        )

    def seems_possible(self, state: State, player: Player) -> bool:
        any_potion = len(state.blocked) < len(wanted(state)) or bool(player.favors)
        return len(player.ingredients) >= 2 and any_potion and price(player, Quality.EXACT) >= LOWEST_PRICE

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        assert isinstance(move, Offer)
        state.emit(Offered(self.seat, move.potion, move.guarantee, price(player, move.guarantee)))
        play_favor(state, self.seat, Favor.BARMAID, move.barmaids)
        play_favor(state, self.seat, Favor.MERCHANT, move.merchants)
        # After an earlier offer, one Merchant is busy with opening all three potions.
        paying = move.merchants - 1 if state.blocked else move.merchants
        change_gold(state, self.seat, *[_MERCHANT] * paying)
        potions = wanted(state)
        places = BLOCKS[len(state.players)][potions.index(move.potion)]
        state.blocked = tuple(
            [each for n, each in enumerate(potions) if n in places or each in state.blocked]
        )
        state.then(MixingForSale(self.seat, move.potion, move.guarantee, move.barmaids))

    def objection(self, state: State, seat: int, move: Move) -> IllegalMove | None:
        if not isinstance(move, Offer):
            return None
        player = state.players[seat]
        if move.potion not in wanted(state):
            return IllegalMove("not_wanted", potion=move.potion)
        if not mixes(player.ingredients):
            return IllegalMove("two_ingredients_needed")
        if move.potion in state.blocked and not move.merchants:
            return IllegalMove("potion_blocked", potion=move.potion)
        return (
            missing_favor(player, Favor.BARMAID, move.barmaids)
            or missing_favor(player, Favor.MERCHANT, move.merchants)
            or IllegalMove("price_too_low", lowest=LOWEST_PRICE)
        )


class MixingForSale(PromisedMix, frozen=True, tag="sell_mix"):
    guarantee: Quality
    barmaids: int

    def resolve(self, state: State, seat: int, move: Move) -> None:
        assert isinstance(move, Mix)
        counted = mix_and_discard(state, seat, move, Space.SELL, self.potion).quality
        assert counted
        reasons = []
        for _ in range(self.barmaids):
            if counted is Quality.EXACT:
                reasons.append(_BARMAID)
            else:
                counted = QUALITIES[counted.position - 1]
        if counted in _POOR_SALES:
            reasons.append(_POOR_SALES[counted])
        paid = counted.position <= self.guarantee.position
        state.emit(SaleSettled(seat, counted, paid))
        if paid:
            change_gold(state, seat, Reason("sale", price(state.players[seat], self.guarantee)))
        change_reputation(state, seat, *reasons)

    def question(self) -> Question:
        return Question(self.kind, Space.SELL, potion=self.potion, guarantee=self.guarantee)
