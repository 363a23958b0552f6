"""The order space and the cubes: a plan is worth what its actions bring with the cards and gold at hand."""

from __future__ import annotations

from itertools import accumulate
from math import exp

import numpy as np

from alchemists.alchemy import Ingredient
from alchemists.bots import hands
from alchemists.bots.belief import Floats
from alchemists.bots.cards import harms, sale_in_hand
from alchemists.bots.debunking import attacks
from alchemists.bots.exhibiting import shows
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.plans import Counts, Means, Plans, affordable
from alchemists.bots.publishing import Desk
from alchemists.bots.selling import blocking, outbids
from alchemists.bots.shopping import MOST_BUYS, MOST_PAPERS, Purse
from alchemists.bots.uses import lessons, market, prices
from alchemists.game import Move
from alchemists.game.components import (
    CUBE_COSTS,
    CUBES_PER_FAVOR,
    OPEN_ROUNDS,
    ORDER_TRACK,
    ROUNDS,
    TRANSMUTE_GOLD,
    Favor,
    Space,
)
from alchemists.game.moves import ASSISTANT, DONE, Associate, Order, Place

FORAGE, TRANSMUTE, CUSTODIAN, SELL, BUY, DEBUNK, PUBLISH, STUDENT, DRINK, EXHIBIT = range(len(Space))
_SPACES = tuple(Space)
_PLACES = tuple(map(Place, Space))
# The share of mixes that make a negative potion.
_NEGATIVE = 3 / 7
# About how much gold an action on each space takes.
_SPENDING = np.array(
    [{TRANSMUTE: -1, SELL: -2.5, BUY: 3.5, PUBLISH: 1}.get(space.position, 0) for space in Space]
)


def order(outlook: Outlook) -> list[Option]:
    view, weights, me = outlook.view, outlook.weights, outlook.me
    lead = weights.lead[outlook.round - 1] + weights.lead_to_buy * (me.gold >= 3)
    lead += weights.lead_to_sell * sale_in_hand(outlook) * blocking(outlook)
    lead += weights.lead_to_debunk * _debunks(outlook)[0][1]
    card = weights.order_card[outlook.round - 1] * ("witchs_trunk" not in me.artifacts)
    others = [
        each for seat, each in enumerate(view.players) if seat != outlook.seat and seat not in view.paralyzed
    ]
    options: list[Option] = []
    for move in view.moves:
        assert isinstance(move, Order)
        space = ORDER_TRACK[len(view.players)][move.number]
        worth = outlook.gold[me.gold - space.cost] - outlook.gold[me.gold]
        worth += space.favors * outlook.favor * weights.order_favor
        worth += sum(
            [card * weights.order_more_cards ** (me.ingredients + n) for n in range(space.ingredients)]
        )
        unchosen = 1 / (1 + exp(1.5 * (move.number - weights.rival_order)))
        before = sum([each.order_space > move.number if each.order_space else unchosen for each in others])
        options.append((worth + lead * before / outlook.rivals**0.7, (move,)))
    return options


def declare(outlook: Outlook, count: int = 1) -> list[Option]:
    """The best `count` ways to finish the declaration, each with another idea behind it."""
    me, favors, players = outlook.me, outlook.hand.favors, len(outlook.view.players)
    declared = [me.declared.count(space) for space in _SPACES] if me.declared else [0] * len(_SPACES)
    costs = CUBE_COSTS[players]
    cubes = me.cubes + sum([sum(costs[space][:n]) for space, n in zip(_SPACES, declared, strict=True) if n])
    means = Means(
        players,
        # The rounds in between have the same spaces.
        outlook.round if outlook.round in (1, ROUNDS) else 2,
        cubes,
        min(favors.count(Favor.ASSISTANT), 2),
        max(min(favors.count(Favor.CUSTODIAN), 1), declared[CUSTODIAN]),
        "boots_of_speed" in me.artifacts,
    )
    plans, left = affordable(means, me.ingredients, outlook.cards_per_mix)
    worths = _weigh(outlook, plans, left)
    if me.declared:
        worths[(plans.placed < np.array(declared)[:, None]).any(axis=0)] = -np.inf
    options: list[Option] = []
    while len(options) < count and worths[best := worths.argmax()] > -np.inf:
        placed = plans.placed[:, best].tolist()
        places = [place for place, n, m in zip(_PLACES, placed, declared, strict=True) for _ in range(n - m)]
        moves = (*[ASSISTANT] * plans.assistants[best], *places, *_associate(outlook, placed), DONE)
        options.append((float(worths[best]), moves))
        worths[plans.idea == plans.idea[best]] = -np.inf
    # Someone else may have begun a declaration that no sensible plan completes.
    return options or [(0.0, (DONE,))]


