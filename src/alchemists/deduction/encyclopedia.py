"""The expansion's Royal Encyclopedia. An article gives the signs of four ingredients in one color."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, COLORS, INGREDIENTS, Color, Ingredient
from alchemists.alchemy.elements import Sign
from alchemists.deduction.worlds import Tally, chance

_ENTRIES = 4
# All alike, or two of each.
_PLUSES = (0, 2, 4)


class Article(Struct, frozen=True):
    """Its `signs` are certain, but for the one to `hedge`, which is right with this `chance`."""

    color: Color
    signs: dict[Ingredient, Sign]
    hedge: Ingredient | None
    chance: float


class Encyclopedia(Struct, frozen=True):
    """Each sign's chance, and the articles that are certain or safe with one hedge, the likeliest first."""

    signs: dict[Ingredient, dict[Color, dict[Sign, float]]]
    articles: list[Article]


def encyclopedia(tally: Tally) -> Encyclopedia:
    signs = {each: {color: _signs(tally, each, color) for color in COLORS} for each in INGREDIENTS}
    articles = [
        article
        for color in COLORS
        for article in _articles(color, {each: signs[each][color] for each in INGREDIENTS})
    ]
    return Encyclopedia(signs, sorted(articles, key=lambda article: -article.chance))


def _signs(tally: Tally, ingredient: Ingredient, color: Color) -> dict[Sign, float]:
    counts = zip(ALCHEMICALS, tally.counts(ingredient), strict=True)
    plus = sum(count for alchemical, count in counts if alchemical.sign(color) == "+")
    return {"+": chance(plus, tally.total), "-": chance(tally.total - plus, tally.total)}


def _articles(color: Color, chances: dict[Ingredient, dict[Sign, float]]) -> Iterator[Article]:
    known = {each: sign for each, signs in chances.items() for sign, odds in signs.items() if odds == 1}
    for four in combinations(INGREDIENTS, _ENTRIES):
        doubtful = [each for each in four if each not in known]
        fits = [known.get(each) for each in four].count("+") in _PLUSES
        if fits and not doubtful:
            yield Article(color, {each: known[each] for each in four}, None, 1.0)
        elif len(doubtful) == 1:
            # Three signs leave the fourth no choice.
            forced: Sign = "-" if fits else "+"
            signs = {each: known.get(each, forced) for each in four}
            yield Article(color, signs, doubtful[0], chances[doubtful[0]][forced])
