import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from alchemists import IllegalMove
from alchemists.arena import env


@pytest.mark.parametrize(("players", "variant"), [(2, "apprentice"), (3, "master"), (4, "apprentice")])
def test_passes_pettingzoos_own_tests(players, variant):
    # Its warnings are advice against the dict that its own action masks need.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        api_test(env(players, variant, render_mode="ansi"), num_cycles=400)
        seed_test(lambda: env(players, variant), num_cycles=60)


@pytest.mark.parametrize("seed", range(6))
def test_the_mask_is_the_legal_moves_and_the_winners_share_one(seed):
    game = env(2 + seed % 3, ["master", "apprentice"][seed % 2], promos=["publisher"] * (seed > 2))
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


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_a_masked_action_changes_nothing(action):
    game = env()
    game.reset(1)
    before = game.view("player_0")
    with pytest.raises(IllegalMove):
        game.step(action)
    assert game.view("player_0") == before


def test_promotional_moves_come_after_the_base_games():
    usual, larger = env().actions, env(promos=["publisher"]).actions
    assert larger[: len(usual)] == usual
    assert {"keep publisher", "revise toad", "revise toad +++"} <= set(map(str, larger[len(usual) :]))
