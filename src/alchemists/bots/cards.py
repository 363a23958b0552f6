"""Getting, giving up and testing ingredients."""

from __future__ import annotations

from collections.abc import Callable

from alchemists.alchemy import INGREDIENTS, Potion
from alchemists.bots import hands
from alchemists.bots.exhibiting import best_show
from alchemists.bots.hands import CARD, PAIR_CARDS, packed, pairs_in
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.shopping import Purse
from alchemists.bots.uses import lessons, market, uses
from alchemists.game.components import INSANITY_LOSS, STUDENT_FEE, TRANSMUTE_GOLD, Favor, Space
from alchemists.game.mixing import MIXES
from alchemists.game.moves import DRAW, Discard, Take, Transmute
from alchemists.game.questions import (
    ThinkingCapQuestion,
)


def appraiser(outlook: Outlook, after: Space | None = None, forages: int = 0) -> Callable[[int], float]:
    """Tells how well a hand serves what is still to come."""
    purposes = uses(outlook, after)
    if not outlook.is_last_round:
        return lambda hand: hands.worth(hand, purposes)
    exhibits = outlook.pending(Space.EXHIBIT) if outlook.me.declared else 3
    sale = purposes[0] if purposes else None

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


def forage(outlook: Outlook) -> list[Option]:
    view, hand = outlook.view, packed(outlook.hand.ingredients)
    row = view.ingredient_row
    more = outlook.pending(Space.FORAGE) > 1
    appraise = appraiser(outlook, forages=more)
    count = outlook.me.ingredients
    base = outlook.cards[count + 1] - outlook.cards[count] + outlook.cube - appraise(hand)
    kinds = set(row) if outlook.is_last_round else INGREDIENTS
    worths = {card: appraise(hand + CARD[card]) for card in kinds}
    options = [outlook.forgo()]
    for place, card in enumerate(row):
        if card in row[:place]:
            continue
        worth = worths[card]
        if more and not outlook.is_last_round:
            # A rival may take the second card first.
            seconds = [appraise(hand + CARD[card] + CARD[other]) for other in row if other is not card]
            worth = 0.3 * worth + 0.7 * max([worth, *seconds])
        options.append((base + worth + 0.01 * (not hands.holds(hand, card)), (Take(card),)))
    if DRAW in view.moves:
        blind = appraise(hand) + 0.1 if outlook.is_last_round else sum(worths.values()) / len(worths)
        options.append((base + blind + 0.005, (DRAW,)))
    return options


def discard(outlook: Outlook) -> list[Option]:
    hand, appraise = packed(outlook.hand.ingredients), appraiser(outlook)
    cards = outlook.hand.ingredients
    return [
        (appraise(hand - CARD[card]) + 0.01 * cards.count(card), (Discard(card),))
        for card in dict.fromkeys(cards)
    ]


def transmute(outlook: Outlook) -> list[Option]:
    cards, gold = outlook.hand.ingredients, outlook.me.gold
    options = [outlook.forgo()]
    if not cards:
        return options
    hand, appraise, purse = packed(cards), appraiser(outlook), Purse.as_declared(outlook)
    # Gold that is yet to come in this round: it may take several coins to afford anything.
    coming = max(outlook.pending(Space.TRANSMUTE) - 1, 0) * TRANSMUTE_GOLD
    incomes = [coming, coming + 3, coming + 4] if outlook.pending(Space.SELL) else [coming]

    def gain(coins: int) -> float:
        return max([purse.worth(gold + each + coins) - purse.worth(gold + each) for each in incomes])

    sages = range(outlook.hand.favors.count(Favor.SAGE) + 1)
    worth, helpers = max([(gain(TRANSMUTE_GOLD + n) - n * outlook.favor_spent, n) for n in sages])
    # The cube was placed for this, so the card counts only by what it would have served for.
    worth += outlook.cube - appraise(hand)
    for card in dict.fromkeys(cards):
        options.append(
            (worth + appraise(hand - CARD[card]) + 0.01 * cards.count(card), (Transmute(card, helpers),))
        )
    return options


def harms(outlook: Outlook) -> list[tuple[int, float]]:
    """What drinking each negative potion would cost."""
    later = not outlook.is_last_round
    costs = {
        Potion.INSANITY: -outlook.change(-INSANITY_LOSS),
        Potion.PARALYSIS: outlook.weights.paralysis * later,
        Potion.POISON: outlook.weights.poison * later,
    }
    return [(potion.position, cost) for potion, cost in costs.items() if potion not in outlook.me.ailments]


def experiment(outlook: Outlook) -> list[Option]:
    view, hand = outlook.view, packed(outlook.hand.ingredients)
    assert view.question
    space, options = view.question.space, [outlook.forgo()]
    if len(view.moves) == 1:
        return options
    appraise, taught, odds = appraiser(outlook, space), lessons(outlook), outlook.belief.odds
    bit = outlook.bit(before_publishing=space is Space.CUSTODIAN)
    count = outlook.me.ingredients
    base = outlook.cards[count - outlook.cards_per_mix] - outlook.cards[count]
    risks = harms(outlook) if space is not Space.STUDENT else []
    if space is Space.STUDENT and view.student_ill:
        base -= outlook.gold[outlook.me.gold] - outlook.gold[outlook.me.gold - STUDENT_FEE]
    rests = {pair: appraise(hand - PAIR_CARDS[pair]) for pair in pairs_in(hand)}
    # Which cards stay decides between mixes, not whether to mix.
    base -= max(rests.values())
    for pair, rest in rests.items():
        harm = sum([odds[pair][potion] * cost for potion, cost in risks])
        options.append((base + rest + taught[pair] * bit - harm, (MIXES[pair],)))
    return options


def thinking_cap(outlook: Outlook) -> list[Option]:
    question, taught = outlook.view.question, lessons(outlook)
    assert isinstance(question, ThinkingCapQuestion)
    hand, legal = packed(outlook.hand.ingredients), outlook.view.moves
    second = [taught] * (question.left == 2)
    mixes: list[Option] = [
        (taught[pair] + 0.5 * hands.worth(hand - PAIR_CARDS[pair], second), (MIXES[pair],))
        for pair in pairs_in(hand)
        if MIXES[pair] in legal
    ]
    return [(0.01, legal[-1:]), *mixes]


def sale_in_hand(outlook: Outlook) -> float:
    """The worth of the best sale to this round's adventurer."""
    potions = outlook.view.adventurer
    return (
        hands.worth(packed(outlook.hand.ingredients), [market(outlook, potions).worths]) if potions else 0.0
    )
