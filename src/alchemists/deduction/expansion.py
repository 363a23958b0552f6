"""What the notes say of *The King's Golem*: the golem itself, and which experiment to make next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, get_args

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, POTIONS, Ingredient
from alchemists.alchemy.golem import GOLEMS, PARTS, REACTIONS, TRIGGERS
from alchemists.deduction.weighing import Weighing
from alchemists.deduction.worlds import Pair, chance, entropy

Goal = Literal["ingredients", "golem"]
GOALS: tuple[Goal, ...] = get_args(Goal)

# Per golem and neutralizing pair of alchemicals, the place of its reaction in `REACTIONS`.
_REACTIONS = [[list(REACTIONS.values()).index(each.reaction(a)) for a in ALCHEMICALS[::2]] for each in GOLEMS]
_SOLAR = [each.position for each in ALCHEMICALS if each.is_solar]
# Sums of logarithms differ in their last digits, which would break ties and hide a zero.
_DIGITS = 9


class Animator(Struct, frozen=True):
    ingredients: Pair
    chance: float


class GolemChances(Struct, frozen=True):
    """Per part, the chance of each trigger, like `big red`. `pairs` may animate it, the likeliest first."""

    ears: dict[str, float]
    chest: dict[str, float]
    pairs: list[Animator]


class Inquiry(Struct, frozen=True):
    """A mix, a golem test or a library book: the `bits` that it teaches of each goal, and its outcomes."""

    kind: Literal["mix", "golem", "library"]
    ingredients: tuple[Ingredient, ...]
    bits: dict[Goal, float]
    chances: dict[str, float]


def golem_chances(weighing: Weighing) -> GolemChances:
    weights = {part: dict.fromkeys(TRIGGERS, 0) for part in PARTS}
    for golems, weight in zip(weighing.groups, weighing.group_totals, strict=True):
        for golem in golems:
            for part in PARTS:
                weights[part][GOLEMS[golem].trigger(part)] += weight
    ears, chest = (
        {str(trigger): chance(weight, weighing.total) for trigger, weight in weights[part].items()}
        for part in PARTS
    )
    pairs = [
        Animator(pair, chance(weight, weighing.total))
        for pair in PAIRS
        if (weight := weighing.animating(pair))
    ]
    return GolemChances(ears, chest, sorted(pairs, key=lambda pair: -pair.chance))


def rank_trials(weighing: Weighing, goal: Goal, hand: Iterable[str] | None = None) -> list[Inquiry]:
    """Those that the hand allows, the most telling first. A book needs no card."""
    held = set(INGREDIENTS if hand is None else map(Ingredient.parse, hand))
    allowed = [
        each for each in _trials(weighing) if each.kind == "library" or held.issuperset(each.ingredients)
    ]
    return sorted(allowed, key=lambda trial: (-trial.bits[goal], -sum(trial.bits.values())))


def _trials(weighing: Weighing) -> Iterator[Inquiry]:
    """An outcome teaches of a goal its entropy, less what would be left of that if the goal were known."""
    total = weighing.total
    shares = [
        len(golems) * each / total
        for golems, each in zip(weighing.groups, weighing.group_totals, strict=True)
    ]

    def judged(
        names: Iterable[str], odds: Sequence[int], by_group: Iterable[Sequence[int]], unexplained: float = 0.0
    ) -> tuple[dict[Goal, float], dict[str, float]]:
        whole = entropy(odds)
        given_golem = sum([share * entropy(each) for share, each in zip(shares, by_group, strict=True)])
        bits: dict[Goal, float] = {
            "ingredients": _bits(whole - unexplained),
            "golem": _bits(whole - given_golem),
        }
        return bits, {str(name): chance(each, total) for name, each in zip(names, odds, strict=True)}

    for pair in PAIRS:
        yield Inquiry("mix", pair, *judged(POTIONS, weighing.odds(*pair), weighing.odds_by_group(pair)))
    for ingredient in INGREDIENTS:
        by_group = weighing.counts_by_group(ingredient)
        # One golem reacts to each neutralizing pair in another way.
        paired = [[counts[place] + counts[place + 1] for place in range(0, 8, 2)] for counts in by_group]
        reactions = [0] * len(REACTIONS)
        for golems, counts in zip(weighing.groups, paired, strict=True):
            for golem in golems:
                for place, count in zip(_REACTIONS[golem], counts, strict=True):
                    reactions[place] += count
        unexplained = weighing.reaction_entropy(ingredient)
        yield Inquiry("golem", (ingredient,), *judged(REACTIONS, reactions, paired, unexplained))
        lights = _lights(weighing.counts(ingredient))
        yield Inquiry("library", (ingredient,), *judged(("solar", "lunar"), lights, map(_lights, by_group)))


def _lights(counts: Sequence[int]) -> tuple[int, int]:
    solar = sum([counts[place] for place in _SOLAR])
    return solar, sum(counts) - solar


def _bits(difference: float) -> float:
    return max(0.0, round(difference, _DIGITS))
