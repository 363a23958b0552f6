"""Declaring actions: a layout of cubes is worth what its actions bring with the cards and gold at hand.

All layouts are weighed at once, so a `FloatArray` here has one worth per layout.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate

import numpy as np
from msgspec import Struct

from alchemists.alchemy import POTIONS, Ingredient
from alchemists.bots.belief import FloatArray
from alchemists.bots.cards import harms
from alchemists.bots.debunking import debunk_forecast
from alchemists.bots.exhibiting import shows
from alchemists.bots.hands import best_pairs, packed
from alchemists.bots.layouts import USEFUL_FORAGES, Counts, Layouts, Means, Trade, affordable, open_spaces
from alchemists.bots.outlook import Candidate, Outlook, Savings
from alchemists.bots.publishing import Desk, Paper
from alchemists.bots.selling import blocking, sale_forecasts
from alchemists.bots.shopping import MOST_BUYS, Purse, could_buy
from alchemists.bots.situations import heeded, remembered
from alchemists.bots.uses import lessons
from alchemists.bots.weights import Weights
from alchemists.game import Move
from alchemists.game.cards.level_1 import spaces_to_repeat
from alchemists.game.components import (
    BANK_FEE,
    CARDS_PER_MIX,
    CUBE_COSTS,
    CUBES,
    FAVOR_COPIES,
    OPEN_ROUNDS,
    STUDENT_FEE,
    TRANSMUTE_GOLD,
    Favor,
    Handicap,
    Space,
)
from alchemists.game.ledger import total
from alchemists.game.moves import ASSISTANT, DONE, Associate, Place
from alchemists.game.public import PublicPlayer
from alchemists.game.steps.rounds import favors_for_unused
from alchemists.game.steps.transmute import transmutation_gains

_SPACES = tuple(Space)
_PLACES = tuple(map(Place, Space))
# It plans with no more of these favors than this.
_MOST_ASSISTANTS = 2
_MOST_CUSTODIANS = 1
# No real game has more. A forged one must not have it weigh every layout that there is.
_MOST_CUBES = max(CUBES.values()) + FAVOR_COPIES[Favor.ASSISTANT]
# Between equals, the layout that bothers with less.
_IDLE_CUBE = 0.02
# What is learned in a round is not expected to give a third paper.
_PAPERS_HOPED_FOR = 2
_NEGATIVE_SHARE = sum(potion.sign == "-" for potion in POTIONS) / len(POTIONS)


class Stake(Struct, order=True):
    """What it is worth to go first on a space. Of equal stakes, the later space's is greater."""

    worth: float
    position: int


class Weighed(Struct):
    """Layouts and their worths. One that would take placed cubes back is worth minus infinity."""

    layouts: Layouts
    worths: FloatArray
    # What the trades, the tests and the debunks add to the worths. The learned policy weighs each anew.
    parts: tuple[FloatArray, FloatArray, FloatArray]


def declare(outlook: Outlook, count: int = 1) -> list[Candidate]:
    """The best `count` ways to finish the declaration, each with another idea behind it."""
    weighed = weigh_layouts(outlook)
    layouts, worths = weighed.layouts, weighed.worths
    candidates: list[Candidate] = []
    while len(candidates) < count and worths[best := int(worths.argmax())] > -np.inf:
        candidates.append(Candidate(float(worths[best]), declaration(outlook, layouts, best)))
        if len(candidates) < count:
            worths[layouts.idea == layouts.idea[best]] = -np.inf
    # Someone else may have begun a declaration that no sensible layout completes.
    return candidates or [Candidate(0.0, (DONE,))]


def weigh_layouts(outlook: Outlook) -> Weighed:
    """The `worths` are the caller's to change."""
    weighed = _weigh_affordable(outlook)
    return Weighed(weighed.layouts, weighed.worths.copy(), weighed.parts)


