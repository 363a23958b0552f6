"""Sell a potion: the bids, the offer with its Barmaids and Merchants, and the mix."""

from __future__ import annotations

from functools import lru_cache

from alchemists.alchemy.elements import QUALITIES, Potion, Quality
from alchemists.game.components import (
    BARMAID_GAIN,
    BASE_PRICES,
    BID_SMILEYS,
    BLOCKS,
    LOWEST_PRICE,
    MERCHANT_GOLD,
    POOR_SALE_LOSS,
    WANTED,
    Favor,
    Space,
    zone_of,
)
from alchemists.game.decks import play_favor
from alchemists.game.events import BidsOpened, Lack, Offered, OpenBid, Reason, SaleSettled, SealedChoice
from alchemists.game.ledger import change_gold, change_reputation
from alchemists.game.mixing import mix_and_discard, mixes
from alchemists.game.moves import AnyMove, Bid, IllegalMove, Mix, Offer
from alchemists.game.public import PublicPlayer, PublicState
from alchemists.game.questions import BidQuestion, OfferQuestion, Question, SellMixQuestion
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, Choice, PromisedMix, missing_favor

_BIDS = tuple(map(Bid, range(len(BID_SMILEYS))))
_BARMAID = Reason("favor", BARMAID_GAIN, Favor.BARMAID)
_MERCHANT = Reason("favor", MERCHANT_GOLD, Favor.MERCHANT)
_POOR_SALES = {
    Quality.NEUTRAL: Reason("neutral_sale", -POOR_SALE_LOSS),
    Quality.WRONG_SIGN: Reason("wrong_sign_sale", -POOR_SALE_LOSS),
}


def smileys(player: PublicPlayer, discount: int) -> int:
    return BID_SMILEYS[discount] + zone_of(player.reputation).smileys


def sale_prices(player: PublicPlayer, discount: int | None) -> dict[Quality, int]:
    """The guarantees that a seller can give after this bid, best first, with what each pays."""
    change = zone_of(player.reputation).price - (discount or 0)
    return {each: base + change for each, base in BASE_PRICES.items() if base + change >= LOWEST_PRICE}


def merchant_gains(table: PublicState, merchants: int) -> tuple[Reason, ...]:
    # After an earlier offer, one Merchant is busy with opening all three potions.
    return (_MERCHANT,) * (merchants - 1 if table.blocked else merchants)


def judge_sale(quality: Quality, barmaids: int) -> tuple[Quality, tuple[Reason, ...]]:
    """What a mix counts as after the Barmaids, and what that does to the seller's reputation."""
    reasons: tuple[Reason, ...] = ()
    for _ in range(barmaids):
        if quality is Quality.EXACT:
            reasons += (_BARMAID,)
        else:
            quality = QUALITIES[quality.position - 1]
    return quality, (*reasons, _POOR_SALES[quality]) if quality in _POOR_SALES else reasons


def meets(counted: Quality, guarantee: Quality) -> bool:
    return counted.position <= guarantee.position


def wanted(state: State) -> tuple[Potion, ...]:
    adventurer = state.adventurer(state.round)
    return WANTED[adventurer] if adventurer else ()


class Bidding(Choice, frozen=True, tag="bid"):
    def seats(self, state: State) -> list[int]:
        sellers = state.placements.get(Space.SELL, ())
        if len(sellers) < 2:
            return []
        return sorted([each.seat for each in sellers if state.players[each.seat].bid is None])

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return _BIDS[: zone_of(state.players[seat].reputation).highest_bid + 1]

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Bid)
        state.players[seat].bid = move.discount
        state.events.append(SealedChoice(seat, "bid"))
        if self.seats(state):
            state.then(self)
        else:
            _open_bids(state)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Bid):
            return None
        return IllegalMove("bid_too_high", highest=zone_of(state.players[seat].reputation).highest_bid)

    def question(self) -> Question:
        return BidQuestion(space=Space.SELL)


def _open_bids(state: State) -> None:
    bids = {}
    for placement in state.placements[Space.SELL]:
        player = state.players[placement.seat]
        player.discount, player.bid = player.bid or 0, None
        bids[placement.seat] = OpenBid(placement.seat, player.discount, smileys(player, player.discount))
    sellers = tuple(sorted(state.placements[Space.SELL], key=lambda each: -bids[each.seat].smileys))
    state.placements[Space.SELL] = sellers
    state.irreversible = True
    state.events.append(BidsOpened(tuple([bids[each.seat] for each in sellers])))


@lru_cache(maxsize=256)
def _offers(
    potions: tuple[Potion, ...],
    blocked: tuple[Potion, ...],
    guarantees: tuple[Quality, ...],
    barmaids_held: int,
    merchants_held: int,
) -> tuple[Offer, ...]:
    return tuple(
        Offer(potion, guarantee, barmaids, merchants)
        for potion in potions
        for merchants in range(potion in blocked, merchants_held + 1)
        for barmaids in range(barmaids_held + 1)
        for guarantee in guarantees
    )


class Offering(Action, frozen=True, tag="offer"):
    space = Space.SELL
    asked = OfferQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        if not mixes(player.ingredients):
            return ()
        guarantees, held = tuple(sale_prices(player, player.discount)), player.favors.count
        return _offers(wanted(state), state.blocked, guarantees, held(Favor.BARMAID), held(Favor.MERCHANT))

    def seems_possible(self, state: State, player: Player) -> bool:
        any_potion = len(state.blocked) < len(wanted(state)) or bool(player.favors)
        return len(player.ingredients) >= 2 and any_potion and bool(sale_prices(player, player.discount))

    def lack(self, state: State, player: Player) -> Lack:
        return (
            "buyer" if len(player.ingredients) >= 2 and len(state.blocked) == len(wanted(state)) else "cards"
        )

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Offer)
        price = sale_prices(player, player.discount)[move.guarantee]
        state.events.append(Offered(self.seat, move.potion, move.guarantee, price))
        play_favor(state, self.seat, Favor.BARMAID, move.barmaids)
        play_favor(state, self.seat, Favor.MERCHANT, move.merchants)
        change_gold(state, self.seat, *merchant_gains(state, move.merchants))
        potions = wanted(state)
        places = BLOCKS[len(state.players)][potions.index(move.potion)]
        state.blocked = tuple(
            [each for n, each in enumerate(potions) if n in places or each in state.blocked]
        )
        state.then(MixingForSale(self.seat, move.potion, move.guarantee, move.barmaids))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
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

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Mix)
        quality = mix_and_discard(state, seat, move, Space.SELL, self.potion).quality
        assert quality
        counted, reasons = judge_sale(quality, self.barmaids)
        paid = meets(counted, self.guarantee)
        state.events.append(SaleSettled(seat, counted, paid))
        if paid:
            player = state.players[seat]
            change_gold(
                state, seat, Reason("sale", sale_prices(player, player.discount).get(self.guarantee, 0))
            )
        change_reputation(state, seat, *reasons)

    def question(self) -> Question:
        return SellMixQuestion(self.potion, self.guarantee, space=Space.SELL)
