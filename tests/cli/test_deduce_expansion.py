import json

import pytest

from alchemists.cli import run

GOLEM = "golem fern = both\nfern is +++\ntoad is ---\nflower has red+\n"
HAND = "fern + toad = red+\nflower + scorpion = red- or blue-\nhand fern, toad, flower, scorpion"


@pytest.fixture
def deduce(tmp_path, capsys):
    def deduce(notes, *options):
        (tmp_path / "notes.txt").write_text(notes, encoding="utf-8")
        run(["deduce", str(tmp_path / "notes.txt"), *options])
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in options else out + err

    return deduce


def test_the_base_game_hears_nothing_of_the_expansion(deduce):
    report = deduce(HAND, "--json")
    assert report["chances"]["toad"]["+++"] == report["counts"]["toad"]["+++"] / report["worlds"]
    assert not {"golem", "trials", "encyclopedia"} & report.keys()
    assert "golem" not in deduce(HAND)
    assert "golem" in deduce(HAND, "--expansion")


def test_the_golem_in_json(deduce):
    report = deduce(GOLEM, "--json")
    assert (report["golem"]["ears"]["big red"], report["golem"]["chest"]["small red"]) == (1 / 3, 0)
    assert sum(each["chance"] for each in report["animators"]) == pytest.approx(1)
    best = deduce("flower is +--", "--json", "--expansion")["trials"]["golem"][0]
    assert (best["kind"], best["ingredients"], best["bits"]["golem"]) == ("golem", ["flower"], 2)
    assert deduce(GOLEM + "golem toad = ears", "--json")["clash"] == [1, 2, 3, 5]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Safe with a hedge"), ("pl", "Bezpieczny z asekuracją")]
)
def test_the_report(deduce, language, words):
    report = deduce(GOLEM, "--language", language, "--solar-order")
    assert words in report
    assert report.splitlines()[1].split() == ["-+-", "+--", "--+", "+++", "+-+", "-++", "++-", "---"]


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("ears small red", "the trigger of the ears is not small red"),
        ("golem fern + toad", "cannot animate it"),
        ("chest", "do not settle"),
        ("ears huge", "is not one of these"),
    ],
)
def test_why(deduce, asked, words):
    assert words in deduce(GOLEM, "--why", asked)


def test_the_exhibition_weighs_a_miss_by_reputation(deduce):
    low, high = (deduce(HAND, "--json", "--reputation", each)["exhibition"] for each in ("10", "25"))
    assert low["reputation"] > high["reputation"]
    assert [
        each["potion"] for each in deduce(HAND, "--json", "--exhibits", "1")["exhibition"]["exhibits"]
    ] == ["red+"]
    assert "Expected reputation" in deduce(HAND)