@remembered(heeded)
def _weigh_affordable(outlook: Outlook) -> Weighed:
    me = outlook.me
    weighed = _weigh(outlook, affordable(_means(outlook), me.ingredients, outlook.cards_per_mix))
    if me.declared:
        declared = np.array(list(map(me.declared.count, _SPACES)))
        weighed.worths[(weighed.layouts.placed < declared[:, None]).any(axis=0)] = -np.inf
    return weighed


def declaration(outlook: Outlook, layouts: Layouts, column: int) -> tuple[Move, ...]:
    """The moves that complete one of the layouts."""
    placed, declared = layouts.placed[:, column].tolist(), outlook.me.declared
    moves: list[Move] = [ASSISTANT] * layouts.assistants.item(column)
    for place, wanted in zip(_PLACES, placed, strict=True):
        if wanted:
            moves += [place] * (wanted - declared.count(place.space))
    return (*moves, *_associate(outlook, placed), DONE)


def _means(outlook: Outlook) -> Means:
    view, me, favors = outlook.view, outlook.me, outlook.hand.favors
    costs = CUBE_COSTS[len(view.players)]
    on_board = sum([sum(costs[space][: me.declared.count(space)]) for space in set(me.declared)])
    custodians = min(favors.count(Favor.CUSTODIAN), _MOST_CUSTODIANS)
    return Means(
        players=len(view.players),
        spaces=open_spaces(view.sets, view.round),
        cubes=min(me.cubes + on_board, _MOST_CUBES),
        assistants=min(favors.count(Favor.ASSISTANT), _MOST_ASSISTANTS),
        custodians=max(custodians, me.declared.count(Space.CUSTODIAN)),
        repeatable=spaces_to_repeat(me),
    )


def _weigh(outlook: Outlook, layouts: Layouts) -> Weighed:
    weights, me = outlook.weights, outlook.me
    worths = _plain_worths(layouts, weights, outlook.savings, outlook.favor_spent, me.handicap, me.hospital)
    worths = worths - _mixes_without_pair(outlook, layouts) * weights.mix_without_pair
    debunks = debunk_forecast(outlook)
    attacks = np.array([0.0, debunks.one, debunks.two])[layouts.on(Space.DEBUNK)]
    trades = _trades(outlook, layouts, debunks.felled)
    tests = _experiments(outlook, layouts)
    if outlook.round in OPEN_ROUNDS[Space.STUDENT]:
        tests -= _student_fees(outlook, layouts)
    worths += attacks + trades + tests
    if outlook.round in OPEN_ROUNDS[Space.EXHIBIT]:
        worths += _exhibits(outlook, layouts)
    # So that equals tie on any machine.
    return Weighed(layouts, worths.round(6), (trades, tests, attacks))


@lru_cache(maxsize=128)
def _plain_worths(
    layouts: Layouts,
    weights: Weights,
    savings: Savings,
    favor_spent: float,
    handicap: Handicap,
    hospital: int,
) -> FloatArray:
    """The actions as such, the cards that stay and the favors for unused cubes, less the favors played."""
    me, cards = PublicPlayer(handicap, hospital=hospital), savings.cards[: layouts.cards_left.max() + 1]
    unused = [
        favors_for_unused(me, cubes) * savings.favor + cubes * _IDLE_CUBE
        for cubes in range(layouts.unused_cubes.max() + 1)
    ]
    worths: FloatArray = np.array(cards)[layouts.cards_left] + np.array(unused)[layouts.unused_cubes]
    worths -= (layouts.assistants + layouts.on(Space.CUSTODIAN)) * favor_spent
    worths += np.array(weights.action).dot(layouts.actions)
    return worths


def _mixes_without_pair(outlook: Outlook, layouts: Layouts) -> Counts | int:
    """Twins do not mix, so a hand full of one kind makes fewer mixes than its size promises."""
    cards = outlook.hand.ingredients
    partners = len(cards) - max(map(cards.count, cards), default=0)
    if outlook.cards_per_mix < CARDS_PER_MIX or partners >= len(cards) // CARDS_PER_MIX:
        return 0
    return np.maximum(layouts.mixes - layouts.on(Space.FORAGE) - partners, 0)


