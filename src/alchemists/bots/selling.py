"""Bids and sales. A sale of a doubtful mix is an experiment that may also pay."""

from __future__ import annotations

from math import inf

from msgspec import Struct

from alchemists.alchemy import Potion
from alchemists.bots.cards import appraiser
from alchemists.bots.hands import PAIR_CARDS, best_pairs, packed, pairs_in
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.shopping import Purse
from alchemists.bots.uses import market
from alchemists.game.components import CUBE_COSTS, Favor, Space, zone_of
from alchemists.game.ledger import total
from alchemists.game.mixing import MIXES
from alchemists.game.moves import Bid, Offer
from alchemists.game.questions import SellMixQuestion
from alchemists.game.steps.sell import merchant_gains, sale_prices, smileys

# The chance that one earlier sale blocks the potion that a seat wants, by number of players.
_BLOCKING = {2: 1.0, 3: 0.5, 4: 0.25}
_PAIRS_TRIED = 4
# When it declares a sale, it thinks of no higher bid than this.
_HIGHEST_BID_PLANNED = 2
# Between equals, the lower bid.
_BID_TIE = 0.01


class SaleForecast(Struct, order=True, gc=False):
    """A sale as it looks when the cubes are placed."""

    worth: float = 0.0
    # Of being paid the price.
    chance: float = 0.0
    price: int = 0
    # All that it brings but the price.
    rest: float = 0.0
    # The chance that it is not blocked.
    through: float = 0.0
    # The potion's place on the adventurer's tile.
    place: int = 0
    bits: float = 0.0


def sale_forecasts(outlook: Outlook) -> list[SaleForecast]:
    """The best sale after no, one and two forages. There are none without an adventurer."""
    view = outlook.view
    if not view.adventurer:
        return []
    worths = market(outlook, view.adventurer).worths
    pairs = best_pairs(packed(outlook.hand.ingredients), view.ingredient_row, worths)
    forecasts = {pair: _forecast(outlook, view.adventurer, pair) for pair in set(pairs)}
    return [forecasts[pair] for pair in pairs]


def _forecast(outlook: Outlook, potions: tuple[Potion, ...], pair: int | None) -> SaleForecast:
    weights, me, favors = outlook.weights, outlook.me, outlook.hand.favors
    if pair is None:
        return SaleForecast(rest=-weights.sale_without_pair)
    coin, terms = max(outlook.coin, weights.coin_to_spend), market(outlook, potions)
    paid, rest = terms.paid[pair].tolist(), terms.rest[pair].tolist()
    # A sale that is blocked gives back its cubes and cards.
    cubes, kept = CUBE_COSTS[outlook.rivals + 1][Space.SELL][0], me.ingredients // 2
    refund = cubes * outlook.cube + outlook.cards[kept + outlook.cards_per_mix] - outlook.cards[kept]
    helpers = total(merchant_gains(outlook.view, favors.count(Favor.MERCHANT))) * weights.merchant_coin
    helpers -= favors.count(Favor.BARMAID) * outlook.favor_spent
    best = SaleForecast(-inf)
    by_bid = _chances_by_bid(outlook)
    contest = weights.contest[outlook.rivals - 1] if len(by_bid) > 1 else 0.0
    for discount, through in enumerate(by_bid):
        prices = sale_prices(me, discount).items()
        for place, chances in enumerate(paid):
            other = through * (rest[place] + helpers) + (1 - through) * refund + contest
            for guarantee, price in prices:
                chance = through * chances[guarantee.position]
                if (worth := chance * price * coin + other) >= best.worth:
                    best = max(best, SaleForecast(worth, chance, price, other, through, place))
    best.bits = best.through * float(outlook.belief.sale_bits[pair, potions[best.place].position])
    return best


def _chances_by_bid(outlook: Outlook) -> list[float]:
    """Per discount worth thinking of, the chance that a sale that is declared now will go through."""
    ahead, blocks = outlook.ahead(), blocking(outlook)
    # Those who play earlier have yet to declare.
    sellers = [
        seat
        for seat, player in enumerate(outlook.view.players)
        if seat in ahead or (seat != outlook.seat and Space.SELL in player.declared)
    ]
    chances = [1.0] * (_HIGHEST_BID_PLANNED + 1 if sellers else 1)
    sells = outlook.weights.rival_sells if outlook.rivals > 1 else outlook.weights.lone_rival_sells
    for seat in sellers:
        comes = sells if seat in ahead else 1.0
        for discount in range(len(chances)):
            chances[discount] *= 1 - comes * blocks * _outbids(outlook, seat, discount, seat in ahead)
    return chances


