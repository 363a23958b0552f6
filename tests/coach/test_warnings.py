import random

import pytest

from alchemists import locales
from alchemists.coach.warnings import blunders
from alchemists.deduction import Notebook
from alchemists.game import moves
from tests.game.arranging import Table
from tests.game.playing import decisions
from tests.game.scrambling import scrambled


def told(table, *draft, deduce=True):
    """The warnings for seat 0, each with its space or seal if it names one."""
    found = blunders(table.game.view(0), draft, deduce=deduce)
    for blunder in found:
        for language in locales.LANGUAGES:
            assert "NAME" not in locales.text(f"blunder-{blunder.code}", blunder.params, language)
    return [f"{each.code} {each.params.get('space', each.params.get('seal', ''))}".strip() for each in found]


def planned(table, plan):
    table.skip_order().play(1, "done")
    return told(table, *(f"place {space}" for space in plan.split()), "done")


def knowing(table, *notes):
    return table.give(0, facts=Notebook(notes).facts)


@pytest.mark.parametrize(
    ("cards", "gold", "plan", "expected"),
    [
        ("toad fern flower", 2, "forage student drink", []),
        ("toad fern flower", 2, "student drink", ["lacks_cards drink"]),
        ("toad fern flower magic_mortar", 2, "student drink", []),
        ("toad toad", 2, "student", ["lacks_cards student"]),
        ("toad toad", 2, "forage student", []),
        ("", 2, "transmute", ["lacks_card transmute"]),
        ("toad", 2, "buy", ["lacks_gold buy"]),
        ("toad", 2, "transmute buy", []),
        ("shopkeeper", 2, "buy", []),
        ("toad sage", 1, "transmute buy", []),
        ("toad fern", 0, "sell buy publish", []),
        ("", 3, "buy publish", ["lacks_gold publish"]),
        ("printing_press", 0, "publish", []),
        ("", 9, "buy buy", ["lacks_artifact buy"]),
        ("", 2, "debunk", ["lacks_theory debunk"]),
        ("", 2, "", ["no_actions"]),
    ],
)
def test_cubes_on_an_action_that_cannot_be_paid(cards, gold, plan, expected):
    assert planned(Table().give(0, cards, gold=gold).sell("periscope"), plan) == expected


def test_a_conference_with_no_seal():
    assert planned(Table(round=3), "forage") == ["conference"]
    assert planned(Table(round=4), "forage") == []
    assert planned(Table(round=3), "publish") == []
    assert planned(Table(round=3).theory("toad", "---", "0 red"), "forage") == []
    disputed = Table(round=5).theory("toad", "---", "0 red").theory("fern", "+++", "1 red")
    assert planned(disputed.conflict("fern", "toad"), "forage") == ["conference"]
    assert told(Table(round=3).declare("publish"), "decline") == ["conference"]
    assert told(Table(round=3).declare("publish, publish"), "decline") == []


@pytest.mark.parametrize(
    ("notes", "seal", "expected"),
    [
        ([], "gold", ["star_on_guess"]),
        ([], "red", ["hedge_on_guess"]),
        (["toad has red+"], "green", ["hedge_on_guess"]),
        (["toad is +-+"], "silver", []),
        (["toad is +-+"], "red", ["needless_hedge"]),
        (["toad is +-+ or +++"], "gold", ["star_on_guess", "safer_hedge green"]),
        (["toad is +-+ or +++"], "green", []),
        (["toad is +-+ or +++"], "red", ["safer_hedge green"]),
        (["toad has red-"], "gold", ["false_theory"]),
    ],
)
def test_seals(notes, seal, expected):
    table = knowing(Table(), *notes).declare("publish")
    assert told(table, "publish toad +-+", f"seal {seal}") == expected
    assert told(table, "publish toad +-+", f"seal {seal}", deduce=False) == []
    rival = knowing(Table(), *notes).theory("toad", "+-+", "1 gold").declare("publish")
    assert told(rival, "endorse toad", f"seal {seal}") == expected


def test_debunks_that_cannot_succeed():
    master = (
        knowing(Table(variant="master"), "toad has red+").theory("toad", "+++", "1 gold").declare("debunk")
    )
    assert told(master, "debunk fern flower red-", deduce=False) == ["hopeless_debunk"]
    assert told(master, "debunk fern toad green+") == ["hopeless_debunk"]
    assert told(master, "debunk fern toad green-") == []
    assert told(master, "debunk fern toad red-") == ["failing_debunk"]
    assert told(master, "debunk fern toad red-", deduce=False) == []
    apprentice = knowing(Table(), "toad has red+").theory("toad", "+++", "1 gold").declare("debunk")
    assert told(apprentice, "debunk toad red") == ["failing_debunk"]
    assert told(apprentice, "debunk toad green") == []


def test_an_experiment_whose_result_is_known():
    table = knowing(Table(), "mushroom + toad = red+").give(0, "mushroom toad fern").declare("student")
    assert told(table, "mix toad mushroom") == ["known_mix"]
    assert told(table, "mix toad fern") == []


@pytest.mark.parametrize("seed", range(6))
def test_warnings_depend_on_no_secret(seed):
    rng, warned = random.Random(seed), 0
    for game, seat, move in decisions(seed):
        found = blunders(game.view(seat), [move])
        warned += len(found)
        if found or isinstance(move, moves.PutSeal | moves.DebunkAspect | moves.DebunkMix):
            assert blunders(scrambled(game, seat, rng).view(seat), [move]) == found
    assert warned


@pytest.mark.parametrize(("level", "expected"), [("auto", ["star_on_guess"]), ("pencil", []), ("check", [])])
def test_the_route_deduces_only_as_far_as_the_seats_help_allows(client, level, expected):
    made = client.post("/api/tables", json={"seats": [{"name": "Ada", "help": level}, {"name": "Bo"}]}).json()
    path = f"/api/tables/{made['id']}"
    keys = [{"Authorization": f"Bearer {token}"} for token in made["tokens"]]
    while True:
        seat = client.get(path).json()["view"]["to_act"][0]
        state = client.get(path, headers=keys[seat]).json()
        legal = state["view"]["moves"]
        if state["view"]["question"]["kind"] == "publish":
            break
        wishes = ["place publish"] * (seat == 0) + ["done", "order 2", "order 3"]
        move = next((each for each in wishes if each in legal), legal[0])
        client.post(f"{path}/moves", json={"decision": state["decision"], "move": move}, headers=keys[seat])

    draft = {"moves": ["publish toad +++", "seal gold"]}
    warnings = client.post(f"{path}/warnings", json=draft, headers=keys[0]).json()["warnings"]
    assert [each["code"] for each in warnings] == expected
    assert client.get(path).json()["step"] == state["step"]
    assert client.post(f"{path}/warnings", json=draft, headers=keys[1]).json() == {"warnings": []}
    assert client.post(f"{path}/warnings", json=draft).status_code == 401
    assert client.post(f"{path}/warnings", json={"moves": ["dance"]}, headers=keys[0]).status_code == 422