def _weigh(outlook: Outlook, plans: Plans, left: Counts) -> Floats:
    actions, me = plans.actions, outlook.me
    worths = np.array(outlook.cards[: me.ingredients + 5])[left]
    worths += (plans.unused + me.hospital) // CUBES_PER_FAVOR * outlook.favor
    worths -= (plans.assistants + actions[CUSTODIAN]) * outlook.favor_spent
    # Between equals, the plan that bothers with less.
    worths += plans.unused * 0.02
    worths += np.array(outlook.weights.action) @ actions
    # Twins do not mix, so a hand full of one kind makes fewer mixes than its size promises.
    cards = outlook.hand.ingredients
    partners = len(cards) - max(map(cards.count, cards), default=0)
    if outlook.cards_per_mix == 2 and partners < len(cards) // 2:
        worths -= np.maximum(plans.mixes - actions[FORAGE] - partners, 0) * 4
    forages = np.minimum(actions[FORAGE], 2)
    debunks, felled = _debunks(outlook)
    if debunks[1]:
        worths += np.array(debunks)[actions[DEBUNK]]
    worths += _money(outlook, actions, forages, felled)
    worths += _experiments(outlook, actions, forages)
    if outlook.is_last_round:
        worths += _exhibits(outlook, actions)
    return worths.round(6)


def _debunks(outlook: Outlook) -> tuple[list[float], Ingredient | None]:
    """The worth of no, one and two debunks, and the theory that will probably fall."""
    found = [attack for attack in attacks(outlook) if attack.worth > 0]
    if not found:
        return [0.0, 0.0, 0.0], None
    first = found[0]
    second = next((each.worth for each in found if each.target is not first.target), 0.0)
    share = outlook.weights.debunk_race ** len(outlook.ahead())
    felled = first.target if first.fells > 0.7 and first.worth > 1.5 else None
    return [0.0, first.worth * share, (first.worth + second * 0.8) * share], felled


def _money(outlook: Outlook, actions: Counts, forages: Counts, felled: Ingredient | None) -> Floats:
    """Transmuting and selling bring the gold that buying and publishing spend."""
    view, weights, me = outlook.view, outlook.weights, outlook.me
    ahead = [view.players[seat] for seat in outlook.ahead()]
    papers = []
    if outlook.round in OPEN_ROUNDS[Space.PUBLISH]:
        papers = Desk(outlook, felled).series(MOST_PAPERS if "boots_of_speed" in me.artifacts else 2)
    for paper in papers:
        paper.worth *= 1 - weights.publish_race * len(ahead) / outlook.rivals
    risk = min(weights.buy_race * sum([1 if each.gold >= 3 else 0.4 for each in ahead]), 0.9)
    purse = Purse(outlook, MOST_BUYS, papers, risk)
    sages = outlook.hand.favors.count(Favor.SAGE)
    transmuted = [0, TRANSMUTE_GOLD + sages, 2 * TRANSMUTE_GOLD + sages]
    sales = _sales(outlook)
    incomes = sorted({0, *[price for _, price, _, _ in sales]})
    tables = {gold: purse.table(me.gold + gold) for gold in {a + b for a in transmuted for b in incomes}}
    spent = np.array([[tables[gold + income] for gold in transmuted] for income in incomes])
    spent[:, 1:] -= sages * outlook.favor_spent
    # By sale (none, or after no, one or two forages), then by transmutations, buys and papers.
    table = np.empty((4, *spent.shape[1:]))
    table[0] = spent[0]
    for place, (chance, price, rest, bits) in enumerate(sales, 1):
        table[place] = spent[0] * (1 - chance) + spent[incomes.index(price)] * chance + rest
        if me.gold and len(papers) < 2:
            table[place, :, :, len(papers) + 1 :] += weights.hope * bits
    worths: Floats = table[actions[SELL] * (forages + 1), actions[TRANSMUTE], actions[BUY], actions[PUBLISH]]
    return worths


