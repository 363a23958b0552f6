from math import log2

import pytest

from alchemists import Game
from alchemists.alchemy import INGREDIENTS, Alchemical, Color, Ingredient, Potion
from alchemists.bots.adept import Adept
from alchemists.bots.playouts import briefed
from alchemists.bots.prodigy import Prodigy
from alchemists.game.components import Space
from alchemists.game.records import Result
from tests.game.arranging import Table

CLAIM = Alchemical("++-")


def rival_who_made(*potions):
    results = tuple(Result(1 + nth // 2, Space.DRINK, Potion(each)) for nth, each in enumerate(potions))
    return Table(round=3).theory("toad", CLAIM, "1 gold").give(1, results=results)


def chance_of_sign(table, color):
    chances = Prodigy().belief(table.game.view(0)).cells[Ingredient.TOAD.position]
    return sum(chances[each.position] for each in Alchemical if each.sign(color) == CLAIM.sign(color))


@pytest.mark.parametrize("unseen", Color)
def test_the_sign_whose_potion_a_rival_never_made_is_doubted_most(unseen):
    seen = [color for color in Color if color is not unseen]
    table = rival_who_made(*[CLAIM.aspect(color) for color in seen], "neutral")
    assert all(chance_of_sign(table, unseen) < chance_of_sign(table, color) - 0.1 for color in seen)


def test_a_rival_who_has_tested_nothing_is_hardly_believed():
    assert chance_of_sign(rival_who_made(), Color.RED) < 0.6


def test_the_face_of_a_rivals_seal_changes_nothing():
    table = rival_who_made("red+", "green+")
    hedged = Table(round=3).theory("toad", CLAIM, "1 blue").give(1, results=table[1].results)
    assert chance_of_sign(table, Color.BLUE) == chance_of_sign(hedged, Color.BLUE)


def test_in_a_search_only_the_searchers_seat_believes_as_the_magister_does():
    game = rival_who_made("red+", "green+").theory("fern", "---", "0 gold").game
    own, other = game.view(0), game.view(1)
    adept = briefed(plain := Adept(), own)
    assert adept.belief(own).cells == Prodigy().belief(own).cells != plain.belief(own).cells
    assert adept.belief(other).cells == plain.belief(other).cells


def test_it_is_less_surprised_by_the_truth_than_the_adept():
    gained = 0
    for seed in range(20):
        game, adept, views = Game.new(2, "master", seed), Adept(seed), {}
        while not game.is_over:
            view = game.view(game.to_act[0])
            views[view.round, view.seat] = view
            for move in adept.plan(view):
                game.play(view.seat, move)
        truth = game.view(None).solution
        for view in views.values():
            ours, theirs = Prodigy().belief(view).cells, adept.belief(view).cells
            places = [(each.position, truth[each].position) for each in INGREDIENTS]
            gained += sum(log2(ours[row][true] / theirs[row][true]) for row, true in places)
    assert gained > 20
