"""The page's `py` blocks need PyTorch, so here they run against a stand-in for the library."""

import sys
from unittest.mock import Mock

from alchemists.arena import tournament
from tests.locales.sources import ROOT
from tests.project.docs import blocks


def test_the_scripts_make_an_environment_and_a_bot_that_plays(monkeypatch):
    library = Mock()
    for name in ("sb3_contrib", "stable_baselines3.common.env_util", "stable_baselines3.common.vec_env"):
        monkeypatch.setitem(sys.modules, name, library)
    model = library.MaskablePPO.load.return_value
    model.predict = lambda observation, action_masks, deterministic: (action_masks.argmax(), None)
    page = {}
    for script in blocks(ROOT / "docs" / "training.md", "py"):
        exec(script, page)

    (make,) = library.make_vec_env.call_args.args
    game = make()
    observation, _ = game.reset(seed=1)
    assert not game.step(page["Trained"]().act(observation, game.action_masks()))[-1]["replaced"]
    (outcome,) = tournament([page["Trained"], "random"], games=1, seed=1, workers=0)
    assert outcome.decisions[0] > 0
