import numpy as np
import pytest

from alchemists import Game, IllegalMove
from alchemists.arena import BotFailure, PolicyBot, gym_env, tournament
from tests.arena.episodes import episode


class Last(PolicyBot):
    def act(self, observation, mask):
        self.shown = observation, mask
        return np.array(np.flatnonzero(mask)[-1])


def test_a_policy_is_shown_what_it_was_trained_on():
    game, bot = gym_env(["random", Last]), Last(seed=1)
    for observation, _, over, _, _ in episode(game, 1):
        if not over:
            mask = game.action_masks()
            assert bot.choose(game.view()) == game.actions[np.flatnonzero(mask)[-1]]
            assert np.array_equal(bot.shown[0], observation)
            assert np.array_equal(bot.shown[1], mask)
            assert bot.shown[1].dtype == mask.dtype == bool


def test_it_plays_at_any_table():
    played = tournament([Last] * 4, games=10, variant="master", seed=1, workers=0, promos=["publisher"])
    assert "keep publisher" in {move for outcome in played for _, move in outcome.moves}


@pytest.mark.parametrize(("action", "message"), [(0, "chose “decline”"), ((7, None), "is not an action")])
def test_the_arena_says_what_a_policy_did_wrong(action, message):
    class Wrong(PolicyBot):
        def act(self, observation, mask):
            return action

    with pytest.raises(BotFailure, match=message):
        list(tournament([Wrong, "random"], games=1, seed=1, workers=0))


def test_it_has_no_move_out_of_turn():
    with pytest.raises(IllegalMove):
        Last().choose(Game.new(seed=1).view(None))
