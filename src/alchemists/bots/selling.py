"""Bids and sales. A sale of a doubtful mix is an experiment that may also pay."""

from __future__ import annotations

from alchemists.alchemy import QUALITIES, Potion
from alchemists.bots.cards import appraiser
from alchemists.bots.hands import PAIR_CARDS, packed, pairs_in
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.shopping import Purse
from alchemists.bots.uses import market, prices
from alchemists.game.components import BID_SMILEYS, Favor, Space, zone_of
from alchemists.game.mixing import MIXES
from alchemists.game.moves import Offer
from alchemists.game.questions import (
    SellMixQuestion,
)

# The chance that one earlier sale blocks the potion that a seat wants, by number of players.
BLOCKING = {2: 1.0, 3: 0.5, 4: 0.25}
_PAIRS_TRIED = 4


def _sales(outlook: Outlook, purse: Purse, discounts: list[int]) -> list[list[Option]]:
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
    rests = [appraise(hand - PAIR_CARDS[pair]) for pair in pairs]
    base = outlook.cards[count - outlook.cards_per_mix] - outlook.cards[count] - purse.worth(gold)
    base -= appraise(hand) if outlook.is_last_round else max(rests)
    best: list[dict[Potion, Option]] = [{} for _ in discounts]
    for barmaids in range(favors.count(Favor.BARMAID) + 1):
        terms = market(outlook, view.adventurer, barmaids)
        paid, rest = terms.paid.take(pairs, axis=0).tolist(), terms.rest.take(pairs, axis=0).tolist()
        for place, potion in enumerate(view.adventurer):
            # A Merchant is played for gold when first, and otherwise only to get past a block.
            helpers = merchants if potion in view.blocked or not view.blocked else 0
            if potion in view.blocked and not helpers:
                continue
            purse_now = gold + max(helpers - bool(view.blocked), 0)
            unpaid = purse.worth(purse_now)
            fixed = base + unpaid - (barmaids + helpers) * outlook.favor_spent
            for found, discount in zip(best, discounts, strict=True):
                for guarantee, price in prices(outlook, discount):
                    income = purse.worth(purse_now + price) - unpaid
                    for nth, pair in enumerate(pairs):
                        worth = fixed + rests[nth] + rest[nth][place] + paid[nth][place][guarantee] * income
                        if potion not in found or worth > found[potion][0]:
                            offer = Offer(potion, QUALITIES[guarantee], barmaids, helpers)
                            found[potion] = worth, (offer, MIXES[pair])
    return [list(found.values()) for found in best]


def offer(outlook: Outlook) -> list[Option]:
    if len(outlook.view.moves) == 1:
        return [outlook.forgo()]
    (sales,) = _sales(outlook, Purse.as_declared(outlook), [outlook.me.discount or 0])
    waiting = len(outlook.view.placements[Space.SELL]) > 1
    spoils = outlook.weights.spoil_sale * waiting * (outlook.rivals == 1)
    return [outlook.forgo(), *[(worth + spoils, moves) for worth, moves in sales]]


def sell_mix(outlook: Outlook) -> list[Option]:
    question, hand = outlook.view.question, packed(outlook.hand.ingredients)
    assert isinstance(question, SellMixQuestion)
    terms, appraise = market(outlook, (question.potion,), 0), appraiser(outlook, Space.SELL)
    income = dict(prices(outlook, outlook.me.discount or 0))[question.guarantee.position] * max(
        outlook.coin, 0.8
    )
    worths = (terms.paid[:, 0, question.guarantee.position] * income + terms.rest[:, 0]).tolist()
    return [(worths[pair] + appraise(hand - PAIR_CARDS[pair]), (MIXES[pair],)) for pair in pairs_in(hand)]


def bid(outlook: Outlook) -> list[Option]:
    view, legal = outlook.view, outlook.view.moves
    sellers = [each.seat for each in view.placements[Space.SELL]]
    declined = view.placements[Space.SELL][0].cubes * outlook.cube
    discounts = list(range(len(legal)))
    spoils = outlook.weights.spoil_sale * (outlook.rivals == 1)
    options: list[Option] = []
    for discount, sales in enumerate(_sales(outlook, Purse.as_declared(outlook), discounts)):
        worth = max([declined, *[each + spoils for each, _ in sales]])
        through = 1.0
        for seat in sellers:
            if seat != outlook.seat:
                first = sellers.index(seat) < sellers.index(outlook.seat)
                through *= 1 - outbids(outlook, seat, discount, first) * blocking(outlook)
        options.append((declined + through * (worth - declined) - 0.01 * discount, (legal[discount],)))
    return options


def blocking(outlook: Outlook) -> float:
    return 0.15 if Favor.MERCHANT in outlook.hand.favors else BLOCKING[outlook.rivals + 1]


def outbids(outlook: Outlook, rival: int, discount: int, wins_ties: bool) -> float:
    """The chance that a rival sells before a seat that gives this discount."""
    zone = zone_of(outlook.view.players[rival].reputation)
    needed = BID_SMILEYS[discount] + outlook.zone.smileys + (not wins_ties) - BID_SMILEYS[0] - zone.smileys
    if needed > zone.highest_bid:
        return 0.0
    # Each further coin of discount is rarer than the one before.
    return outlook.weights.rival_bids[not wins_ties] ** (needed * (needed + 1) // 2) if needed > 0 else 1.0
