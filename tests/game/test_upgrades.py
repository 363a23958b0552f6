from copy import deepcopy

from alchemists import Game
from alchemists.game.saves import VERSION
from alchemists.game.upgrades import STAND_INS_OF_1
from tests.game.saved import saves


def tiles(game):
    view = game.view(None).to_dict()
    return view["grant_tiles"], view["stand_in_grants"]


def test_an_upgrade_keeps_every_field_and_leaves_the_callers_save_alone():
    for save in saves(1).values():
        before = deepcopy(save)
        now = Game.from_dict(save).to_dict()
        assert save == before
        assert now["version"] == VERSION
        assert {name: now["state"][name] for name in save["state"]} == save["state"]


def test_a_stored_game_keeps_its_tiles_and_their_mark():
    old = Game.from_dict(saves(1)["publish"])
    assert tiles(old) == tiles(Game.from_dict(old.to_dict())) == (STAND_INS_OF_1, True)
    new, marked = tiles(Game.new())
    assert marked
    assert len([tile for tile in new if tile not in STAND_INS_OF_1]) >= 3


def test_tiles_that_an_owner_entered_stay_unmarked_though_they_are_now_ours():
    save, (new, _) = saves(1)["publish"], tiles(Game.new())
    save["state"]["grant_tiles"] = new
    assert tiles(Game.from_dict(save)) == (new, False)


def test_a_stored_table_that_starts_only_now_keeps_the_mark():
    assert tiles(Game.new(grants=STAND_INS_OF_1)) == (STAND_INS_OF_1, True)
