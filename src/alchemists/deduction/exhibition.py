"""Finds the set of exhibits, from one hand, that can expect the most reputation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from alchemists.alchemy import COLORED_POTIONS, COLORS, INGREDIENTS, PAIRS, Color, Ingredient, Potion
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS, MOST_EXHIBITS, prizes
from alchemists.deduction.worlds import Pair, Tally, chance, mix_masks
from alchemists.errors import Problem

# Cards are counted in one integer, four bits per ingredient. Taking too many clears the top one.
_SPARE = sum(8 << 4 * each.position for each in INGREDIENTS)


class Stakes(Struct, frozen=True):
    """How many `exhibits` one may make and what a `miss` costs; the potions that one has exhibited already,
    and those that `rivals` have."""

    exhibits: int = MOST_EXHIBITS
    miss: int = MISSED_EXHIBIT_LOSS
    own: tuple[Potion, ...] = ()
    rivals: tuple[Potion, ...] = ()


class PlannedExhibit(Struct, frozen=True):
    potion: Potion
    ingredients: Pair
    chance: float


class Exhibition(Struct, frozen=True):
    """The exhibits to make, the chance of `both_signs` of each color that they try for, and the `reputation`
    that they can expect. Without exhibits, none is worth its risk."""

    exhibits: list[PlannedExhibit]
    both_signs: dict[Color, float]
    reputation: float


class _Option(NamedTuple):
    """What to exhibit of one color. `worth` and `both` are multiples of the tally's total."""

    worth: int = 0
    cards: int = 0
    mixes: tuple[tuple[Potion, Pair], ...] = ()
    both: int | None = None


def plan_exhibition(tally: Tally, hand: Iterable[Ingredient], stakes: Stakes) -> Exhibition:
    if not 0 <= stakes.exhibits <= MOST_EXHIBITS:
        raise Problem("bad_exhibits", most=MOST_EXHIBITS)
    held = _SPARE + sum(min(n, MOST_EXHIBITS) << 4 * each.position for each, n in Counter(hand).items())
    options = [_best_per_cards(_options(tally, color, held, stakes)) for color in COLORS]
    chosen = _best(options, held, stakes.exhibits, -1)
    assert chosen is not None
    exhibits = [
        PlannedExhibit(potion, pair, chance(tally.odds(*pair)[potion.position], tally.total))
        for option in chosen
        for potion, pair in option.mixes
    ]
    both = {
        color: chance(option.both, tally.total)
        for color, option in zip(COLORS, chosen, strict=True)
        if option.both is not None
    }
    return Exhibition(exhibits, both, _worth(chosen) / tally.total)


def _can_pay(held: int, cards: int) -> bool:
    return (held - cards) & _SPARE == _SPARE


def _worth(options: Iterable[_Option]) -> int:
    return sum(option.worth for option in options)


def _singles(tally: Tally, potion: Potion, held: int, stakes: Stakes) -> Iterator[_Option]:
    gain = _gain(potion, stakes.own, stakes)
    for pair in PAIRS if potion not in stakes.own else ():
        cards = sum(1 << 4 * each.position for each in pair)
        if _can_pay(held, cards) and (hits := tally.odds(*pair)[potion.position]):
            worth = hits * gain - (tally.total - hits) * stakes.miss
            yield _Option(worth, cards, ((potion, pair),), hits if potion.opposite in stakes.own else None)


def _gain(potion: Potion, own: Collection[Potion], stakes: Stakes) -> int:
    return sum(prizes(potion, own, stakes.rivals).values())


def _options(tally: Tally, color: Color, held: int, stakes: Stakes) -> Iterator[_Option]:
    plus, minus = (potion for potion in COLORED_POTIONS if potion.color is color)
    pluses, minuses = (list(_singles(tally, each, held, stakes)) for each in (plus, minus))
    yield from (each for each in pluses + minuses if each.worth > 0)
    bonus = _gain(minus, [plus], stakes) - _gain(minus, [], stakes)
    for first, second in product(pluses, minuses) if stakes.exhibits > 1 else ():
        mixes, cards, apart = (
            first.mixes + second.mixes,
            first.cards + second.cards,
            first.worth + second.worth,
        )
        to_beat = max(0, first.worth, second.worth)
        # The two mixes depend on each other, and weighing them together is slow, so a bound comes first.
        at_most = min(tally.odds(*pair)[potion.position] for potion, pair in mixes)
        if _can_pay(held, cards) and apart + bonus * at_most > to_beat:
            a, b = (mix_masks()[pair][potion.position] for potion, pair in mixes)
            both = tally.weigh(a & b)
            if apart + bonus * both > to_beat:
                yield _Option(apart + bonus * both, cards, mixes, both)


def _best_per_cards(options: Iterable[_Option]) -> list[_Option]:
    """The best first, and last that of exhibiting nothing."""
    best: dict[int, _Option] = {}
    for option in sorted([*options, _Option()], key=lambda option: (-option.worth, len(option.mixes))):
        best.setdefault(option.cards, option)
    return list(best.values())


def _best(colors: list[list[_Option]], held: int, room: int, to_beat: int) -> list[_Option] | None:
    """An option of each color, if together they can beat that worth."""
    if not colors:
        return []
    usable, *later = (
        [each for each in options if len(each.mixes) <= room and _can_pay(held, each.cards)]
        for options in colors
    )
    best, ceiling = None, _worth(options[0] for options in later)
    for option in usable:
        if option.worth + ceiling <= to_beat:
            break
        rest = _best(later, held - option.cards, room - len(option.mixes), to_beat - option.worth)
        if rest is not None:
            best = [option, *rest]
            to_beat = _worth(best)
    return best
