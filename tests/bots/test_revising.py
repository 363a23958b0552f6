"""The Publisher in positions with one plainly right answer. The toad is +-+, and the fern --+."""

import pytest

from alchemists import Game
from alchemists.bots import make_bot
from alchemists.game.components import Favor
from tests.bots.positions import knowing, noting, plan
from tests.game.arranging import Table

each_bot = pytest.mark.parametrize("bot", ["novice", "adept", "magister"])


def table(round=6, favors="publisher", **options):
    return Table(round=round, promos=["publisher"], **options).give(0, favors)


def toad(table):
    theory = next(each for each in table.state.theories if each.ingredient == "toad")
    return theory.alchemical, next(seal.kind for seal in theory.seals if seal.seat == 0)


def debunk(table, bot):
    """Each move by a new bot, which has no plan to go on with."""
    table.declare("debunk")
    while table.game.to_act == [0] and table.asked[-1] in ("debunk", "reseal"):
        table.play(0, plan(table, bot)[0])
    return table


@each_bot
@pytest.mark.parametrize("variant", ["apprentice", "master"])
def test_it_mends_its_wrong_theory(bot, variant):
    wrong = knowing(table(variant=variant), "toad").theory("toad", "-+-", "0 gold")
    assert toad(debunk(wrong, bot)) == ("+-+", "gold")


@each_bot
def test_it_turns_a_hedge_into_a_star_once_it_is_sure(bot):
    hedged = knowing(table(), "toad").theory("toad", "+-+", "0 green")
    assert toad(debunk(hedged, bot)) == ("+-+", "gold")


@each_bot
def test_it_hedges_a_wrong_theory_that_a_conflict_holds_fast(bot):
    held = knowing(table(), "toad fern").theory("toad", "+++", "0 gold").theory("fern", "--+", "1 red")
    assert plan(held.conflict("fern", "toad").declare("debunk"), bot) == ["revise toad", "seal green"]


@pytest.mark.parametrize(
    "theories",
    [
        [("toad", "+++", "1 red", "0 gold")],
        [("toad", "+++", "0 gold"), ("flower", "+-+", "1 red")],
    ],
    ids=["shared", "right alchemical taken"],
)
def test_it_thinks_of_a_hedge_when_it_may_not_change_the_alchemical(theories):
    taken = knowing(table(), "toad")
    for theory in theories:
        taken.theory(*theory)
    candidates = make_bot("adept").candidates(taken.declare("debunk").game.view(0))
    assert ["revise toad", "seal green"] in [list(map(str, each.moves)) for each in candidates]
    assert all(each.moves[0] in taken.game.legal_moves(0) for each in candidates)


@each_bot
def test_it_keeps_the_favor_when_there_is_nothing_to_gain(bot):
    right = knowing(table(), "toad").theory("toad", "+-+", "0 gold")
    assert plan(right.declare("debunk"), bot) == ["decline"]
    doubtful = noting(table(), "toad has red+\ntoad has blue+").theory("toad", "+-+", "0 green")
    assert not plan(doubtful.declare("debunk"), bot)[0].startswith("revise")


def test_it_leaves_its_last_star_for_the_paper_that_it_is_about_to_write():
    def one_star(declared):
        position = knowing(table(), "toad fern").theory("toad", "+-+", "0 green")
        return position.give(0, seals=tuple(position[0].seals[1:2]) + position[0].seals[-2:]).declare(
            declared
        )

    assert plan(one_star("debunk")) == ["revise toad", "seal gold"]
    assert plan(one_star("debunk, publish")) == ["decline"]


@each_bot
@pytest.mark.parametrize("round", [4, 6])
def test_it_declares_a_debunk_in_order_to_mend(bot, round):
    wrong = knowing(table(round), "toad").theory("toad", "-+-", "0 gold")
    assert "place debunk" in plan(wrong.skip_order().play(1, "done"), bot)


@pytest.mark.parametrize("bot", ["novice", "adept"])
def test_only_with_the_favor_does_it_declare_a_debunk_for_its_right_theory(bot):
    def declared(favors):
        hedged = knowing(table(6, favors), "toad").theory("toad", "+-+", "0 green")
        return plan(hedged.skip_order().play(1, "done"), bot)

    assert "place debunk" in declared("publisher")
    assert "place debunk" not in declared("")


@pytest.mark.parametrize(("other", "kept"), [("associate", "publisher"), ("assistant", "assistant")])
def test_it_starts_with_it_rather_than_with_a_weak_favor(other, kept):
    game = Game.new(seed=1, promos=["publisher"])
    game._state.players[0].favors = (Favor(other), Favor.PUBLISHER)
    assert str(make_bot("adept", 1).choose(Game(game._state).view(0))) == f"keep {kept}"


@each_bot
def test_whole_games_with_both_publishers_in_hand(bot):
    game = table(round=3, favors="publisher publisher").give(0, "toad fern flower scorpion").game
    players = [make_bot(name, 1, playouts=8) for name in (bot, "adept")]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, players[seat].choose(game.view(seat)))
    assert game.scores[0] > 10
