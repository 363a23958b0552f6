import io
import json
from pathlib import Path

import pytest

from alchemists.cli import run

NOTES = str(Path(__file__).parents[1] / "deduction" / "fixtures" / "notes.txt")


@pytest.fixture
def deduce(monkeypatch, capsys):
    def deduce(*arguments, typed=""):
        monkeypatch.setattr(
            "sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode("utf-16")), encoding="ascii")
        )
        return run(["deduce", *arguments]), *capsys.readouterr()

    return deduce


def test_json_from_standard_input(deduce):
    status, out, _ = deduce("-", "--json", typed="mushroom + toad = red+\nsuppose toad is ---")
    report = json.loads(out)
    assert (status, report["worlds"], report["clash"], report["disproved"]) == (0, 5760, [], [2])
    assert report["counts"]["toad"]["+++"] == 1440
    assert len(report["experiments"]) == 28
    assert report["experiments"][-1].items() >= {"ingredients": ["mushroom", "toad"], "bits": 0}.items()


def test_a_contradiction_exits_1_and_names_its_lines(deduce):
    typed = "Friday\nfern + toad = red+\nflower is solar\ntoad has red-"
    status, out, _ = deduce("-", "--json", typed=typed)
    assert (status, json.loads(out)["clash"]) == (1, [2, 4])
    status, out, _ = deduce("-", typed=typed)
    assert status == 1
    assert "4  toad has red-" in out
    assert "flower" not in out


@pytest.mark.parametrize(("language", "words"), [("en", "safe to star"), ("pl", "gwiazdka jest bezpieczna")])
def test_the_report(deduce, language, words):
    status, out, _ = deduce(NOTES, "--language", language)
    assert status == 0
    assert words in out
    assert "…" not in out


def test_advice_that_rests_on_an_assumption_says_so(deduce):
    assert "only if your assumptions are true" in deduce("-", typed="suppose toad is +++")[1]
    assert "assumptions" not in deduce("-", typed="toad is +++\nsuppose toad has red+")[1]


def test_why(deduce):
    assert "both have a red plus" in deduce(NOTES, "--why", "mushroom ---")[1]
    assert "not settled" in deduce(NOTES, "--why", "raven feather")[1]
    assert json.loads(deduce(NOTES, "--json", "--why", "toad")[1])["why"]["lines"] == [10]


def test_a_link_tells_of_odds_that_were_raised(deduce):
    fact = '{"ingredient":0,"alchemical":0,"odds":[1,0,0,0,0,0,0,0]}'
    status, out, err = deduce(f"?expansion=-1&fact0={fact}&type0=RivalPublicationFact", "--json")
    report = json.loads(out)
    assert (status, report["worlds"], "odds of 0" in err) == (0, 40320, True)
    assert report["chances"]["mushroom"]["-+-"] == 1000 / 1007


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["-"], "Line 1"), (["missing.txt"], "missing.txt"), ([NOTES, "--why", "x"], "cell")],
)
def test_bad_input_is_one_line(deduce, arguments, words):
    status, out, err = deduce(*arguments, typed="fren + toad = red+")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert words in err
