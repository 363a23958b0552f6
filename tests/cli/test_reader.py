import json
import re
import shlex

import pytest

from alchemists.cli import run


@pytest.fixture
def reader(capsys):
    def call(line):
        status = run(["reader", *shlex.split(line)])
        return status, *capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("mix DEMO mushroom toad", "red+"),
        ("mix ' de mo' Scorpion 'Bird Claw'", "green+"),
        ("sell DEMO blue- mushroom toad", "wrong_sign"),
        ("aspect DEMO toad green", "-"),
        ("confirm DEMO mushroom toad red+", "yes"),
        ("confirm DEMO mushroom toad neutral", "no"),
        ("library QUULF mushroom", "lunar"),
        ("test-golem QUULF fern", "ears  yes\nchest no"),
        ("animate QUULF raven_feather bird_claw", "yes"),
    ],
)
def test_questions(reader, line, printed):
    assert reader(line) == (0, printed + "\n", "")


def test_alone_it_lists_its_commands(reader):
    status, printed, _ = reader("")
    assert status == 0
    assert "export" in printed


def test_new(reader):
    assert re.fullmatch("[A-Z]{4}\n", reader("new")[1])
    assert re.fullmatch("[A-Z]{5}\n", reader("new --golem")[1])


def test_answers(reader):
    plain = json.loads(reader("answers DEMO --json")[1])
    assert (plain["ingredients"]["toad"], len(plain["ingredients"]), plain["golem"]) == ("+-+", 8, None)
    assert json.loads(reader("answers XGMOA --json")[1])["golem"] == {
        "ears": "small blue",
        "chest": "small red",
    }
    lines = reader("answers XGMOA")[1].splitlines()
    assert (lines[0].split(), lines[-1].split()) == (["mushroom", "-+-"], ["chest", "small", "red"])


def test_an_ambiguous_code_is_answered_with_a_warning(reader):
    status, printed, warning = reader("answers ABCDE --json")
    assert status == 0
    assert json.loads(printed)["golem"]
    assert "Android" in warning


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mix DEM toad fern", "4 letters"),
        ("mix DEMO toad newt", "newt"),
        ("mix DEMO toad", "Missing"),
        ("sell DEMO neutral toad fern", "colored"),
        ("library DEMO toad", "5 letters"),
    ],
)
def test_bad_input_gets_one_line(reader, line, cause):
    status, printed, error = reader(line)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert cause in error
