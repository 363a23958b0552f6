"""Which theory to attack, with which question. One's own hedged theory is fair game too.

A Publisher is played in place of a debunk, so its amendments compete with the attacks here.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import log2

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, COLORS, PAIRS, Alchemical, Color, Ingredient, Potion, react
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, hedges, judge
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.revising import amendments
from alchemists.game import Move
from alchemists.game.components import DEBUNK_GAIN, FAILED_DEBUNK_LOSS, FALLEN_SEAL_LOSS, Variant
from alchemists.game.moves import DebunkAspect, DebunkMix
from alchemists.game.theories import in_conflict
from alchemists.game.view import TheoryView

# Per alchemical and color, the alchemicals with the other sign.
_CONTRARY = [
    [[b.position for b in ALCHEMICALS if b.sign(color) != a.sign(color)] for color in COLORS]
    for a in ALCHEMICALS
]
# Per alchemical, each color with the potion of it that it cannot make.
_AGAINST = [[(color, a.aspect(color).opposite) for color in COLORS] for a in ALCHEMICALS]
_PAIRS_WITH = [[place for place, pair in enumerate(PAIRS) if each in pair] for each in Ingredient]
# A master's question less likely to succeed than this is not weighed.
_LONG_SHOT = 0.25
# A debunk this likely and worth this much is counted on when planning what to publish.
_LIKELY_FALL = 0.7
_WORTHWHILE = 1.5
_ACTIONS_OFFERED = 3


class DebunkForecast(Struct):
    """The worth of declaring one debunk and two, and the theory that will probably fall."""

    one: float = 0.0
    two: float = 0.0
    felled: Ingredient | None = None


class DebunkAction(Struct):
    worth: float
    moves: tuple[Move, ...]
    target: Ingredient
    # The chance that the target falls.
    fells: float


def debunk_actions(outlook: Outlook) -> list[DebunkAction]:
    """The questions that may succeed and the amendments, best first."""
    cells = outlook.belief.cells
    ask = _demonstrations if outlook.me.handicap.debunk is Variant.MASTER else _aspects
    found = [
        attack
        for theory in outlook.view.theories
        if cells[theory.ingredient.position][theory.alchemical.position] < outlook.weights.sound_theory
        for attack in ask(outlook, theory)
    ]
    found += [
        DebunkAction(each.worth, each.moves, each.theory.ingredient, 0.0) for each in amendments(outlook)
    ]
    return sorted(found, key=lambda action: -action.worth)


def debunk(outlook: Outlook) -> list[Candidate]:
    best = debunk_actions(outlook)[:_ACTIONS_OFFERED]
    return [outlook.forgo(), *[Candidate(action.worth, action.moves) for action in best]]


def debunk_forecast(outlook: Outlook) -> DebunkForecast:
    found, weights = [action for action in debunk_actions(outlook) if action.worth > 0], outlook.weights
    if not found:
        return DebunkForecast()
    first = found[0]
    second = next((each.worth for each in found if each.target is not first.target), 0.0)
    share = weights.debunk_race ** len(outlook.ahead())
    felled = first.target if first.fells > _LIKELY_FALL and first.worth > _WORTHWHILE else None
    return DebunkForecast(first.worth * share, (first.worth + second * weights.second_debunk) * share, felled)


def _aspects(outlook: Outlook, theory: TheoryView) -> Iterator[DebunkAction]:
    chances = outlook.belief.cells[theory.ingredient.position]
    for color, contrary in zip(COLORS, _CONTRARY[theory.alchemical.position], strict=True):
        if chance := sum([chances[each] for each in contrary]):
            worth = _gamble(outlook, chance, _fall(outlook, [theory], color))
            yield DebunkAction(worth, (DebunkAspect(theory.ingredient, color),), theory.ingredient, chance)


def _demonstrations(outlook: Outlook, theory: TheoryView) -> Iterator[DebunkAction]:
    view, target, every = outlook.view, theory.ingredient, outlook.belief.odds
    theories = {each.ingredient: each for each in view.theories}
    against = _AGAINST[theory.alchemical.position]
    # By color, and by the other ingredient if its theory falls too.
    prizes: dict[tuple[Color, Ingredient | None], float] = {}
    for place in _PAIRS_WITH[target.position]:
        pair, odds = PAIRS[place], every[place].tolist()
        other = theories.get(pair[pair[0] is target])
        for color, potion in against:
            if (chance := odds[potion.position]) > _LONG_SHOT:
                too = other if other and _fells_both(theory.alchemical, other.alchemical, potion) else None
                key = color, too.ingredient if too else None
                if key not in prizes:
                    prizes[key] = _fall(outlook, [theory, too] if too else [theory], color)
                worth = _gamble(outlook, chance, prizes[key])
                yield DebunkAction(worth, (DebunkMix(*pair, potion),), target, chance)
        if other and (predicted := _disputable(theory.alchemical, other.alchemical, pair in view.conflicts)):
            chance = 1 - odds[predicted.position]
            if chance > _LONG_SHOT:
                prize = (
                    outlook.change(DEBUNK_GAIN) + _suspension(outlook, theory) + _suspension(outlook, other)
                )
                yield DebunkAction(
                    _gamble(outlook, chance, prize), (DebunkMix(*pair, predicted),), target, 0.0
                )


@cache
def _fells_both(claim: Alchemical, other: Alchemical, potion: Potion) -> bool:
    _, falling = judge(dict(zip(PAIRS[0], (claim, other), strict=True)), potion, True, False)
    return len(falling) > 1


@cache
def _disputable(claim: Alchemical, other: Alchemical, is_disputed: bool) -> Potion | None:
    """The potion that two theories predict, if showing otherwise would put them in conflict."""
    predicted = react(claim, other)
    verdict, _ = judge(dict(zip(PAIRS[0], (claim, other), strict=True)), predicted, False, is_disputed)
    return predicted if verdict == "conflict" else None


def _gamble(outlook: Outlook, chance: float, prize: float) -> float:
    learned = 0.0
    if 0 < chance < 1:
        bits = -(chance * log2(chance) + (1 - chance) * log2(1 - chance))
        learned = bits * outlook.bit(before_publishing=True) * outlook.weights.public_bit
    return chance * prize + (1 - chance) * outlook.change(-FAILED_DEBUNK_LOSS) + learned


def _fall(outlook: Outlook, theories: list[TheoryView], color: Color) -> float:
    """What it is worth that these theories fall through this color."""
    weights = outlook.weights
    reputation, worth = DEBUNK_GAIN, 0.0
    for theory in theories:
        for seal in theory.seals:
            if seal.kind is None:
                worth += weights.damage / outlook.rivals
                continue
            worth -= weights.seal_lost
            if not hedges(seal.kind, color):
                # It would have cost points at the end anyway.
                reputation -= FALLEN_SEAL_LOSS
                worth -= WRONG_SEAL_POINTS
        chances = outlook.belief.cells[theory.ingredient.position]
        rest = [chances[each] for each in _CONTRARY[theory.alchemical.position][color.position]]
        has_star = bool(outlook.hand.seals) and outlook.hand.seals[0] in STAR_POINTS
        share = 1 if has_star else weights.reopening_without_star
        worth += weights.reopening * (max(rest) / (sum(rest) or 1)) ** 2 * share
    return worth + outlook.change(reputation)


def _suspension(outlook: Outlook, theory: TheoryView) -> float:
    """Seals in conflict count for no conference, grant or award."""
    if in_conflict(outlook.view, theory.ingredient):
        return 0.0
    shares = 0.0
    for seal in theory.seals:
        shares += -1 if seal.seat == outlook.seat else 1 / outlook.rivals
    return outlook.weights.seal_lost * shares
