"""The exhibition: which potions to show, from the hand and from what can still be foraged."""

from __future__ import annotations

from functools import lru_cache

from msgspec import Struct

from alchemists.alchemy import COLORED_POTIONS, PAIRS, Ingredient
from alchemists.alchemy.exhibits import BOTH_SIGNS_GAIN, FIRST_EXHIBIT_GAIN, MISSED_EXHIBIT_LOSS
from alchemists.bots.belief import Belief
from alchemists.bots.hands import CARD, COPIES, PAIR_CARDS, packed, pairs_in
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.game.cards.level_1 import spaces_to_repeat
from alchemists.game.cards.level_3 import FeatherInCap
from alchemists.game.components import CARDS_PER_MIX, Space
from alchemists.game.mixing import MIXES
from alchemists.game.moves import Exhibit
from alchemists.game.questions import ExhibitMixQuestion

_LIKELY = 0.45
_RECIPES_TRIED = 2
_CARDS = [(CARD[first], CARD[second]) for first, second in PAIRS]
# Between equals: a show that forages less, and the mix that the show has planned.
_FORAGE_TIE = 0.01
_PLANNED = 0.2


class Attempt(Struct, frozen=True, gc=False):
    """One exhibit: a potion and the pair to mix for it, by position."""

    potion: int
    pair: int
    chance: float


class Show(Struct, gc=False):
    worth: float
    exhibits: tuple[Attempt, ...] = ()
    forages: int = 0
    # The cards that it needs from the row, and those that it leaves in the hand, packed.
    foraged: int = 0
    left: int = 0


class Stage(Struct, frozen=True, gc=False):
    """What exhibits would bring a seat. A tuple has an entry for each colored potion."""

    # For a success by itself, or None if the seat has shown the potion.
    prizes: tuple[float | None, ...]
    miss: int
    keeps_one: bool


def shows(outlook: Outlook, hand: int, actions: int, forages: int = 0) -> list[Show]:
    """The best show for each number of forages and of exhibits."""
    row = packed(outlook.view.ingredient_row) if forages else 0
    if not actions or not pairs_in(hand + row):
        return [Show(0.0, left=hand)]
    return _shows(outlook.belief, _stage(outlook), hand, row, actions, forages)


@lru_cache(maxsize=192)
def _shows(belief: Belief, stage: Stage, hand: int, row: int, actions: int, forages: int) -> list[Show]:
    chances, likeliest = belief.surest, belief.likeliest
    prizes, miss, keeps_one = stage.prizes, stage.miss, stage.keeps_one
    recipes: list[list[Attempt]] = [[] for _ in COLORED_POTIONS]
    for pair in pairs_in(hand + row):
        if (chance := chances[pair]) >= _LIKELY:
            potion = likeliest[pair]
            if potion < len(prizes) and prizes[potion] is not None:
                recipes[potion].append(Attempt(potion, pair, chance))
    for each in recipes:
        if len(each) > 1:
            each.sort(key=lambda recipe: (-round(recipe.chance, 1), _missing(hand, recipe.pair)))
    done = [float(prize is None) for prize in prizes]
    # By number of forages and of exhibits.
    best: list[list[Show | None]] = [[None] * (actions + 1) for _ in range(forages + 1)]
    potions = [potion for potion, each in enumerate(recipes) if each]

    def extend(
        so_far: float, exhibits: tuple[Attempt, ...], forages_used: int, from_row: int, cards: int, start: int
    ) -> None:
        length = len(exhibits) + 1
        for place in range(start, len(potions)):
            potion = potions[place]
            # The two signs of a color stand side by side, so the other one was the last to be tried.
            follows_other = exhibits and exhibits[-1].potion == potion ^ 1
            other = exhibits[-1].chance if follows_other else done[potion ^ 1]
            tried, prize = 0, (prizes[potion] or 0.0) + other * BOTH_SIGNS_GAIN
            for recipe in recipes[potion]:
                left, foraged, taken = cards, from_row, forages_used
                for card in _CARDS[recipe.pair]:
                    if not left & COPIES * card:
                        taken += 1 if (row - foraged) & COPIES * card else forages + 1
                        left, foraged = left + card, foraged + card
                if taken > forages:
                    continue
                left -= _CARDS[recipe.pair][0] if keeps_one else PAIR_CARDS[recipe.pair]
                worth = so_far + recipe.chance * prize + (1 - recipe.chance) * miss
                rival = best[taken][length]
                if rival is None or worth > rival.worth:
                    best[taken][length] = Show(worth, (*exhibits, recipe), taken, foraged, left)
                if (
                    length < actions
                    and place + 1 < len(potions)
                    and (left or forages - taken >= CARDS_PER_MIX)
                ):
                    extend(worth, (*exhibits, recipe), taken, foraged, left, place + 1)  # noqa: F821
                if (tried := tried + 1) == _RECIPES_TRIED:
                    break

    extend(0.0, (), 0, 0, hand, 0)
    # It refers to itself, so it would wait for the garbage collector.
    del extend
    return [Show(0.0, left=hand), *[show for by_length in best for show in by_length if show is not None]]


def best_show(outlook: Outlook, hand: int, actions: int, forages: int = 0) -> Show:
    every, cube = shows(outlook, hand, actions, forages), outlook.cube
    worths = [show.worth - len(show.exhibits) * cube - show.forages * _FORAGE_TIE for show in every]
    return every[worths.index(max(worths))]


def _missing(hand: int, pair: int) -> int:
    first, second = _CARDS[pair]
    return (not hand & COPIES * first) + (not hand & COPIES * second)


def _stage(outlook: Outlook) -> Stage:
    weights, me = outlook.weights, outlook.me
    shown = [potion for player in outlook.view.players for potion in player.exhibited]
    first = FIRST_EXHIBIT_GAIN * weights.first_exhibit ** (len(outlook.ahead()) + 0.5)
    feather = weights.kinds_per_exhibit * FeatherInCap.per_kind * (FeatherInCap.name in me.artifacts)
    prizes = [
        None if each in me.exhibited else feather + first * (each not in shown) for each in COLORED_POTIONS
    ]
    return Stage(tuple(prizes), outlook.change(-MISSED_EXHIBIT_LOSS), outlook.cards_per_mix == 1)


def kinds_shown(show: Show) -> set[Ingredient]:
    return {card for each in show.exhibits for card in PAIRS[each.pair]}


def exhibit(outlook: Outlook) -> list[Candidate]:
    actions = max(outlook.pending(Space.EXHIBIT), 1) + (Space.EXHIBIT in spaces_to_repeat(outlook.me))
    hand = packed(outlook.hand.ingredients)
    show = best_show(outlook, hand, actions)
    prizes, forgo = _stage(outlook).prizes, outlook.forgo()
    # What can still be shown first comes first.
    return [forgo] + [
        Candidate(
            forgo.worth + (prizes[each.potion] or 0.0) + each.chance,
            (Exhibit(COLORED_POTIONS[each.potion]), MIXES[each.pair]),
        )
        for each in show.exhibits
        if each.pair in pairs_in(hand)
    ]


def exhibit_mix(outlook: Outlook, question: ExhibitMixQuestion) -> list[Candidate]:
    hand, potion, odds = packed(outlook.hand.ingredients), question.potion.position, outlook.belief.odds
    show = best_show(outlook, hand, outlook.pending(Space.EXHIBIT))
    planned = [each.pair for each in show.exhibits if each.potion == potion]
    return [
        Candidate(odds.item(pair, potion) + _PLANNED * (pair in planned), (MIXES[pair],))
        for pair in pairs_in(hand)
    ]
