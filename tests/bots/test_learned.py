import io

import numpy as np
import pytest
from msgspec.structs import replace

from alchemists import Game
from alchemists.arena import standings, tournament
from alchemists.bots.adept import Adept
from alchemists.bots.learned import model
from alchemists.bots.learned.evaluator import learned_prospects, prospects_with_sources
from alchemists.bots.learned.menus import TRAITS, policy_inputs
from alchemists.bots.learned.model import Model, shipped
from alchemists.bots.learned.traits import MOVE_TRAITS, move_traits
from alchemists.bots.playouts import lead_in
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import FEATURES, prospects
from alchemists.game.moves import Order, PutSeal
from benchmarks.training import self_play
from tests.bots.positions import knowing
from tests.game.arranging import Table


def views(players, seed):
    game, adept = Game.new(players, "master", seed), Adept(seed)
    while not game.is_over:
        yield (view := game.view(game.to_act[0]))
        for move in adept.plan(view):
            game.play(view.seat, move)


def test_the_model_was_trained_on_todays_features_and_traits():
    assert shipped().recipe["features"] == FEATURES
    assert shipped().recipe["traits"] == TRAITS


def test_a_model_reads_back_as_it_was_written():
    shipped().save(file := io.BytesIO())
    assert file.tell() < 250_000
    again = Model.load(io.BytesIO(file.getvalue()))
    assert again.recipe == shipped().recipe
    arrays = [[each.table, *each.value, *each.policy, *each.credence] for each in (again, shipped())]
    assert all(map(np.array_equal, *arrays))


def test_a_model_of_another_version_is_refused(monkeypatch):
    saved = shipped()
    with monkeypatch.context() as later:
        later.setattr(model, "VERSION", 99)
        saved.save(file := io.BytesIO())
    with pytest.raises(ValueError, match="version 99"):
        Model.load(io.BytesIO(file.getvalue()))


def test_no_ingredient_is_special():
    outlook = Adept().outlook(knowing(Table(round=3), "toad").give(0, "toad toad fern").game.view(0))
    position = policy_inputs(outlook)
    shuffled = position._replace(ingredients=position.ingredients[::-1])
    assert not np.array_equal(shuffled.ingredients, position.ingredients)
    assert shipped().policy(shuffled) == pytest.approx(shipped().policy(position))


@pytest.mark.parametrize("round_", [2, 4, 6])
def test_gold_and_knowledge_add_to_a_lead(round_):
    def lead(table):
        return lead_in(table.game, table.game.view(0), Adept())

    poor = lead(Table(round=round_).give(0, "toad fern", gold=1))
    assert lead(Table(round=round_).give(0, "toad fern", gold=5)) > poor + 1
    assert lead(knowing(Table(round=round_), "toad fern").give(0, "toad fern", gold=1)) > poor + 1


def test_the_sources_are_the_tables_part_of_the_evaluation():
    outlook = Adept().outlook(next(each for each in views(2, 1) if each.round == 5))
    total, sources = prospects_with_sources(outlook, outlook.belief)
    assert total == learned_prospects(outlook, outlook.belief)
    assert sum(sources.values()) == pytest.approx(prospects(outlook, outlook.belief))


def test_every_candidate_has_traits_and_is_legal():
    prodigy, kinds = Prodigy(1), set()
    for view in [*views(2, 1), *views(4, 2)]:
        if len(view.moves) > 1 and (menu := prodigy.menu(outlook := prodigy.outlook(view))):
            kinds.add(kind := view.question.kind)
            for moves in map(menu.moves, range(len(menu.worths))):
                assert moves[0] in view.moves
                assert kind == "declare" or move_traits(outlook, moves).keys() & MOVE_TRAITS[kind]
    assert kinds >= {"declare", *MOVE_TRAITS} - {"custodian"}


def test_a_paper_is_offered_under_each_star_and_one_hedge():
    view = knowing(Table(round=3), "toad").declare("publish").game.view(0)
    options = [each.moves for each in Prodigy().options(view, 1) if len(each.moves) == 2]
    seals = [seal for paper, seal in options if paper.ingredient == "toad"]
    assert {PutSeal("gold"), PutSeal("silver")} < set(seals)
    assert len(seals) == 3


def test_the_prodigy_wants_what_its_policy_wants():
    view = Table().give(0, "toad fern").game.view(0)
    indifferent = shipped().policy._replace(output=0 * shipped().policy.output)
    bias = np.zeros(len(TRAITS))
    leaning = replace(shipped(), policy=indifferent._replace(output_bias=bias))
    assert Prodigy(model=leaning).plan(view) == Adept().plan(view)
    assert Adept().plan(view) != (Order(2),)
    bias[TRAITS.index("order: space 2")] = 9
    assert Prodigy(model=leaning).plan(view) == (Order(2),)


def test_the_policy_beats_the_adept():
    prodigy, adept = standings(list(tournament([Prodigy, "adept"], 40, "master", seed=1, workers=0)))
    assert prodigy.mean_score > adept.mean_score + 2


def test_self_play_repeats_itself_and_notes_only_what_the_dice_chose(monkeypatch):
    monkeypatch.setattr(self_play, "GAMES_PER_JOB", 8)
    games, decisions, hearings = self_play.play_job(shipped(), True, 0)
    assert np.array_equal(self_play.play_job(shipped(), True, 0)[1].surprise, decisions.surprise)
    assert hearings.plain.shape[-1] == len(shipped().credence.plain)
    assert games.plain.shape[:3] == (8, 5, 4)
    assert games.plain.shape[-1] == len(shipped().value.plain)
    assert decisions.plain.shape[-1] == len(shipped().policy.plain)
    # Centered on what might have been chosen, or it would pass a position's merit off as a choice's.
    is_branch = ~np.isnan(decisions.gain)
    assert decisions.gain[is_branch].any()
    assert decisions.gain[is_branch].astype(float).mean() == pytest.approx(0, abs=0.01)
    worths = decisions.worth[~is_branch].astype(float)
    assert abs(worths.mean()) < 3 * worths.std() / len(worths) ** 0.5
