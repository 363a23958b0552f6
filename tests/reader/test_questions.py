import random
from collections import Counter

import pytest

from alchemists.alchemy import INGREDIENTS, PAIRS, POTIONS
from alchemists.alchemy.codes import new_code
from alchemists.errors import Problem
from alchemists.reader import Reader

DEMO = Reader("DEMO")
# Its ears react to big blue and its chest to big green.
GOLEM = Reader("QUULF")


def test_the_rulebooks_mixes():
    assert str(DEMO.mix("mushroom", "toad")) == "red+"
    assert DEMO.mix("toad", "mushroom") == "red+"
    assert DEMO.mix("scorpion", "bird_claw") == "green+"
    assert DEMO.mix("toad", "bird_claw") == "neutral"


@pytest.mark.parametrize(
    ("offered", "cards", "quality"),
    [
        ("red+", ("mushroom", "toad"), "exact"),
        ("blue+", ("mushroom", "toad"), "right_sign"),
        ("red+", ("toad", "bird_claw"), "neutral"),
        ("red-", ("mushroom", "toad"), "wrong_sign"),
        ("green-", ("mushroom", "toad"), "wrong_sign"),
    ],
)
def test_a_sale_shows_its_quality(offered, cards, quality):
    assert DEMO.sell(offered, *cards) == quality


def test_debunks():
    assert [DEMO.aspect("toad", color) for color in ("red", "green", "blue")] == ["+", "-", "+"]
    assert [potion for potion in POTIONS if DEMO.confirm("toad", "bird_claw", potion)] == ["neutral"]


def test_answers():
    assert tuple(DEMO.answers()) == INGREDIENTS
    assert " ".join(DEMO.answers().values()) == "++- --+ +-+ -+- --- +-- -++ +++"
    assert DEMO.golem is None


def test_new_games():
    assert Reader(" de Mo ").code == "DEMO"
    assert len(Reader.new().code) == 4
    assert len(Reader.new(golem=True).code) == 5
    assert len({Reader.new().code for _ in range(20)}) > 15


def test_the_library_counts_minus_signs():
    solar = {GOLEM.answers()[card] for card in INGREDIENTS if GOLEM.library(card) == "solar"}
    assert solar == {"+++", "+--", "-+-", "--+"}


def test_the_golem_reacts_to_sizes_and_wakes_to_signs():
    assert GOLEM.test_golem("mushroom") == (True, True)  # ---
    assert GOLEM.test_golem("fern")._asdict() == {"ears": True, "chest": False}  # +-+
    assert GOLEM.test_golem("toad") == (False, False)  # --+
    assert [cards for cards in PAIRS if GOLEM.animate(*cards)] == [("bird_claw", "raven_feather")]


def test_every_golem_wakes_to_one_pair_and_sorts_ingredients_in_twos():
    rng = random.Random(1)
    for _ in range(200):
        reader = Reader(new_code(golem=True, rng=rng))
        assert sum(reader.animate(*cards) for cards in PAIRS) == 1
        assert list(Counter(map(reader.test_golem, INGREDIENTS)).values()) == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: Reader("DEM0"), "bad_code"),
        (lambda: DEMO.mix("toad", "toad"), "same_ingredient"),
        (lambda: DEMO.mix("toad", "newt"), "unknown_ingredient"),
        (lambda: DEMO.sell("neutral", "toad", "fern"), "colored_potion_needed"),
        (lambda: DEMO.aspect("toad", "pink"), "unknown_color"),
        (lambda: DEMO.confirm("toad", "fern", "red"), "unknown_potion"),
        (lambda: DEMO.library("toad"), "no_golem"),
        (lambda: DEMO.test_golem("toad"), "no_golem"),
        (lambda: DEMO.animate("toad", "fern"), "no_golem"),
        (lambda: GOLEM.animate("raven_feather", "raven_feather"), "same_ingredient"),
    ],
)
def test_bad_questions_name_their_fault(ask, code):
    with pytest.raises(Problem) as refusal:
        ask()
    assert refusal.value.code == code
