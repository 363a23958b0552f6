"""What holds for every bot: it sees only a view, needs no memory, and can take over anywhere."""

from itertools import islice
from random import Random

import pytest

from alchemists import Game, IllegalMove
from alchemists.bots import BOT_NAMES, make_bot
from alchemists.errors import Problem
from alchemists.game.hooks import ARTIFACTS, Artifact
from tests.game.arranging import Table
from tests.game.playing import decisions
from tests.game.saved import saves
from tests.game.scrambling import scrambled


def bot(name, seed=1):
    return make_bot(name, seed, playouts=10)


def finish(game, names, fresh=False):
    bots = [bot(name) for name in names]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, (bot(names[seat]) if fresh else bots[seat]).choose(game.view(seat)))
    return game


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_move_stays_the_same_when_everything_hidden_is_scrambled(name):
    rng = Random(1)
    for kind, save in saves().items():
        game = Game.from_dict(save)
        for seat in game.to_act[:1]:
            move = bot(name).choose(game.view(seat))
            assert move in game.legal_moves(seat), kind
            assert bot(name).choose(scrambled(game, seat, rng).view(seat)) == move, kind


@pytest.mark.parametrize("name", ["novice", "adept"])
def test_it_takes_over_at_every_decision_of_random_games(name):
    for seed in range(6):
        for game, seat, _ in decisions(seed):
            trial = game.copy()
            for move in bot(name).plan(game.view(seat)):
                trial.play(seat, move)
            assert trial.view(seat) != game.view(seat)


def test_the_magister_takes_over_in_random_games():
    for game, seat, _ in islice(decisions(3), 0, None, 7):
        assert bot("magister").choose(game.view(seat)) in game.legal_moves(seat)


@pytest.mark.parametrize("name", ["novice", "adept", "magister"])
def test_asked_twice_it_answers_alike(name):
    view, same = Table().give(1, "toad fern flower scorpion").skip_order().game.view(1), bot(name)
    assert len(same.plan(view)) > 2
    assert same.choose(view) == same.choose(view) == bot(name).choose(view)


def test_an_adept_without_memory_plays_as_well():
    scores = [finish(Game.new(2, "master", seed), ["adept"] * 2, fresh=True).scores for seed in range(4)]
    assert sum(map(sum, scores)) / 8 > 44


@pytest.mark.parametrize("name", ["novice", "adept"])
def test_a_new_bot_for_every_move_copes_with_all_the_artifacts_at_once(name):
    table = Table(players=3).give(0, "toad fern flower scorpion " + " ".join(ARTIFACTS), gold=9)
    score = finish(table.game, [name] * 3, fresh=True).view(None).revelation.scores[0]
    assert score.seals > 0


def test_a_new_bot_takes_over_at_the_seal_of_an_extra_publication():
    table = Table().give(0, "boots_of_speed").declare("publish")
    table.play(0, "publish toad +++", "seal red", "publish fern ---")
    assert str(bot("adept").choose(table.game.view(0))).startswith("seal")


def test_handicaps_and_other_grant_tiles():
    handicaps = [{"debunk": "master"}, {"hand": "master", "conference": "master"}, {}, {}]
    grants = [{"ingredients": ["toad", "fern", "flower"], "points": 2}] * 5
    game = finish(Game.new(4, seed=5, handicaps=handicaps, grants=grants), BOT_NAMES[::-1])
    assert game.scores[3] == min(game.scores)


@pytest.mark.parametrize("name", ["novice", "adept", "magister"])
def test_an_artifact_that_no_bot_knows_is_judged_by_its_printed_figures(name):
    class GoldenGoose(Artifact, name="golden_goose", level=2, cost=2, points=9):
        pass

    try:
        table = Table(round=5).sell("golden_goose").give(0, gold=2).declare("buy")
        assert str(bot(name).choose(table.game.view(0))) == "buy golden_goose"
        assert finish(table.game, [name, "adept"]).view(None).revelation.scores[0].artifacts >= 9
    finally:
        del ARTIFACTS["golden_goose"]


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_that_is_not_to_act_says_so(name):
    with pytest.raises(IllegalMove) as refused:
        bot(name).choose(Table().game.view(1))
    assert refused.value.code == "not_your_turn"


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(Problem, match="random, novice, adept, magister"):
        make_bot("sage")


def test_each_bot_beats_the_one_before():
    for pair in (["novice", "random"], ["adept", "novice"]):
        winners = [finish(Game.new(2, seed=seed), pair).winners for seed in range(10)]
        assert winners.count([0]) >= 8, pair
