import random
from contextlib import suppress

import pytest

from alchemists import Game
from alchemists.errors import Problem
from alchemists.game.saves import VERSION
from alchemists.game.steps.asking import Choice
from tests.game.playing import finish
from tests.game.saved import KINDS, kinds_of, saves


@pytest.mark.parametrize(("version", "kind"), [(n, kind) for n in range(1, VERSION + 1) for kind in saves(n)])
def test_stored_saves_open_and_finish(version, kind):
    game = Game.from_dict(saves(version)[kind])
    assert game.is_over if kind == "over" else kind in kinds_of(game, game.to_act[0])
    for seat in (None, 0, 1):
        solution = game._state.solution
        assert finish(Game.sample(game.view(seat), solution, 1)).winners
    assert finish(game).winners


def test_every_kind_of_question_has_a_stored_save():
    def tags(step):
        return {step.__struct_config__.tag}.union(*map(tags, step.__subclasses__()))

    assert tags(Choice) - set(KINDS) == {"choice", "turn", "action", "experimenting", "promised_mix"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (None, "not_a_save"),
        ({}, "not_a_save"),
        ({"format": "alchemists-save", "version": VERSION + 1}, "newer_save"),
        ({"format": "alchemists-save", "version": VERSION, "state": {}}, "damaged_save"),
    ],
)
def test_other_data_is_refused(data, code):
    with pytest.raises(Problem) as refused:
        Game.from_dict(data)
    assert refused.value.code == code


def test_a_refusal_names_the_place_but_no_secret():
    save = Game.new(seed=1).to_dict()
    save["state"]["players"][1]["ingredients"][0] = "toadstool"
    with pytest.raises(Problem, match=r"at: \$\.players\[1\]\.ingredients\[0\]$"):
        Game.from_dict(save)


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_save_is_refused_or_can_be_looked_at(kind):
    rng, save, refused = random.Random(kind), saves()[kind], 0
    for holder, key in rng.choices(list(places(save)), k=120):
        original = holder[key]
        holder[key] = rng.choice([None, -1, 0, 3, 7, 10**30, "toad", "bid", "turn", [], {}, True])
        refused += 1
        with suppress(Problem):
            game = Game.from_dict(save)
            refused -= 1
            assert all(game.view(seat).to_dict()["moves"] for seat in game.to_act)
            assert game.scores_so_far()
        holder[key] = original
    assert refused > 60
