import pytest

from tests.game.arranging import RECIPES, Table


def spaces(table, seat=1):
    return [move.split()[1] for move in table.moves(seat) if move.startswith("place")]


@pytest.mark.parametrize(
    ("round", "expected"),
    [
        (1, "forage transmute buy student drink"),
        (2, "forage transmute sell buy debunk publish student drink"),
        (6, "forage transmute sell buy debunk publish exhibit"),
    ],
)
def test_open_spaces(round, expected):
    assert spaces(Table(round=round).skip_order()) == expected.split()


@pytest.mark.parametrize(
    ("players", "space", "costs"),
    [
        (2, "forage", [1, 1, 1]),
        (4, "forage", [1, 1]),
        (2, "transmute", [1, 2]),
        (2, "sell", [2]),
        (2, "buy", [1, 2]),
        (2, "debunk", [1, 1]),
        (2, "publish", [1, 2]),
        (2, "student", [1, 1]),
        (2, "drink", [1, 1]),
        (3, "exhibit", [1, 1, 1, 1]),
        (4, "exhibit", [1, 1, 1]),
    ],
)
def test_cube_costs(players, space, costs):
    table, last = Table(players, round=6 if space == "exhibit" else 2).skip_order(), players - 1
    table.play(last, *[f"place {space}"] * len(costs))
    assert [each["cubes"] for each in table.view()["placements"][space]] == costs
    assert table.refusal(last, f"place {space}") == "space_full"


@pytest.mark.parametrize(("players", "round", "cubes"), [(2, 1, 3), (2, 2, 6), (3, 2, 5), (4, 2, 4)])
def test_cubes(players, round, cubes):
    assert Table(players, round=round)[0].cubes == cubes


def test_an_assistant_adds_a_cube_in_round_1_too_but_lifts_no_limit():
    table = Table(round=1).give(1, "assistant assistant").skip_order().play(1, *["place forage"] * 3)
    assert table.refusal(1, "place drink") == "not_enough_cubes"
    table.play(1, "assistant", "assistant", "place drink")
    assert table.refusal(1, "place forage") == "space_full"
    assert table.refusal(1, "assistant") == "favor_missing"


def test_first_actions_come_before_second_ones_and_associates_first():
    table = Table(3).give(1, "associate").give(2, "associate")
    table.declare("forage, forage", "forage, associate forage", "forage, associate forage, forage")
    assert [each["seat"] for each in table.view()["placements"]["forage"]] == [1, 2, 0, 2, 0]


def test_an_associate_needs_a_cube_and_one_is_enough():
    table = Table(round=6).give(1, "associate associate associate custodian").skip_order()
    assert table.refusal(1, "associate exhibit") == "no_cube_there"
    table.play(1, "place exhibit", "associate exhibit", "place custodian", "associate custodian")
    assert table.refusal(1, "associate exhibit") == "associate_there"


def test_the_custodian_is_spent_at_once_and_comes_before_selling_also_in_round_6():
    table = Table(round=6).give(0, "custodian toad fern")
    assert table.skip_order().refusal(1, "place custodian") == "favor_missing"
    table.declare("sell, custodian")
    assert (table.asked, table[0].favors) == ((0, "custodian"), ())
    assert (table.play(0, "decline").asked, table[0].favors) == ((0, "offer"), ())


def test_unplaced_and_declined_cubes_earn_a_favor_per_pair():
    table = Table().declare("sell, forage", "forage, forage, forage")
    assert table.play(0, "draw").play(1, "draw", "draw", "draw").moves(0) == ["decline"]
    table.play(0, "decline")
    assert [(e["seat"], e["cubes"]) for e in table.told("cubes_unused")] == [(0, 5), (1, 3)]
    assert [len(table[seat].favors) for seat in (0, 1)] == [2, 1]


def test_cubes_withheld_in_round_1_earn_nothing():
    assert len(Table(round=1).declare()[0].favors) == 1


def test_a_cube_in_the_hospital_is_missing_next_round_and_then_counts_as_unused():
    table = Table(4).give(0, RECIPES["red-"] + " " + RECIPES["red-"]).declare("drink, drink")
    table.play(0, *[f"mix {RECIPES['red-']}"] * 2)
    assert (table[0].cubes, table[0].hospital) == (3, 1)
    table.events.clear()
    table.declare("forage, forage").play(0, "draw", "draw")
    assert table.told("cubes_unused")[0] == {"type": "cubes_unused", "seat": 0, "cubes": 2}
    assert table[0].cubes == 4


def test_herbalists_are_played_one_at_a_time_after_the_whole_draw():
    table = Table().stack_favors("herbalist herbalist").play(0, "order 6")
    for favors, ingredients in [(2, 3), (2, 2), (1, 4), (1, 3)]:
        assert (table.asked, len(table[0].favors), len(table[0].ingredients)) == (
            (0, "discard"),
            favors,
            ingredients,
        )
        table.play(0, table.moves(0)[0])
    assert (table.asked, table[0].favors, len(table[0].ingredients)) == ((1, "order"), (), 2)


def test_a_herbalist_is_played_after_round_6_too():
    table = Table(round=6).stack_favors("herbalist").declare()
    assert table.asked == (0, "discard")


@pytest.mark.parametrize("left", [0, 1])
def test_a_herbalist_takes_all_that_there_is_if_fewer_than_two(left):
    table = Table().stack_favors("herbalist sage")
    deck = table.state.ingredient_deck
    table[1].ingredients, table.state.ingredient_deck = deck[left:], deck[:left]
    table.play(0, "order 6", *[f"discard {card}" for card in deck[:left]])
    assert (table.asked, table[0].favors, table[0].ingredients) == ((1, "order"), ("sage",), ())