def _sales(outlook: Outlook, purse: Purse, discounts: list[int]) -> list[list[Candidate]]:
    """For each discount, the best sale of each potion that can be offered."""
    view, favors, gold = outlook.view, outlook.hand.favors, outlook.me.gold
    assert view.adventurer
    hand, count = packed(outlook.hand.ingredients), outlook.me.ingredients
    merchants = favors.count(Favor.MERCHANT)
    pairs = sorted(pairs_in(hand), key=market(outlook, view.adventurer).worths.__getitem__, reverse=True)
    pairs = pairs if view.blocked and not merchants else pairs[:_PAIRS_TRIED]
    if not pairs:
        return [[] for _ in discounts]
    appraise = appraiser(outlook, Space.SELL)
    # Before the last round, which cards stay only decides between the pairs.
    matters = len(pairs) > 1 or outlook.is_last_round
    rests = [appraise(hand - PAIR_CARDS[pair]) if matters else 0.0 for pair in pairs]
    base = outlook.cards[count - outlook.cards_per_mix] - outlook.cards[count] - purse.worth(gold)
    base -= appraise(hand) if outlook.is_last_round else max(rests)
    prices = [sale_prices(outlook.me, discount).items() for discount in discounts]
    best: list[list[Candidate | None]] = [[None] * len(view.adventurer) for _ in discounts]
    for barmaids in range(favors.count(Favor.BARMAID) + 1):
        terms = market(outlook, view.adventurer, barmaids)
        paid, rest = terms.paid.take(pairs, axis=0).tolist(), terms.rest.take(pairs, axis=0).tolist()
        for place, potion in enumerate(view.adventurer):
            # A Merchant is played for gold when first, and otherwise only to get past a block.
            helpers = merchants if potion in view.blocked or not view.blocked else 0
            if potion in view.blocked and not helpers:
                continue
            purse_now = gold + total(merchant_gains(view, helpers))
            unpaid = purse.worth(purse_now)
            fixed = base + unpaid - (barmaids + helpers) * outlook.favor_spent
            for by_place, guarantees in zip(best, prices, strict=True):
                found = by_place[place]
                for guarantee, price in guarantees:
                    income, met = purse.worth(purse_now + price) - unpaid, guarantee.position
                    for nth, pair in enumerate(pairs):
                        chances = paid[nth][place]
                        worth = fixed + rests[nth] + rest[nth][place] + chances[met] * income
                        if found is None or worth > found.worth:
                            found = Candidate(
                                worth, (Offer(potion, guarantee, barmaids, helpers), MIXES[pair])
                            )
                by_place[place] = found
    return [[sale for sale in by_place if sale is not None] for by_place in best]


def offer(outlook: Outlook) -> list[Candidate]:
    if len(outlook.view.moves) == 1:
        return [outlook.forgo()]
    (sales,) = _sales(outlook, Purse.as_declared(outlook), [outlook.me.discount or 0])
    waiting = len(outlook.view.placements[Space.SELL]) > 1
    spoils = outlook.weights.spoil_sale * waiting * (outlook.rivals == 1)
    return [outlook.forgo(), *[Candidate(sale.worth + spoils, sale.moves) for sale in sales]]


def sell_mix(outlook: Outlook, question: SellMixQuestion) -> list[Candidate]:
    hand, me = packed(outlook.hand.ingredients), outlook.me
    terms, appraise = market(outlook, (question.potion,), 0), appraiser(outlook, Space.SELL)
    price = sale_prices(me, me.discount)[question.guarantee]
    income = price * max(outlook.coin, outlook.weights.coin_to_spend)
    worths = (terms.paid[:, 0, question.guarantee.position] * income + terms.rest[:, 0]).tolist()
    return [
        Candidate(worths[pair] + appraise(hand - PAIR_CARDS[pair]), (MIXES[pair],)) for pair in pairs_in(hand)
    ]


def bid(outlook: Outlook) -> list[Candidate]:
    view = outlook.view
    sellers = [each.seat for each in view.placements[Space.SELL]]
    declined = view.placements[Space.SELL][0].cubes * outlook.cube
    discounts = [move.discount for move in view.moves if isinstance(move, Bid)]
    spoils = outlook.weights.spoil_sale * (outlook.rivals == 1)
    candidates: list[Candidate] = []
    for discount, sales in zip(
        discounts, _sales(outlook, Purse.as_declared(outlook), discounts), strict=True
    ):
        worth = max([declined, *[sale.worth + spoils for sale in sales]])
        through = 1.0
        for seat in sellers:
            if seat != outlook.seat:
                first = sellers.index(seat) < sellers.index(outlook.seat)
                through *= 1 - _outbids(outlook, seat, discount, first) * blocking(outlook)
        worth = declined + through * (worth - declined) - _BID_TIE * discount
        candidates.append(Candidate(worth, (Bid(discount),)))
    return candidates


def blocking(outlook: Outlook) -> float:
    """The chance that one earlier sale stops the seat's."""
    if Favor.MERCHANT in outlook.hand.favors:
        return outlook.weights.block_despite_merchant
    return _BLOCKING[outlook.rivals + 1]


def _outbids(outlook: Outlook, rival: int, discount: int, wins_ties: bool) -> float:
    """The chance that a rival sells before a seat that gives this discount."""
    player = outlook.view.players[rival]
    needed = smileys(outlook.me, discount) + (not wins_ties) - smileys(player, 0)
    if needed > zone_of(player.reputation).highest_bid:
        return 0.0
    bids = outlook.weights.rival_bids if outlook.rivals > 1 else outlook.weights.lone_rival_bids
    # Each further coin of discount is rarer than the one before.
    return bids[not wins_ties] ** (needed * (needed + 1) // 2) if needed > 0 else 1.0
