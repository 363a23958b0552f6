import json
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from alchemists.cli import run
from alchemists.replay.game_file import Participant
from tests.replay.games import played_by


@pytest.fixture
def file(tmp_path):
    """The last round of a game, in which seat 0 plays at random."""
    record = played_by("random", "adept")
    frames = tuple(frame for frame in record.frames if frame.game().view(None).round == 6)
    path = tmp_path / "game.alchemists"
    players = Participant("Ada\x1b[2J"), record.players[1]
    path.write_bytes(replace(record, frames=frames, players=players).to_bytes())
    return str(path)


def test_the_json_repeats_exactly_in_another_process(file, capsys):
    arguments = ["review", file, "--seat", "0", "--playouts", "8", "--json"]
    assert run(arguments) == 0
    out = capsys.readouterr().out
    again = subprocess.check_output(
        [sys.executable, "-m", "alchemists", *arguments], env=os.environ | {"PYTHONHASHSEED": "5"}
    )
    assert again.decode().splitlines() == out.splitlines()
    decisions = json.loads(out)["decisions"]
    assert [each["step"] for each in decisions] == sorted(each["step"] for each in decisions)
    assert [each["kind"] for each in decisions[:2]] == ["order", "declare"]
    assert {each["grade"] == "good" for each in decisions} == {True, False}
    for each in decisions:
        assert each["round"] == 6
        assert (each["grade"] == "good") == (each["cost"] == 0) == (each["best"] == each["played"])


@pytest.mark.parametrize(
    ("language", "words"), [("en", ["costliest", "Better:", "Total"]), ("pl", ["Lepiej:", "Razem"])]
)
def test_the_report_is_readable(file, capsys, language, words):
    assert run(["review", file, "--seat", "0", "--playouts", "1", "--language", language]) == 0
    out = capsys.readouterr().out
    assert all(word in out for word in words)
    assert not {"{", "\x1b"} & set(out)


@pytest.mark.parametrize(
    "options", [[], ["--seat", "2"], ["--seat", "-1"], ["--seat", "0", "--playouts", "0"], ["--seat", "x"]]
)
def test_bad_options_are_one_line(file, capsys, options):
    assert run(["review", file, *options]) == 2
    out, error = capsys.readouterr()
    assert (out, len(error.splitlines())) == ("", 1)


def test_another_kind_of_file_is_refused(capsys):
    assert run(["review", __file__, "--seat", "0"]) == 2
    assert "finished Alchemists game" in capsys.readouterr().err
