import random

import pytest

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, POTIONS, Makes
from alchemists.deduction import Worlds
from tests.deduction.notebooks import random_facts


@pytest.mark.parametrize("seed", range(20))
def test_what_is_found_without_counting_agrees_with_the_counts(seed):
    facts = random_facts(random.Random(seed), "mixed")
    fresh, counted = Worlds.of(facts), Worlds.of(facts)
    assert fresh.certain_mixes() == [
        Makes(*pair, (POTIONS[odds.index(len(counted))],))
        for pair, odds in counted.all_odds().items()
        if len(counted) in odds
    ]
    for each in INGREDIENTS:
        counts = dict(zip(ALCHEMICALS, counted.counts(each), strict=True))
        assert fresh.candidates(each) == tuple(filter(counts.get, counts))


def test_no_mix_is_certain_where_no_solution_is_left():
    assert Worlds(0).certain_mixes() == []