def _trades(outlook: Outlook, layouts: Layouts, felled: Ingredient | None) -> FloatArray:
    """Transmuting and selling bring the gold that buying and publishing spend."""
    weights, me = outlook.weights, outlook.me
    papers, sales = _papers(outlook, felled), sale_forecasts(outlook)
    purse = Purse(outlook, MOST_BUYS, papers, _artifact_risk(outlook))
    sages = outlook.hand.favors.count(Favor.SAGE)
    # By number of transmutations. All Sages go with the first.
    transmutations = range(len(CUBE_COSTS[outlook.rivals + 1][Space.TRANSMUTE]))
    gains = [total(transmutation_gains(0 if nth else sages)) for nth in transmutations]
    gold_after = list(accumulate(gains, initial=me.gold))
    incomes = {0, *[sale.price for sale in sales]}
    spent = {gold: purse.table(gold) for gold in {gold + each for gold in gold_after for each in incomes}}
    sages_played = sages * outlook.favor_spent
    can_hope = me.gold > 0 and len(papers) < _PAPERS_HOPED_FOR

    def worth(trade: Trade) -> float:
        gold = gold_after[trade.transmutations]
        favors = sages_played if trade.transmutations else 0.0
        unpaid = spent[gold][trade.purchases][trade.papers]
        if not trade.sells:
            return unpaid.worth - favors
        sale = sales[trade.forages_for_sale]
        paid = spent[gold + sale.price][trade.purchases][trade.papers]
        lost = unpaid.worth - weights.stranded * max(paid.actions - unpaid.actions, 0)
        # What the sale teaches may give a spare action something to publish.
        hope = weights.hope * sale.bits if can_hope and trade.papers > len(papers) else 0.0
        return lost * (1 - sale.chance) + paid.worth * sale.chance + sale.rest + hope - favors

    worths: FloatArray = np.array(list(map(worth, layouts.trades)))[layouts.trade]
    return worths


def _papers(outlook: Outlook, felled: Ingredient | None) -> list[Paper]:
    """What the seat could publish in this round, if no rival who plays earlier does so first."""
    if outlook.round not in OPEN_ROUNDS[Space.PUBLISH]:
        return []
    actions = len(CUBE_COSTS[outlook.rivals + 1][Space.PUBLISH])
    papers = Desk(outlook, felled).series(actions + (Space.PUBLISH in spaces_to_repeat(outlook.me)))
    for paper in papers:
        paper.worth *= 1 - outlook.weights.publish_race * len(outlook.ahead()) / outlook.rivals
    return papers


def _artifact_risk(outlook: Outlook) -> float:
    """The chance that a rival who plays earlier buys the same artifact."""
    weights, players = outlook.weights, outlook.view.players
    buyers = sum([1 if could_buy(players[seat]) else weights.poor_buyer for seat in outlook.ahead()])
    return min(weights.buy_race * buyers, weights.worst_buy_race)


def _experiments(outlook: Outlook, layouts: Layouts) -> FloatArray:
    """What the tests teach, less the harm of drinking."""
    weights, bit = outlook.weights, outlook.bit()
    early, drinks = layouts.on(Space.CUSTODIAN), layouts.on(Space.DRINK)
    tests = early + layouts.on(Space.STUDENT) + drinks
    forages = np.minimum(layouts.on(Space.FORAGE), USEFUL_FORAGES)
    worths: FloatArray = (early + drinks) * -(sum([harm.cost for harm in harms(outlook)]) / len(POTIONS))
    most_tests = int(np.maximum.reduce(tests))
    if not most_tests:
        return worths
    learned = _bits_learned(outlook, most_tests)
    # The Custodian's test comes before this round's publications.
    head_start = outlook.bit(before_publishing=True) - bit + weights.hope * (layouts.on(Space.PUBLISH) > 0)
    worths += learned[forages, tests] * bit + learned[forages, early] * head_start
    return worths


