"""Remembered answers are those that the adept would have worked out."""

from collections import Counter
from itertools import islice
from random import Random
from unittest.mock import patch

import pytest

from alchemists import Game
from alchemists.bots import situations
from alchemists.bots.adept import Adept
from alchemists.bots.playouts import play_out
from alchemists.bots.prospects import describe
from alchemists.bots.sampling import possible_games


def forgetful():
    return patch.object(situations, "_answers", lambda *key: [])


class Checked(Adept):
    """Weighs every position twice: with what it remembers, and afresh."""

    def __init__(self):
        super().__init__(1)
        self.met = Counter()

    def plan(self, view):
        recalled = self.options(view, 3)
        with forgetful():
            assert recalled == self.options(view, 3), view.question
        if situation := situations.heeded(self.outlook(view)):
            self.met[view.question.kind, situation] += 1
        return super().plan(view)

    def evaluate(self, outlook, judge):
        recalled = describe(outlook, judge).amounts.tolist()
        with forgetful():
            assert recalled == describe(outlook, judge).amounts.tolist()
        self.met["evaluation", situations.between_rounds(outlook)] += 1
        return 0.0


@pytest.mark.parametrize(("players", "variant"), [(2, "master"), (3, "apprentice")])
def test_the_playouts_of_a_game_get_the_same_answers_as_without_memory(players, variant):
    game, adept, checked = Game.new(players, variant, 3, promos=["publisher"]), Adept(1), Checked()
    while not game.is_over:
        view = game.view(game.to_act[0])
        if view.question.kind in ("order", "declare") and view.seat == view.round % players:
            for sampled in islice(possible_games(view, adept, Random(1)), 3):
                for candidate in adept.options(view, 4)[:4]:
                    play_out(sampled, view, candidate.moves, checked, checked.evaluate)
        for move in adept.plan(view):
            game.play(view.seat, move)
    repeated = {kind for (kind, _), times in checked.met.items() if times > 1}
    assert repeated >= {"declare", "forage", "transmute", "bid", "offer", "buy", "publish", "drink"}
    assert "evaluation" in repeated
