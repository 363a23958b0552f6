import pytest

from alchemists import Game
from alchemists.errors import Problem
from tests.game.arranging import RECIPES, Table


def test_what_everyone_starts_with():
    view = Game.new(players=4, variant="master", seed=1).view(2).to_dict()
    assert [(p["gold"], p["reputation"], p["ingredients"], p["cubes"]) for p in view["players"]] == [
        (2, 10, 2, 3)
    ] * 4
    assert view["hand"]["seals"] == ["gold"] * 2 + ["silver"] * 3 + ["red"] * 2 + ["green"] * 2 + ["blue"] * 2
    assert (len(view["hand"]["favors"]), len(view["ingredient_row"])) == (2, 5)
    assert list(map(len, view["artifacts"])) == [3, 3, 3]
    assert (view["round"], view["to_act"], view["adventurer"]) == (1, [0, 1, 2, 3], None)
    assert len(view["next_adventurer"]) == 3


def test_handicaps_differ_per_player():
    game = Game.new(2, "apprentice", 1, handicaps=[None, {"hand": "master"}])
    assert [player.ingredients for player in game.view(None).players] == [3, 2]


def test_a_code_fixes_the_solution():
    assert (
        Game.new(code=" demo ")._state.solution
        == Table().state.solution
        != Game.new(code="QTUE")._state.solution
    )


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"players": 1}, "bad_player_count"),
        ({"players": "3"}, "bad_player_count"),
        ({"variant": "expert"}, "unknown_variant"),
        ({"first": 2}, "no_such_seat"),
        ({"code": ""}, "bad_code"),
        ({"handicaps": [None]}, "bad_handicaps"),
        ({"handicaps": [None, {"feet": "master"}]}, "bad_handicaps"),
        ({"handicaps": "ab"}, "bad_handicaps"),
        ({"grants": []}, "bad_grants"),
        ({"grants": [{"ingredients": ["toad"] * 3, "points": 2}] * 5}, "bad_grants"),
    ],
)
def test_bad_options_are_named(options, code):
    with pytest.raises(Problem) as refused:
        Game.new(**options)
    assert refused.value.code == code


def test_unseeded_games_differ():
    assert Game.new().to_dict() != Game.new().to_dict()


def test_kept_herbalists_wait_for_everyone_and_go_in_seat_order():
    seed = next(
        s for s in range(99) if all("herbalist" in Game.new(seed=s).view(n).hand.favors for n in (0, 1))
    )
    game = Game.new(seed=seed, first=1)
    game.play(1, "keep herbalist")
    assert (game.to_act, game.view(1).hand.favors, game.view(1).players[1].ingredients) == (
        [0],
        ("herbalist",),
        3,
    )
    game.play(0, "keep herbalist")
    for seat in (0, 0, 1, 1):
        assert (game.to_act, game.view(None).question.kind) == ([seat], "discard")
        game.play(seat, game.legal_moves(seat)[0])
    assert (game.to_act, game.view(None).question.kind) == ([1], "order")


@pytest.mark.parametrize(
    ("players", "number", "gold", "ingredients", "favors"),
    [
        (2, 1, 1, 0, 0),
        (2, 2, 2, 0, 0),
        (2, 3, 2, 1, 0),
        (2, 4, 2, 2, 0),
        (2, 5, 2, 1, 1),
        (2, 6, 2, 0, 2),
        (3, 7, 2, 2, 1),
        (4, 7, 2, 3, 0),
        (4, 8, 2, 2, 1),
    ],
)
def test_order_spaces(players, number, gold, ingredients, favors):
    player = Table(players).play(0, f"order {number}")[0]
    assert (player.gold, len(player.ingredients), len(player.favors)) == (gold, ingredients, favors)


def test_order_spaces_that_cannot_be_had():
    table = Table().give(1, gold=0).play(0, "order 3")
    assert table.refusal(1, "order 7") == "no_such_order_space"
    assert table.refusal(1, "order 3") == "order_space_taken"
    assert table.refusal(1, "order 1") == "not_enough_gold"
    assert table.refusal(0, "order 2") == "not_your_turn"
    assert table.refusal(1, "draw") == "not_asked"


def test_order_is_chosen_clockwise_and_declared_in_reverse():
    table = Table(3, first=1).play(1, "order 4").play(2, "order 2").play(0, "order 3")
    assert table.view()["order"] == [2, 0, 1]
    table.play(1, "done").play(0, "done")
    assert table.asked == (2, "declare")


def test_the_paralyzed_play_last_in_the_order_of_their_paralysis():
    table = Table(3).give(1, RECIPES["green-"]).give(2, RECIPES["green-"] + " custodian")
    table.declare("", "drink", "custodian")
    table.play(2, f"mix {RECIPES['green-']}")
    assert table.view()["order"] == [0, 1, 2]
    table.play(1, f"mix {RECIPES['green-']}")
    assert table.view()["first"] == 0
    table.events.clear()
    table.play(0, "order 4")
    assert table.view()["order"] == [0, 2, 1]
    assert [(e["seat"], e["ingredients"], e["favors"]) for e in table.told("drew")] == [
        (0, 2, 0),
        (2, 1, 1),
        (1, 1, 1),
    ]


def test_the_start_token_moves_on_or_stays_if_all_are_paralyzed():
    assert Table(3).declare().view()["first"] == 1
    table = Table().give(0, RECIPES["green-"]).give(1, RECIPES["green-"]).declare("drink", "drink")
    table.play(0, f"mix {RECIPES['green-']}").play(1, f"mix {RECIPES['green-']}")
    assert (table.view()["first"], table.asked) == (0, (1, "declare"))


def test_an_empty_deck_is_rebuilt_and_then_yields_fewer_cards():
    table = Table()
    deck = table.state.ingredient_deck
    table[1].ingredients, table.state.ingredient_deck, table.state.ingredient_discards = (
        deck[1:],
        (),
        deck[:1],
    )
    table.play(0, "order 4")
    assert table[0].ingredients == deck[:1]
    table.declare("forage")
    assert table.refusal(0, "draw") == "deck_empty"
