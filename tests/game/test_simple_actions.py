import pytest

from tests.game.arranging import RECIPES, Table


def test_the_row_is_not_refilled_and_its_rest_is_discarded():
    table = Table().declare("forage, buy", "forage")
    row = table.view()["ingredient_row"]
    table.play(0, f"take {row[0]}")
    assert (table.view()["ingredient_row"], table[0].ingredients) == (row[1:], (row[0],))
    table.play(1, "draw")
    assert (table.view()["ingredient_row"], list(table.state.ingredient_discards)) == ([], row[1:])


def test_the_row_is_discarded_even_if_nobody_foraged():
    assert Table().declare("buy").view()["ingredient_row"] == []


@pytest.mark.parametrize(("sages", "gold"), [("", 1), ("sage", 2), ("sage sage", 3)])
def test_transmuting_with_sages(sages, gold):
    table = Table().give(0, "toad sage sage").declare("transmute")
    assert table.refusal(0, "transmute fern") == "not_in_hand"
    assert table.play(0, f"transmute toad {sages}").changes(0, "gold") == [gold]


def test_buying():
    table = Table().sell("periscope printing_press").give(0, gold=3).give(1, gold=9).declare("buy", "buy")
    assert table.refusal(0, "buy printing_press") == "not_enough_gold"
    assert table.refusal(0, f"buy {table.state.artifacts[1][0]}") == "on_sale_later"
    assert table.refusal(0, "buy wand") == "unknown_artifact"
    table.play(0, "buy periscope")
    assert (table[0].gold, table[0].artifacts, table.view()["artifacts"][0]) == (
        0,
        ("periscope",),
        ["printing_press"],
    )
    assert table.refusal(1, "buy periscope") == "not_on_sale"


def test_the_student_is_free_until_he_has_drunk_a_negative_potion():
    table = Table(4)
    tests = [(0, "red+"), (1, "green+"), (2, "red-"), (3, "blue+"), (0, "neutral"), (1, "green-")]
    for seat, potion in tests:
        table.give(seat, RECIPES[potion])
    table.declare("student, student", "student, student", "student", "student")
    paid = []
    for seat, potion in tests:
        gold = table[seat].gold
        table.play(seat, f"mix {RECIPES[potion]}")
        paid.append(gold - table[seat].gold)
    assert paid == [0, 0, 0, 1, 1, 1]
    assert [event["result"]["potion"] for event in table.told("mixed")] == [potion for _, potion in tests]
    assert not table.view()["student_ill"]


def test_a_test_that_cannot_be_paid_must_be_declined():
    table = Table().give(0, RECIPES["blue-"]).give(1, "toad fern", gold=0).declare("student", "student")
    table.play(0, f"mix {RECIPES['blue-']}")
    assert (table.moves(1), table.refusal(1, "mix toad fern")) == (["decline"], "not_enough_gold")
    assert table.changes(0) == []


def test_a_mix_is_public_but_its_cards_are_not():
    table = Table().give(0, "toad mushroom").declare("drink").play(0, "mix toad mushroom")
    assert (table.view(0)["facts"], table.view(1)["facts"]) == (["mushroom + toad = red+"], [])
    assert (table.view(1)["players"][0]["made"], table[0].ingredients) == (["red+"], ())


def test_insanity_strikes_once_per_round_custodian_included():
    table = Table().give(0, f"custodian {RECIPES['blue-']} {RECIPES['blue-']}").declare("custodian, drink")
    assert table.play(0, *[f"mix {RECIPES['blue-']}"] * 2).changes(0) == [-1]


def test_two_equal_cards_do_not_mix_but_the_question_is_still_asked():
    table = Table().give(0, "toad toad").declare("drink")
    assert (table.moves(0), table.game.forced_move(0)) == (["decline"], None)
    assert table.refusal(0, "mix toad toad") == "same_ingredient"
    assert str(Table().give(0, "toad").declare("drink").game.forced_move(0)) == "decline"
    seen = Table().give(0, "toad toad", taken=("toad", "toad")).declare("drink")
    assert str(seen.game.forced_move(0)) == "decline"


def exhibit(table, seat, potion, made=None):
    return table.play(seat, f"exhibit {potion}", f"mix {RECIPES[made or potion]}")


def test_the_exhibition():
    table = Table(round=6).give(0, " ".join(RECIPES[p] for p in ("red+", "neutral", "red-")))
    table.give(1, f"{RECIPES['red+']} {RECIPES['red-']}").declare(
        "exhibit, exhibit, exhibit", "exhibit, exhibit"
    )
    exhibit(table, 0, "red+")
    exhibit(table, 1, "red+")
    assert table.refusal(0, "exhibit red+") == "already_exhibited"
    assert table.refusal(0, "exhibit neutral") == "colored_potion_needed"
    exhibit(table, 0, "red-", made="neutral")
    exhibit(table, 1, "red-")
    exhibit(table, 0, "red-")
    assert (table.changes(0), table.changes(1)) == ([1, -1, 2], [3])
    assert table[0].made == ("red+", "red-", "neutral")


def test_the_second_half_of_a_move_cannot_be_declined():
    table = Table(round=6).give(0, "toad fern").declare("exhibit").play(0, "exhibit red+")
    assert table.moves(0) == ["mix fern toad"]
