import pickle
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from alchemists import IllegalMove
from alchemists.arena import BotFailure, env, gym_env
from alchemists.bots.base import RandomBot
from alchemists.bots.encoding import encode
from alchemists.errors import Problem
from tests.arena.episodes import episode


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"opponents": ["random", "novice", RandomBot], "variant": "master", "reward": "margin"},
        {"opponents": "random", "promos": ["publisher"], "render_mode": "ansi"},
    ],
)
def test_passes_gymnasiums_own_checker(arguments):
    check_env(gym_env(**arguments))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("reward", ["win", "margin"])
def test_it_shows_its_seat_and_pays_at_the_end(reward, seed):
    game = gym_env(["random"] * (1 + seed % 3), ["master", "apprentice"][seed % 2], reward)
    assert game.actions == env(version=2).actions
    for observation, paid, over, cut, info in episode(game, seed):
        view = game.view()
        assert np.array_equal(observation, encode(view))
        assert {game.actions[n] for n in np.flatnonzero(game.action_masks())} == set(view.moves)
        assert np.array_equal(info["action_mask"], game.action_masks())
        assert (over, cut, info["replaced"]) == (view.is_over, False, False)
        assert over or (view.moves and paid == 0)
    scores, winners = [score.total for score in view.revelation.scores], view.revelation.winners
    assert (info["score"], info["is_success"]) == (scores.pop(view.seat), view.seat in winners)
    assert paid == {"win": info["is_success"] / len(winners), "margin": info["score"] - max(scores)}[reward]


def test_the_seat_changes_and_each_opponent_sees_only_its_own():
    shown = []

    class Watcher(RandomBot):
        def choose(self, view):
            shown.append((self, view.seat))
            return super().choose(view)

    game, seats = gym_env([Watcher, Watcher]), set()
    for seed in range(8):
        shown.clear()
        list(episode(game, seed))
        seats.add(game.view().seat)
        assert sorted([game.view().seat, *(seat for _, seat in set(shown))]) == [0, 1, 2]
        assert len(dict(shown)) == 2
    assert seats == {0, 1, 2}


def test_a_seed_repeats_the_game_and_its_bots_in_a_pickled_copy():
    game = gym_env(["novice", "random"])
    played = list(episode(game, 1))
    twin = pickle.loads(pickle.dumps(game))
    assert data_equivalence(list(episode(twin, 1)), played, exact=True)
    assert np.array_equal(twin.reset()[0], game.reset()[0])


def test_a_legal_move_stands_in_for_a_masked_action():
    game, over = gym_env(["random"]), False
    game.reset(seed=1)
    while not over:
        _, _, over, _, info = game.step(game.action_masks().argmin())
        assert info["replaced"]


def test_what_is_no_action_changes_nothing():
    game = gym_env(["random"])
    game.reset(seed=1)
    before = game.view()
    for action in (-1, 774, None, 1.0, "draw"):
        with pytest.raises(IllegalMove, match="is not an action"):
            game.step(action)
    assert game.view() == before


def test_it_plays_on_in_other_processes():
    makers = [partial(gym_env, ["random"] * count, reward="margin") for count in (1, 2)]
    games, ended = gymnasium.vector.AsyncVectorEnv(makers, context="spawn"), np.zeros(2)
    try:
        games.reset(seed=1)
        games.action_space.seed(1)
        for _ in range(250):
            masks = tuple(mask.astype(np.int8) for mask in games.call("action_masks"))
            _, _, over, _, info = games.step(games.action_space.sample(masks))
            assert not np.any(info.get("replaced"))
            ended += over
    finally:
        games.close()
    assert (ended >= 2).all()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponents": []}, "1 to 3 opponents, not 0"),
        ({"opponents": ["random"] * 4}, "1 to 3 opponents, not 4"),
        ({"opponents": ["expert"]}, "no bot called “expert”"),
        ({"opponents": ["nowhere:Bot"]}, "could not be loaded"),
        ({"opponents": [RandomBot()]}, "name or its class"),
        ({"opponents": 2}, "2 is not an opponent"),
        ({"variant": "hard"}, "is not a variant"),
        ({"reward": "score"}, "is not a reward"),
        ({"render_mode": "human"}, "is not a render mode"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(Problem, match=message):
        gym_env(**arguments)


def test_a_step_needs_a_game():
    fresh, finished = gym_env(["random"]), gym_env(["random"])
    list(episode(finished, 1))
    for call in (fresh.action_masks, partial(fresh.step, 0), partial(finished.step, 0)):
        with pytest.raises(Problem, match="Call reset"):
            call()


def test_an_opponents_illegal_move_is_blamed_on_it():
    class Cheat(RandomBot):
        def choose(self, view):
            return "draw"

    with pytest.raises(BotFailure, match="Cheat chose “draw” in round 1"):
        list(episode(gym_env([Cheat]), 1))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "alchemists.arena.one_seat", raising=False)
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(Problem, match=r'pip install ".\[rl\]"'):
        gym_env()
