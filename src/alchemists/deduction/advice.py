"""What the remaining solutions say about selling, sealing and debunking.

A chance is exactly 0 or 1 only when the matter is certain.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from operator import mul

from msgspec import Struct

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    QUALITIES,
    Alchemical,
    Color,
    Ingredient,
    Makes,
    Potion,
    Quality,
)
from alchemists.alchemy.elements import potions_of
from alchemists.alchemy.theories import Seal, judge, seal_points, wrong_signs
from alchemists.deduction.worlds import Pair, Tally, chance

Theories = Mapping[Ingredient, Alchemical]
# Per claimed alchemical and seal, its points for each true alchemical.
_SCORES = {
    claimed: {
        str(kind): [seal_points(kind, wrong_signs(claimed, true)) for true in ALCHEMICALS] for kind in Seal
    }
    for claimed in ALCHEMICALS
}


class Recipe(Struct, frozen=True):
    """A pair to offer as `potion`, with the chance of meeting each guarantee."""

    potion: Potion
    ingredients: Pair
    guarantees: dict[Quality, float]


class SealAdvice(Struct, frozen=True):
    """The prospects of a theory: the `chance` that it is right, and each seal's expected `points`.

    `safe` holds the seals that cannot lose points: all of them, or one hedge, or none.
    """

    ingredient: Ingredient
    alchemical: Alchemical
    chance: float
    points: dict[str, float]
    safe: tuple[str, ...]


class Demonstration(Struct, frozen=True):
    """A master debunk: ask whether these make `potion`.

    `fells` is the chance that the theory in question falls, `succeeds` that of any fall or new conflict.
    """

    ingredients: Pair
    potion: Potion
    fells: float
    succeeds: float


class Doubt(Struct, frozen=True):
    """How likely a published theory is `wrong`, and the best way to show it in each variant.

    The apprentice asks for `color`, which fells it with `color_chance`.
    """

    ingredient: Ingredient
    alchemical: Alchemical
    wrong: float
    color: Color | None = None
    color_chance: float = 0.0
    demonstration: Demonstration | None = None


def best_recipe(worlds: Tally, potion: Potion, hand: Iterable[Ingredient] | None = None) -> Recipe | None:
    """The pair most likely to make it; among equals, the one whose misses cost least."""
    held = set(INGREDIENTS if hand is None else hand)
    grades = [potions_of(quality, potion) for quality in QUALITIES]

    def met(pair: Pair) -> list[int]:
        odds = worlds.odds(*pair)
        each = [sum(odds[made.position] for made in potions) for potions in grades]
        return [sum(each[: place + 1]) for place in range(len(each))]

    best = max(filter(held.issuperset, PAIRS), key=met, default=None)
    if best is None or not worlds.total:
        return None
    chances = [chance(count, worlds.total) for count in met(best)]
    return Recipe(potion, best, dict(zip(QUALITIES, chances, strict=True)))


def best_recipes(worlds: Tally, hand: Collection[Ingredient] | None = None) -> list[Recipe]:
    return [recipe for potion in COLORED_POTIONS if (recipe := best_recipe(worlds, potion, hand))]


def seal_advice(worlds: Tally, ingredient: Ingredient, alchemical: Alchemical) -> SealAdvice:
    counts, total = worlds.counts(ingredient), worlds.total
    scores = _SCORES[alchemical]
    points = {kind: sum(map(mul, each, counts)) / total for kind, each in scores.items()}
    safe = tuple(kind for kind, each in scores.items() if min(map(mul, each, counts)) >= 0)
    return SealAdvice(ingredient, alchemical, chance(counts[alchemical.position], total), points, safe)


def best_theory(worlds: Tally, ingredient: Ingredient, taken: Collection[Alchemical] = ()) -> SealAdvice:
    """The likeliest theory of the ingredient among the alchemicals that are not `taken`."""
    options = (seal_advice(worlds, ingredient, each) for each in ALCHEMICALS if each not in taken)
    return max(options, key=lambda advice: (advice.chance, max(advice.points.values())))


def doubt(worlds: Tally, theories: Theories, ingredient: Ingredient, conflicts: Iterable[Pair] = ()) -> Doubt:
    alchemical, total = theories[ingredient], worlds.total
    counts = dict(zip(ALCHEMICALS, worlds.counts(ingredient), strict=True))
    wrong = total - counts[alchemical]
    if not wrong:
        return Doubt(ingredient, alchemical, 0.0)
    against = {
        color: sum(count for true, count in counts.items() if true.sign(color) != alchemical.sign(color))
        for color in COLORS
    }
    color = max(COLORS, key=against.__getitem__)
    settled = set(map(frozenset, conflicts))
    options = [
        _demonstration(worlds, theories, ingredient, Makes(*pair, (potion,)), frozenset(pair) in settled)
        for pair in PAIRS
        if ingredient in pair
        for potion in POTIONS
    ]
    # A sure conflict is worth as much as an even chance of felling it.
    best = max(options, key=lambda option: (option.fells + option.succeeds / 2, option.succeeds))
    shown = best if best.succeeds else None
    return Doubt(ingredient, alchemical, chance(wrong, total), color, chance(against[color], total), shown)


def _demonstration(
    worlds: Tally, theories: Theories, target: Ingredient, asked: Makes, in_conflict: bool
) -> Demonstration:
    pair, (potion,) = (asked.first, asked.second), asked.potions
    yes = worlds.odds(*pair)[potion.position]
    claims = {each: theories[each] for each in pair if each in theories}
    fells = successes = 0
    for answer, count in ((True, yes), (False, worlds.total - yes)):
        verdict, falling = judge(claims, potion, answer, in_conflict)
        fells += count * (target in falling)
        successes += count * (verdict != "failure")
    return Demonstration(pair, potion, chance(fells, worlds.total), chance(successes, worlds.total))


class Advice(Struct, frozen=True):
    """Recipes for the six colored potions, a theory per ingredient, and the published ones, worst first."""

    recipes: list[Recipe]
    seals: list[SealAdvice]
    doubts: list[Doubt]


def advise(
    worlds: Tally,
    theories: Theories,
    hand: Collection[Ingredient] | None = None,
    conflicts: Collection[Pair] = (),
) -> Advice:
    """An ingredient that has a theory can only be endorsed, so its seal advice is for that theory."""
    seals = [
        seal_advice(worlds, each, theories[each])
        if each in theories
        else best_theory(worlds, each, theories.values())
        for each in INGREDIENTS
    ]
    doubts = [doubt(worlds, theories, each, conflicts) for each in INGREDIENTS if each in theories]
    return Advice(
        best_recipes(worlds, hand),
        sorted(seals, key=lambda advice: (-advice.chance, -len(advice.safe))),
        sorted(doubts, key=lambda doubted: -doubted.wrong),
    )
