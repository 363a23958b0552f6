"""The order space: its cards and favors, against playing before the rivals."""

from __future__ import annotations

from math import exp

from alchemists.bots.cards import sale_in_hand
from alchemists.bots.debunking import debunk_forecast
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.selling import blocking
from alchemists.bots.shopping import could_buy
from alchemists.game.components import ORDER_TRACK, OrderSpace
from alchemists.game.moves import Order
from alchemists.game.steps.play_order import ingredients_for


def order(outlook: Outlook) -> list[Candidate]:
    view, lead = outlook.view, _lead(outlook)
    track, crowd = ORDER_TRACK[len(view.players)], outlook.rivals**outlook.weights.crowded_lead
    return [
        Candidate(
            _gifts(outlook, track[move.number]) + lead * _rivals_behind(outlook, move.number) / crowd, (move,)
        )
        for move in view.moves
        if isinstance(move, Order)
    ]


def _lead(outlook: Outlook) -> float:
    """What it is worth to play before a lone rival."""
    weights = outlook.weights
    lead = weights.lead[outlook.round - 1] + weights.lead_to_buy * could_buy(outlook.me)
    lead += weights.lead_to_sell * sale_in_hand(outlook) * blocking(outlook)
    return lead + weights.lead_to_debunk * debunk_forecast(outlook).one


def _gifts(outlook: Outlook, space: OrderSpace) -> float:
    """The favors and ingredients of an order space, less its cost."""
    weights, me = outlook.weights, outlook.me
    card = weights.order_card[outlook.round - 1]
    worth = outlook.gold[me.gold - space.cost] - outlook.gold[me.gold]
    worth += space.favors * outlook.favor * weights.order_favor
    drawn = range(ingredients_for(me, space))
    return worth + sum([card * weights.order_more_cards ** (me.ingredients + nth) for nth in drawn])


def _rivals_behind(outlook: Outlook, number: int) -> float:
    """How many rivals will play after this order space. The paralyzed do so anyway."""
    view, weights = outlook.view, outlook.weights
    undecided = 1 / (1 + exp(weights.rival_order_certainty * (number - weights.rival_order)))
    return sum(
        [
            rival.order_space > number if rival.order_space else undecided
            for seat, rival in enumerate(view.players)
            if seat != outlook.seat and seat not in view.paralyzed
        ]
    )