def _bits_learned(outlook: Outlook, most_tests: int) -> FloatArray:
    """By number of forages and of tests."""
    weights, taught = outlook.weights, lessons(outlook)
    all_there_is = outlook.belief.doubt * (1 + weights.settling / 2)
    rows = []
    for pair in best_pairs(packed(outlook.hand.ingredients), outlook.view.ingredient_row, taught):
        first = 0.0 if pair is None else taught[pair]
        sums = accumulate([first * weights.next_experiment**nth for nth in range(most_tests)])
        rows.append([0.0, *[min(bits, all_there_is) for bits in sums]])
    return np.array(rows)


def _student_fees(outlook: Outlook, layouts: Layouts) -> FloatArray:
    """The student charges once he is ill. Whoever has spent all their gold by then loses the action."""
    weights, players = outlook.weights, outlook.view.players
    before_first = weights.rival_tests * len(outlook.ahead())
    behind = [Space.STUDENT in each.declared for seat, each in enumerate(players) if seat != outlook.seat]
    return _fees(layouts, weights, outlook.me.gold, before_first, before_first + sum(behind) + 1)


@lru_cache(maxsize=128)
def _fees(
    layouts: Layouts, weights: Weights, gold: int, before_first: float, before_second: float
) -> FloatArray:
    """With so many tests on him before the seat's first and second."""
    first, second = (1 - (1 - _NEGATIVE_SHARE) ** tests for tests in (before_first, before_second))
    fees_due = np.array([0, first, first + second])[layouts.on(Space.STUDENT)]

    income = TRANSMUTE_GOLD * layouts.on(Space.TRANSMUTE) + weights.usual_income * layouts.on(Space.SELL)
    bills = weights.usual_price * layouts.on(Space.BUY) + BANK_FEE * layouts.on(Space.PUBLISH)
    can_pay = np.ceil(gold + income - bills) >= STUDENT_FEE
    costs: FloatArray = fees_due * np.where(
        can_pay, weights.student_fee * STUDENT_FEE, weights.student_unpaid
    )
    return costs


def _exhibits(outlook: Outlook, layouts: Layouts) -> FloatArray:
    forages, exhibits = layouts.on(Space.FORAGE), layouts.on(Space.EXHIBIT)
    most_forages, most_exhibits = int(forages.max()), int(exhibits.max())
    best = np.zeros((most_forages + 1, most_exhibits + 1))
    for show in shows(outlook, packed(outlook.hand.ingredients), most_exhibits, most_forages):
        best[show.forages, len(show.exhibits)] = max(show.worth, 0)
    # A spare action does no harm.
    best = np.maximum.accumulate(np.maximum.accumulate(best), axis=1)
    worths: FloatArray = best[forages, exhibits]
    return worths


def _associate(outlook: Outlook, placed: list[int]) -> list[Move]:
    """Goes first where it matters most, if anyone plays earlier."""
    if Favor.ASSOCIATE not in outlook.hand.favors or outlook.me.associates or not outlook.ahead():
        return []
    weights = outlook.weights
    has_rival_buyer = any(could_buy(outlook.view.players[seat]) for seat in outlook.ahead())
    stakes = [
        Stake(weights.first_to_sell * blocking(outlook), Space.SELL.position),
        Stake(weights.first_to_buy + weights.before_buyer * has_rival_buyer, Space.BUY.position),
        Stake(weights.first_to_debunk, Space.DEBUNK.position),
        Stake(weights.first_to_publish, Space.PUBLISH.position),
        Stake(weights.first_to_exhibit, Space.EXHIBIT.position),
    ]
    best = max([stake for stake in stakes if placed[stake.position]], default=None)
    if best is None or best.worth * weights.associate <= outlook.favor_spent:
        return []
    return [Associate(_SPACES[best.position])]
