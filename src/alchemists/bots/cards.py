"""Getting, giving up and testing ingredients."""

from __future__ import annotations

from collections.abc import Callable
from itertools import tee

from msgspec import Struct

from alchemists.alchemy import INGREDIENTS, Potion, Quality
from alchemists.bots import hands
from alchemists.bots.exhibiting import best_show
from alchemists.bots.hands import CARD, PAIR_CARDS, packed, pairs_in
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.shopping import Purse
from alchemists.bots.uses import USUAL_SALE, lessons, market, uses
from alchemists.game.components import BASE_PRICES, INSANITY_LOSS, Favor, Space
from alchemists.game.ledger import total
from alchemists.game.mixing import MIXES
from alchemists.game.moves import DRAW, PASS, Discard, Take, Transmute
from alchemists.game.questions import ThinkingCapQuestion
from alchemists.game.steps.experiments import student_fee
from alchemists.game.steps.transmute import transmutation_gains

# Before it has declared, a seat keeps cards for so many exhibits.
USUAL_EXHIBITS = 3
# Between equals it prefers a new kind, then a blind draw, and it gives up a twin first.
_TIE = 0.01


class Harm(Struct, gc=False):
    potion: Potion
    cost: float


def appraiser(outlook: Outlook, after: Space | None = None, forages: int = 0) -> Callable[[int], float]:
    """Tells how well a hand serves what is still to come."""
    purposes = uses(outlook, after)

    def serve(hand: int) -> float:
        nonlocal purposes
        purposes, afresh = tee(purposes)
        return hands.worth(hand, afresh)

    if not outlook.is_last_round:
        return serve
    exhibits = outlook.pending(Space.EXHIBIT) if outlook.me.declared else USUAL_EXHIBITS
    sale = next(purposes, None)

    def appraise(hand: int) -> float:
        pairs = sorted(pairs_in(hand), key=sale.__getitem__)[-2:] if sale else []
        if not sale or not pairs:
            return best_show(outlook, hand, exhibits, forages).worth
        return max(
            [
                sale[each] + best_show(outlook, hand - PAIR_CARDS[each], exhibits, forages).worth
                for each in pairs
            ]
        )

    return appraise


def forage(outlook: Outlook) -> list[Candidate]:
    view, hand = outlook.view, packed(outlook.hand.ingredients)
    row = view.ingredient_row
    more = outlook.pending(Space.FORAGE) > 1
    appraise = appraiser(outlook, forages=more)
    count = outlook.me.ingredients
    base = outlook.cards[count + 1] - outlook.cards[count] + outlook.cube - appraise(hand)
    kinds = row if outlook.is_last_round else INGREDIENTS
    worths = {card: appraise(hand + CARD[card]) for card in set(kinds)}
    candidates = [outlook.forgo()]
    for place, card in enumerate(row):
        if card in row[:place]:
            continue
        worth = worths[card]
        if more and not outlook.is_last_round:
            # A rival may take the second card first.
            stays = outlook.weights.card_stays
            seconds = [appraise(hand + CARD[card] + CARD[other]) for other in row if other is not card]
            worth = (1 - stays) * worth + stays * max([worth, *seconds])
        candidates.append(Candidate(base + worth + _TIE * (not hands.holds(hand, card)), (Take(card),)))
    if DRAW in view.moves:
        if outlook.is_last_round:
            blind = appraise(hand) + outlook.weights.last_draw
        else:
            blind = sum([worths[card] for card in INGREDIENTS]) / len(INGREDIENTS)
        candidates.append(Candidate(base + blind + _TIE / 2, (DRAW,)))
    return candidates


def discard(outlook: Outlook) -> list[Candidate]:
    hand, appraise = packed(outlook.hand.ingredients), appraiser(outlook)
    cards = outlook.hand.ingredients
    return [
        Candidate(appraise(hand - CARD[card]) + _TIE * cards.count(card), (Discard(card),))
        for card in INGREDIENTS
        if card in cards
    ]