def _sales(outlook: Outlook) -> list[tuple[float, int, float, float]]:
    """After no, one and two forages: the chance of being paid, the price, the other gains, and the bits."""
    view, hand = outlook.view, hands.packed(outlook.hand.ingredients)
    if not view.adventurer:
        return [(0.0, 0, 0.0, 0.0)] * 3
    terms, favors = market(outlook, view.adventurer), outlook.hand.favors
    coin = max(outlook.coin, 0.8)
    count = outlook.me.ingredients
    # A sale that is blocked gives back its cubes and cards.
    refund = 2 * outlook.cube + outlook.cards[count // 2 + outlook.cards_per_mix] - outlook.cards[count // 2]
    helpers = favors.count(Favor.MERCHANT) * 0.5 - favors.count(Favor.BARMAID) * outlook.favor_spent
    bids = _bids(outlook)
    sales: dict[int | None, tuple[float, int, float, float]] = {None: (0.0, 0, -1.0, 0.0)}
    pairs = hands.best_pairs(hand, view.ingredient_row, terms.worths)
    for pair in set(pairs) - {None}:
        assert pair is not None
        paid, rest = terms.paid[pair].tolist(), terms.rest[pair].tolist()
        offers = []
        for discount, through in bids:
            for guarantee, price in prices(outlook, discount):
                for place, chances in enumerate(paid):
                    other = through * (rest[place] + helpers) + (1 - through) * refund
                    chance = through * chances[guarantee]
                    offers.append((chance * price * coin + other, chance, price, other, through, place))
        _, chance, price, other, through, place = max(offers)
        bits = through * float(outlook.belief.sale_bits[pair, view.adventurer[place].position])
        sales[pair] = chance, price, other, bits
    return [sales[pair] for pair in pairs]


def _bids(outlook: Outlook) -> list[tuple[int, float]]:
    """The discounts worth thinking of, each with the chance that the sale will then go through."""
    players, ahead = outlook.view.players, outlook.ahead()
    comes = outlook.weights.rival_sells
    rivals = [
        (seat, comes if seat in ahead else 1.0)
        for seat, player in enumerate(players)
        if seat in ahead or (seat != outlook.seat and Space.SELL in player.declared)
    ]
    bids = []
    for discount in range(3 if rivals else 1):
        through = 1.0
        for seat, chance in rivals:
            through *= 1 - chance * blocking(outlook) * outbids(outlook, seat, discount, seat in ahead)
        bids.append((discount, through))
    return bids


def _experiments(outlook: Outlook, actions: Counts, forages: Counts) -> Floats:
    view, weights, taught = outlook.view, outlook.weights, lessons(outlook)
    pairs = hands.best_pairs(hands.packed(outlook.hand.ingredients), view.ingredient_row, taught)
    ceiling = outlook.belief.doubt * (1 + weights.settling / 2)
    table = []
    for pair in pairs:
        bits = accumulate(
            [0.0 if pair is None else taught[pair] * weights.next_experiment**n for n in range(7)]
        )
        table.append([0.0, *[min(each, ceiling) for each in bits]])
    learned = np.array(table)
    early = learned[forages, actions[CUSTODIAN]]
    worths = learned[forages, actions[CUSTODIAN] + actions[STUDENT] + actions[DRINK]] * outlook.bit()
    worths += early * (
        outlook.bit(before_publishing=True) - outlook.bit() + weights.hope * (actions[PUBLISH] > 0)
    )
    worths -= (actions[CUSTODIAN] + actions[DRINK]) * (sum([cost for _, cost in harms(outlook)]) / 7)
    before = 0.7 * len(outlook.ahead())
    behind = sum(
        [Space.STUDENT in player.declared for seat, player in enumerate(view.players) if seat != outlook.seat]
    )
    ill = [1 - (1 - _NEGATIVE) ** tests for tests in (before, before + behind + 1)]
    # Whoever has spent all their gold by then cannot pay the student, and loses the action.
    fees = np.where(_SPENDING @ actions < outlook.me.gold, weights.student_fee, weights.student_unpaid)
    net: Floats = worths - np.array([0, ill[0], sum(ill)])[actions[STUDENT]] * fees
    return net


def _exhibits(outlook: Outlook, actions: Counts) -> Floats:
    most_forages, most = int(actions[FORAGE].max()), int(actions[EXHIBIT].max())
    table = np.zeros((most_forages + 1, most + 1))
    for key, show in shows(outlook, hands.packed(outlook.hand.ingredients), most, most_forages).items():
        table[key] = max(show.worth, 0)
    table = np.maximum.accumulate(np.maximum.accumulate(table), axis=1)
    worths: Floats = table[actions[FORAGE], actions[EXHIBIT]]
    return worths


def _associate(outlook: Outlook, placed: list[int]) -> list[Move]:
    """Goes first where it matters most, if anyone plays earlier."""
    if Favor.ASSOCIATE not in outlook.hand.favors or outlook.me.associates or not outlook.ahead():
        return []
    rich = any(outlook.view.players[seat].gold >= 3 for seat in outlook.ahead())
    stakes = {SELL: 1.4 * blocking(outlook), BUY: 0.5 + 0.8 * rich, PUBLISH: 1.0, DEBUNK: 1.1, EXHIBIT: 0.7}
    stake, space = max([(stake * bool(placed[space]), space) for space, stake in stakes.items()])
    return [Associate(_SPACES[space])] if stake * outlook.weights.associate > outlook.favor_spent else []
