from itertools import combinations, count, islice
from random import Random

import pytest

from alchemists import Game
from alchemists.alchemy import Ingredient, Potion
from alchemists.bots import magister, make_bot
from alchemists.bots.adept import Adept
from alchemists.bots.playouts import play_out
from alchemists.bots.sampling import possible_games
from alchemists.errors import Problem
from alchemists.game.audit import audit
from alchemists.game.components import ORDER_TRACK, Space
from alchemists.game.moves import DECLINE, Publish, PutSeal
from alchemists.game.records import Result
from tests.bots.positions import knowing, noting
from tests.game.arranging import Table
from tests.game.saved import saves


def declaring():
    return (
        knowing(Table(round=4), "toad fern").give(0, "toad fern flower", gold=4).skip_order().play(1, "done")
    )


@pytest.fixture
def playouts(monkeypatch):
    played = []
    monkeypatch.setattr(magister, "play_out", lambda *given: played.append(given) or play_out(*given))
    return played


def test_sampled_games_fit_the_view_and_the_rules():
    for kind, save in saves().items():
        real = Game.from_dict(save)
        for seat in real.to_act[:1]:
            view = real.view(seat)
            for game in islice(possible_games(view, Adept(), Random(1)), 3):
                assert audit(game._state) is None, kind
                # Rivals' sealed bids are made anew, so more seats may be to act.
                assert game.view(seat).to_dict() | {"to_act": 0} == view.to_dict() | {"to_act": 0}, kind
                for player in game._state.players:
                    assert all(fact.holds(game._state.solution) for fact in player.facts)


def test_in_a_playout_nobody_knows_the_solution():
    table = Table(round=6).give(0, "toad fern").declare("debunk, publish, exhibit", "publish")
    view, adept = table.game.view(0), Adept()
    leads = {
        play_out(game, view, (DECLINE,), adept) for game in islice(possible_games(view, adept, Random(1)), 8)
    }
    # Knowing it, either would publish under gold, and seat 0 would exhibit.
    assert max(map(abs, leads)) < 3
    seen = []

    class Watched(Adept):
        def plan(self, view):
            seen.append(view)
            return super().plan(view)

    play_out(next(possible_games(view, adept, Random(1))), view, (DECLINE,), Watched())
    assert {each.seat for each in seen} == {0, 1}
    assert not any(each.facts or each.solution for each in seen)


def test_a_guess_under_a_star_does_badly_in_playouts():
    view, adept = Table(round=6).declare("publish").game.view(0), Adept()
    games = list(islice(possible_games(view, adept, Random(1)), 16))
    guess = (Publish("toad", "+-+"), PutSeal("gold"))
    assert (
        sum(play_out(game, view, guess, adept) - play_out(game, view, (DECLINE,), adept) for game in games)
        < 0
    )


def test_it_keeps_to_its_playouts(playouts):
    make_bot("magister", 1, playouts=25).choose(declaring().game.view(0))
    assert 5 < len(playouts) <= 25


def test_it_keeps_to_its_time(playouts, monkeypatch):
    # Each look at the clock takes a tenth of a second.
    monkeypatch.setattr(magister, "monotonic", count(step=0.1).__next__)
    make_bot("magister", 1).choose(declaring().game.view(0))
    assert 5 < len(playouts) < 20


def test_it_spends_nothing_on_an_obvious_move(playouts):
    table = Table(round=5).sell("silver_chalice").give(0, gold=0).declare("buy")
    assert make_bot("magister").choose(table.game.view(0)) == DECLINE
    assert not playouts


def test_the_search_overrules_the_adept_when_the_playouts_say_so(monkeypatch):
    view, bot = declaring().game.view(0), make_bot("magister", 1, playouts=100)
    third = bot.shortlist(view, 3)[-1].moves
    assert third != Adept().plan(view)
    monkeypatch.setattr(magister, "play_out", lambda game, view, moves, *_: 20.0 * (moves == third))
    assert bot.plan(view) == third


def test_the_search_wants_what_its_evaluator_wants():
    view = Table(round=3).give(0, "toad fern", gold=5).game.view(0)

    def order_space(evaluator):
        return magister.Magister(1, playouts=150, evaluator=evaluator).choose(view)

    for_favors = order_space(lambda outlook, judge: 50.0 * outlook.me.favors)
    against_favors = order_space(lambda outlook, judge: -50.0 * outlook.me.favors)
    assert ORDER_TRACK[2][for_favors.number].favors > ORDER_TRACK[2][against_favors.number].favors


@pytest.mark.parametrize("budget", [{"playouts": 0}, {"seconds": -1}, {"seconds": float("nan")}])
def test_a_senseless_budget_is_refused(budget):
    with pytest.raises(Problem) as refused:
        make_bot("magister", **budget)
    assert refused.value.code == "bad_budget"


def share_of_sampled_games(table, holds):
    games = islice(possible_games(table.game.view(0), Adept(), Random(1)), 200)
    return sum(holds(game._state) for game in games) / 200


def test_a_rival_who_comes_to_sell_has_a_recipe_more_often():
    def has_recipe(state):
        pairs = combinations(set(state.players[1].ingredients), 2)
        return any(state.solution.mix(*pair) in ("red+", "green+", "blue-") for pair in pairs)

    def share(plan):
        results = (Result(1, Space.DRINK, Potion.NEUTRAL),) * 3
        table = Table(round=4).give(1, "toad fern", results=results).declare("forage", plan)
        return share_of_sampled_games(table, has_recipe)

    assert share("sell") > share("drink") + 0.1


def test_a_rival_who_comes_to_debunk_has_a_wrong_theory_to_aim_at_more_often():
    def share(plan):
        table = noting(Table(round=4), "toad is ++- or +++").theory("toad", "++-", "0 gold")
        return share_of_sampled_games(
            table.declare("forage", plan), lambda state: state.solution[Ingredient.TOAD] != "++-"
        )

    assert share("debunk") > share("drink") + 0.2
