import pickle

import pytest

from alchemists import Game, IllegalMove
from alchemists.game.moves import Mix, Take
from alchemists.game.notation import parse_move
from tests.game.arranging import Table


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("mix toad fern", "mix fern toad"),
        ("  Debunk SCORPION\ttoad neutral\n", "debunk toad scorpion neutral"),
        ("debunk toad red", "debunk toad red"),
        ("offer red+ exact merchant barmaid barmaid", "offer red+ exact barmaid barmaid merchant"),
        ("set-aside", "set-aside"),
    ],
)
def test_moves_are_written_one_way(typed, clean):
    assert str(parse_move(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "unknown_move"),
        (None, "unknown_move"),
        (["done"], "unknown_move"),
        ("dance", "unknown_move"),
        ("order " + "1" * 5000, "unknown_move"),
        ("order", "bad_notation"),
        ("draw sage", "bad_notation"),
        ("order ³", "number_needed"),
        ("order -1", "number_needed"),
        ("take frog", "unknown_ingredient"),
        ("seal wax", "unknown_seal"),
        ("publish toad ++", "unknown_alchemical"),
    ],
)
def test_what_is_no_move_says_why(typed, code):
    with pytest.raises(IllegalMove) as refused:
        Game.new(seed=1).play(0, typed)
    assert refused.value.code == code
    assert len(refused.value.message) < 200


def test_a_wrong_form_shows_the_right_one():
    with pytest.raises(IllegalMove, match=r"offer POTION GUARANTEE \[barmaid\]… \[merchant\]…"):
        parse_move("offer red+")


def test_moves_built_by_hand_may_hold_plain_names():
    table = Table().give(0, "fern toad").declare("forage, drink")
    assert table.refusal(0, Take("frog")) == "unknown_ingredient"
    table.play(0, "decline")
    assert table.refusal(0, Mix("toad", "fern")) == "sheet_order_needed"
    assert table.play(0, Mix("fern", "toad")).told("mixed")


def test_refusals_and_views_cross_processes():
    refusal = pickle.loads(pickle.dumps(IllegalMove("not_enough_gold", price=4, gold=2)))
    assert (type(refusal), refusal.message) == (IllegalMove, "This costs 4 gold, and you have 2.")
    view = Game.new(seed=1).view(0)
    assert pickle.loads(pickle.dumps(view)) == view
