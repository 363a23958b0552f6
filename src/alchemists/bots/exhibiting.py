"""The exhibition: which potions to show, from the hand and from what can still be foraged."""

from __future__ import annotations

from msgspec import Struct

from alchemists.alchemy import COLORED_POTIONS, PAIRS, Ingredient
from alchemists.bots.hands import CARD, PAIR_CARDS, packed, pairs_in
from alchemists.bots.outlook import Option, Outlook
from alchemists.game.components import BOTH_SIGNS_GAIN, FIRST_EXHIBIT_GAIN, MISSED_EXHIBIT_LOSS, Space
from alchemists.game.mixing import MIXES
from alchemists.game.moves import Exhibit
from alchemists.game.questions import (
    ExhibitMixQuestion,
)

_LIKELY = 0.45
_RECIPES_TRIED = 2
_CARDS = [(CARD[first], CARD[second]) for first, second in PAIRS]


class Show(Struct):
    worth: float
    # Potions and pairs, by position.
    exhibits: tuple[tuple[int, int], ...] = ()
    # The cards that it needs from the row, and those that it leaves in the hand, packed.
    foraged: int = 0
    left: int = 0


def shows(outlook: Outlook, hand: int, actions: int, forages: int = 0) -> dict[tuple[int, int], Show]:
    """The best show for each number of forages and of exhibits."""
    row = packed(outlook.view.ingredient_row) if forages else 0
    odds, miss = outlook.belief.odds, outlook.change(-MISSED_EXHIBIT_LOSS)
    prizes = _prizes(outlook)
    recipes: list[list[tuple[float, int]]] = [[] for _ in COLORED_POTIONS]
    for pair in pairs_in(hand + row):
        chance = max(odds[pair])
        potion = odds[pair].index(chance)
        if chance >= _LIKELY and potion in prizes:
            recipes[potion].append((chance, pair))
    for each in recipes:
        each.sort(key=lambda recipe: (-round(recipe[0], 1), _missing(hand, recipe[1])))
    done = [float(potion in outlook.me.exhibited) for potion in COLORED_POTIONS]
    keeps_one = outlook.cards_per_mix == 1
    best = {(0, 0): Show(0.0, left=hand)}

    def extend(show: Show, start: int, taken: int, last_chance: float) -> None:
        for potion in range(start, len(COLORED_POTIONS)):
            # The two signs of a color stand side by side, so the other one was the last to be tried.
            other = last_chance if potion == start and potion & 1 else done[potion ^ 1]
            tried = 0
            for chance, pair in recipes[potion]:
                left, foraged, count = show.left, show.foraged, taken
                for card in _CARDS[pair]:
                    if not left & 15 * card:
                        count += 1 if (row - foraged) & 15 * card else 9
                        left, foraged = left + card, foraged + card
                if count > forages:
                    continue
                left -= _CARDS[pair][0] if keeps_one else PAIR_CARDS[pair]
                worth = show.worth + chance * (prizes[potion] + other * BOTH_SIGNS_GAIN) + (1 - chance) * miss
                longer = Show(worth, (*show.exhibits, (potion, pair)), foraged, left)
                key = count, len(longer.exhibits)
                if key not in best or worth > best[key].worth:
                    best[key] = longer
                if key[1] < actions:
                    extend(longer, potion + 1, count, chance)
                if (tried := tried + 1) == _RECIPES_TRIED:
                    break

    if actions:
        extend(best[0, 0], 0, 0, 0.0)
    return best


def best_show(outlook: Outlook, hand: int, actions: int, forages: int = 0) -> Show:
    found = shows(outlook, hand, actions, forages)
    return found[max(found, key=lambda key: found[key].worth - key[1] * outlook.cube - key[0] * 0.01)]


def _missing(hand: int, pair: int) -> int:
    return sum([not hand & 15 * card for card in _CARDS[pair]])


def _prizes(outlook: Outlook) -> dict[int, float]:
    """Per potion that the seat may still show, what a success brings by itself."""
    shown = {potion for player in outlook.view.players for potion in player.exhibited}
    first = FIRST_EXHIBIT_GAIN * outlook.weights.first_exhibit ** (len(outlook.ahead()) + 0.5)
    feather = 1.5 * ("feather_in_cap" in outlook.me.artifacts)
    return {
        potion.position: feather + first * (potion not in shown)
        for potion in COLORED_POTIONS
        if potion not in outlook.me.exhibited
    }


def kinds_shown(show: Show) -> set[Ingredient]:
    return {card for _, pair in show.exhibits for card in PAIRS[pair]}


def exhibit(outlook: Outlook) -> list[Option]:
    actions = max(outlook.pending(Space.EXHIBIT), 1)
    actions += "boots_of_speed" in set(outlook.me.artifacts) - set(outlook.me.artifacts_used) and actions > 0
    show = best_show(outlook, packed(outlook.hand.ingredients), actions)
    prizes, odds, forgo = _prizes(outlook), outlook.belief.odds, outlook.forgo()
    # What can still be shown first comes first.
    return [
        forgo,
        *[
            (
                forgo[0] + prizes[potion] + odds[pair][potion],
                (Exhibit(COLORED_POTIONS[potion]), MIXES[pair]),
            )
            for potion, pair in show.exhibits
            if pair in pairs_in(packed(outlook.hand.ingredients))
        ],
    ]


def exhibit_mix(outlook: Outlook) -> list[Option]:
    question, odds = outlook.view.question, outlook.belief.odds
    assert isinstance(question, ExhibitMixQuestion)
    hand, later = packed(outlook.hand.ingredients), outlook.pending(Space.EXHIBIT) - 1
    potion = question.potion.position
    planned = best_show(outlook, hand, later + 1).exhibits
    return [
        (odds[pair][potion] + 0.2 * ((potion, pair) in planned), (MIXES[pair],)) for pair in pairs_in(hand)
    ]
