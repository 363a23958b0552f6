import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from alchemists.alchemy import COLORED_POTIONS, INGREDIENTS, PAIRS
from alchemists.deduction import Notebook
from alchemists.errors import Problem
from tests.deduction import brute_force
from tests.deduction.notebooks import random_facts, random_weights

KNOWN = ["fern + toad = red+", "flower + scorpion = red-", "fern + flower = blue+"]


def worth(chances, hits, miss, own, rivals):
    """`hits` has, per potion, the solutions in which its exhibit succeeds."""
    gains = sum(np.where(hit, potion not in rivals, -miss) for potion, hit in hits.items())
    shown = {**dict.fromkeys(own, True), **hits}
    for plus, minus in zip(COLORED_POTIONS[::2], COLORED_POTIONS[1::2], strict=True):
        if plus in hits or minus in hits:
            gains = gains + 2 * (shown.get(plus, False) & shown.get(minus, False))
    return (chances * gains).sum()


@pytest.mark.parametrize("seed", range(8))
def test_no_set_of_exhibits_can_expect_more(seed):
    rng = random.Random(seed)
    entries = random_facts(rng, "game", 5) + random_weights(rng, seed % 3)
    hand, most, miss = Counter(rng.choices(INGREDIENTS, k=6)), rng.choice([2, 3, 4]), rng.randrange(3)
    own, rivals = rng.sample(COLORED_POTIONS, seed % 2), rng.sample(COLORED_POTIONS, 2)
    chances = brute_force.chances(entries).sum(1)
    made = {pair: brute_force.potion_of(*pair)[chances > 0, 0] for pair in PAIRS if hand.keys() >= set(pair)}

    def expected(plan):
        hits = {potion: made[pair] == potion.position for potion, pair in plan}
        return worth(chances[chances > 0], hits, miss, own, rivals)

    def is_allowed(plan):
        return len(dict(plan)) == len(plan) and Counter(card for _, pair in plan for card in pair) <= hand

    options = [
        (each, pair)
        for each in COLORED_POTIONS
        for pair in made
        if each not in own and each.position in made[pair]
    ]
    plans = [
        plan for size in range(min(most, 3) + 1) for plan in combinations(options, size) if is_allowed(plan)
    ]
    found = Notebook(entries).exhibition(hand.elements(), exhibits=most, miss=miss, own=own, rivals=rivals)
    plan = [(each.potion, each.ingredients) for each in found.exhibits]
    assert is_allowed(plan)
    assert found.reputation == pytest.approx(expected(plan)) == max(map(expected, plans))


def test_both_signs_of_a_color_come_first_and_a_card_is_used_once():
    plan = Notebook([*KNOWN, "hand fern, toad, flower, scorpion"]).exhibition()
    assert [each.potion for each in plan.exhibits] == ["red+", "red-"]
    assert (plan.both_signs, plan.reputation) == ({"red": 1}, 4)
    assert Notebook([*KNOWN, "hand fern, fern, toad, flower, flower, scorpion"]).exhibition().reputation == 5


def test_nothing_is_exhibited_on_a_guess():
    plan = Notebook().exhibition(INGREDIENTS)
    assert (plan.exhibits, plan.reputation) == ([], 0)
    with pytest.raises(Problem, match="0 to 4 exhibits"):
        Notebook().exhibition(exhibits=5)
