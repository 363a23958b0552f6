import json
from pathlib import Path

import numpy as np
import pytest

from alchemists.alchemy import ALCHEMICALS
from alchemists.arena import SLICES, env, named_parts
from alchemists.bots.slices import PRIVATE
from alchemists.errors import Problem
from tests.arena.episodes import steps
from tests.arena.layout import layout


def test_trained_agents_see_what_they_always_saw():
    assert layout() == json.loads((Path(__file__).parent / "fixtures" / "version-2.json").read_bytes())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_state_holds_what_every_seat_knows_and_the_solution(players):
    game, solutions = env(players, "master", version=2), set()
    for step, _ in enumerate(steps(game, players)):
        if step % 3:
            continue
        assert game.state_space.contains(game.state())
        state = named_parts(game.state())
        seen = [named_parts(game.observe(agent)["observation"]) for agent in game.possible_agents]
        solutions.add(tuple(ALCHEMICALS[place] for place in state.pop("solution").argmax(axis=1)))
        assert state.keys() == SLICES.keys()
        for name, part in state.items():
            if name in PRIVATE:
                assert np.array_equal(part[:players], [each[name] for each in seen])
                assert not part[players:].any()
            else:
                assert np.array_equal(part, seen[0][name])
    assert solutions == {tuple(game.view("player_0").solution.values())}


def test_version_1_has_no_state():
    assert not hasattr(env(), "state_space")
    with pytest.raises(NotImplementedError):
        env().state()


def test_the_parts_of_a_batch_keep_its_axes():
    batch = np.arange(6 * 1963).reshape(2, 3, 1963)
    parts = named_parts(batch)
    assert parts["seals"].shape == (2, 3, 4, 8)
    assert np.array_equal(parts["gold"], batch[..., SLICES["gold"]])
    assert np.array_equal(np.concatenate([part[1, 2].ravel() for part in parts.values()]), batch[1, 2])


@pytest.mark.parametrize(
    ("vector", "given"), [({"observation": 0}, "dict"), (np.zeros(7), r"ndarray \(7,\)")]
)
def test_anything_else_has_no_parts(vector, given):
    with pytest.raises(Problem, match=f"size 1963.* given: {given}"):
        named_parts(vector)