def transmute(outlook: Outlook) -> list[Candidate]:
    cards, gold = outlook.hand.ingredients, outlook.me.gold
    candidates = [outlook.forgo()]
    if not cards:
        return candidates
    hand, appraise, purse = packed(cards), appraiser(outlook), Purse.as_declared(outlook)
    # Gold that is yet to come in this round: it may take several coins to afford anything.
    coming = max(outlook.pending(Space.TRANSMUTE) - 1, 0) * total(transmutation_gains(0))
    incomes = [coming]
    if outlook.pending(Space.SELL):
        incomes += [coming + USUAL_SALE, coming + BASE_PRICES[Quality.EXACT]]

    def gain(coins: int) -> float:
        return max([purse.worth(gold + each + coins) - purse.worth(gold + each) for each in incomes])

    held = range(outlook.hand.favors.count(Favor.SAGE) + 1)
    worths = [gain(total(transmutation_gains(sages))) - sages * outlook.favor_spent for sages in held]
    sages = max(reversed(held), key=worths.__getitem__)
    # The cube was placed for this, so the card counts only by what it would have served for.
    worth = worths[sages] + (outlook.cube - appraise(hand))
    return candidates + [
        Candidate(worth + appraise(hand - CARD[card]) + _TIE * cards.count(card), (Transmute(card, sages),))
        for card in INGREDIENTS
        if card in cards
    ]


def harms(outlook: Outlook) -> list[Harm]:
    """What drinking each negative potion would cost."""
    later = not outlook.is_last_round
    every = (
        Harm(Potion.INSANITY, -outlook.change(-INSANITY_LOSS)),
        Harm(Potion.PARALYSIS, outlook.weights.paralysis * later),
        Harm(Potion.POISON, outlook.weights.poison * later),
    )
    return [harm for harm in every if harm.potion not in outlook.me.ailments]


def experiment(outlook: Outlook) -> list[Candidate]:
    view, hand = outlook.view, packed(outlook.hand.ingredients)
    assert view.question
    space, candidates = view.question.space, [outlook.forgo()]
    if len(view.moves) == 1:
        return candidates
    appraise, taught, odds = appraiser(outlook, space), lessons(outlook), outlook.belief.odds
    bit = outlook.bit(before_publishing=space is Space.CUSTODIAN)
    count = outlook.me.ingredients
    base = outlook.cards[count - outlook.cards_per_mix] - outlook.cards[count]
    risks = harms(outlook) if space is not Space.STUDENT else []
    if space is Space.STUDENT and (fee := student_fee(view)):
        base -= outlook.gold[outlook.me.gold] - outlook.gold[outlook.me.gold - fee]
    pairs = pairs_in(hand)
    # Which cards stay decides between mixes, not whether to mix.
    rests = {pair: appraise(hand - PAIR_CARDS[pair]) if len(pairs) > 1 else 0.0 for pair in pairs}
    base -= max(rests.values())
    for pair in pairs:
        harm = sum([odds.item(pair, risk.potion.position) * risk.cost for risk in risks])
        candidates.append(Candidate(base + rests[pair] + taught[pair] * bit - harm, (MIXES[pair],)))
    return candidates


def thinking_cap(outlook: Outlook, question: ThinkingCapQuestion) -> list[Candidate]:
    hand, taught, share = packed(outlook.hand.ingredients), lessons(outlook), outlook.weights.second_thought
    later = [taught] * (question.left - 1)
    return [Candidate(_TIE, (PASS,))] + [
        Candidate(taught[pair] + share * hands.worth(hand - PAIR_CARDS[pair], later), (MIXES[pair],))
        for pair in pairs_in(hand)
        if MIXES[pair] in outlook.view.moves
    ]


def sale_in_hand(outlook: Outlook) -> float:
    """The worth of the best sale to this round's adventurer."""
    potions, hand = outlook.view.adventurer, packed(outlook.hand.ingredients)
    return hands.worth(hand, [market(outlook, potions).worths]) if potions and pairs_in(hand) else 0.0
