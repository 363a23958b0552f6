import pickle
import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from alchemists import IllegalMove
from alchemists.arena import env
from alchemists.bots.encoding import encode
from alchemists.errors import Problem
from tests.arena.episodes import steps

each_version = pytest.mark.parametrize("version", [1, 2])


@each_version
@pytest.mark.parametrize(("players", "variant"), [(2, "apprentice"), (3, "master"), (4, "apprentice")])
def test_passes_pettingzoos_own_tests(players, variant, version):
    # Its warnings are advice against the dict that its own action masks need.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        api_test(env(players, variant, render_mode="ansi", version=version), num_cycles=400)
        seed_test(lambda: env(players, variant, version=version), num_cycles=60)


@each_version
@pytest.mark.parametrize("seed", range(6))
def test_the_mask_is_the_legal_moves_and_the_winners_share_one(seed, version):
    promos = ["publisher"] * (seed > 2)
    game = env(2 + seed % 3, ["master", "apprentice"][seed % 2], promos=promos, version=version)
    rng = np.random.default_rng(seed)
    game.reset(seed)
    ends = []
    for agent in game.agent_iter():
        seen, reward, over, _, info = game.last()
        allowed = np.flatnonzero(seen["action_mask"])
        assert {game.actions[number] for number in allowed} == set(game.view(agent).moves)
        if over:
            ends.append((reward, info["score"]))
        game.step(None if over else rng.choice(allowed))
    assert sum(reward for reward, _ in ends) == pytest.approx(1)
    assert max(ends)[1] == max(score for _, score in ends)


@each_version
@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_a_masked_action_changes_nothing(action, version):
    game = env(version=version)
    game.reset(1)
    before = game.view("player_0")
    with pytest.raises(IllegalMove):
        game.step(action)
    assert game.view("player_0") == before


def test_promotional_moves_come_after_the_base_games():
    usual, larger = env().actions, env(promos=["publisher"]).actions
    assert larger[: len(usual)] == usual
    assert {"keep publisher", "revise toad", "revise toad +++"} <= set(map(str, larger[len(usual) :]))


def test_version_2_has_one_size_and_keeps_the_numbers_of_actions():
    usual = env(version=2)
    assert usual.actions == env(promos=["publisher"]).actions
    for other in (env(3, version=2), env(4, "master", promos=["publisher"], version=2)):
        assert other.observation_space("player_2") == usual.observation_space("player_0")
        assert (other.actions, other.state_space) == (usual.actions, usual.state_space)


def test_a_seed_deals_the_same_game_in_both_versions_and_the_second_observes_with_the_encoder():
    first, second = env(3), env(3, version=2)
    for _ in zip(steps(first, 4), steps(second, 4), strict=True):
        view = first.view(first.agent_selection)
        assert np.array_equal(second.last()[0]["observation"], encode(view))


@each_version
@pytest.mark.parametrize("players", [2, 4])
def test_the_margin_is_the_lead_over_the_best_rival_and_comes_at_the_end(players, version):
    game, ends = env(players, version=version, reward="margin"), []
    for _ in steps(game, 2):
        _, reward, over, _, info = game.last(observe=False)
        if over:
            ends.append((info["score"], reward))
        else:
            assert reward == 0
    (best, lead), *others = sorted(ends, reverse=True)
    assert lead == best - others[0][0] > 0
    assert [reward for _, reward in others] == [score - best for score, _ in others]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"version": 3}, "no version 3"),
        ({"version": "2"}, "no version '2'"),
        ({"version": 2, "reward": "score"}, "The rewards are: win, margin"),
        ({"version": 2, "reward": ["win"]}, "is not a reward"),
        ({"version": 2, "players": 5}, "2 to 4"),
        ({"version": 2, "variant": "hard"}, "is not a variant"),
        ({"version": 2, "promos": ["golem"]}, "no promotional card"),
        ({"version": 2, "render_mode": "human"}, "is not a render mode"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(Problem, match=message):
        env(**arguments)


@pytest.mark.parametrize("action", [7.5, "draw", np.array([7, 8]), 774])
def test_version_2_says_what_an_action_is(action):
    game = env(version=2)
    game.reset(1)
    with pytest.raises(IllegalMove, match="whole number from 0 to 773"):
        game.step(action)


@each_version
def test_a_step_needs_a_game(version):
    fresh, finished = env(version=version), env(version=version)
    list(steps(finished, 1))
    for game in (fresh, finished):
        with pytest.raises(Problem, match="Call reset"):
            game.step(0)


def test_copies_deal_different_games_unless_seeded():
    def deals(game):
        twin = pickle.loads(pickle.dumps(game))
        return [twin.reset() or twin.state().tobytes() for _ in range(2)]

    game = env(version=2)
    assert deals(game) != deals(game)
    game.reset(1)
    assert deals(game) == deals(game)
