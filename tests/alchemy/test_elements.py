from collections import Counter
from itertools import combinations, islice, permutations

import pytest

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORS,
    POTIONS,
    Alchemical,
    Is,
    Makes,
    Potion,
    Quality,
    Solution,
    react,
)
from alchemists.alchemy.elements import Ingredient, potions_of
from alchemists.errors import Problem


def test_each_potion_comes_from_four_pairs():
    assert Counter(react(a, b) for a, b in combinations(ALCHEMICALS, 2)) == dict.fromkeys(POTIONS, 4)


def test_neighbouring_columns_neutralize():
    assert all(react(each, each.opposite) == "neutral" for each in ALCHEMICALS)


@pytest.mark.parametrize(
    ("name", "big"), [("-+-", ["blue"]), ("-++", ["green"]), ("++-", ["red"]), ("---", list(COLORS))]
)
def test_big_aspects(name, big):
    assert [color for color in COLORS if Alchemical(name).is_big(color)] == big


def test_a_sale_narrows_the_mix():
    assert potions_of(Quality.RIGHT_SIGN, Potion.HEALING) == ("green+", "blue+")
    assert potions_of(Quality.WRONG_SIGN, Potion.HEALING) == ("red-", "green-", "blue-")


def test_solutions_are_numbered_like_permutations():
    for number, alchemicals in islice(enumerate(permutations(ALCHEMICALS)), 0, None, 997):
        assert Solution.numbered(number).alchemicals == alchemicals


def test_a_solution_repeats_no_alchemical():
    with pytest.raises(Problem, match="different alchemical"):
        Solution.of(["+++"] * 8)


def test_facts_read_as_notes():
    assert str(Makes.of("toad", "fern", ["blue-", "green-"])) == "fern + toad = green- or blue-"
    assert str(Makes.of("fern", "flower", POTIONS[:6])) == "fern + flower != neutral"
    assert str(Is(Ingredient.TOAD, ALCHEMICALS[:7])) == "toad is not +++"


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(Problem, match=r"“frog” is not an ingredient.*mushroom, fern"):
        Ingredient.parse("frog")
