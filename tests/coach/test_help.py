import random

from alchemists import Game
from alchemists.coach.help import LEVELS, help_for, seat_notebook
from alchemists.deduction import Notebook

MARKED = """mushroom + toad = red+
mark toad --- out
mark toad +++ out
mark toad +-+ maybe
mark toad -++ maybe
mark mushroom +++ sure
fern is --+
mark fern --+ sure
"""
PARTS = ["checks", "deductions", "odds"]


def parts(answer):
    return [part for part in PARTS if answer.json()[part] is not None]


def test_check_points_out_the_marks_that_do_not_follow():
    slips = help_for(Notebook.parse(MARKED), "check").checks.slips
    assert list(map(str, slips)) == ["mark toad +++ out", "mark toad -++ maybe", "mark mushroom +++ sure"]


def test_the_triangle_is_filled_from_facts_and_the_grid_from_assumptions_too():
    found = help_for(Notebook.parse("fern is +++\ntoad is ---\nsuppose flower is +--"), "auto").deductions
    assert found.mixes == ["fern + toad = neutral"]
    assert (found.candidates["flower"], len(found.without_assumptions["flower"])) == (("+--",), 6)


def test_help_is_the_same_whatever_the_solution_that_fits():
    rng, game = random.Random(1), Game.new(players=2, variant="master", seed=1)
    while len(game.view(0).facts) < 2 or not game.view(0).theories:
        game.play(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
    view = game.view(0)
    notebook = seat_notebook(view)
    other = Game.sample(view, notebook.possible.sample(rng), 2)
    assert help_for(seat_notebook(other.view(0)), "advisor") == help_for(notebook, "advisor")
    assert (notebook.facts, notebook.hand) == (view.facts, view.hand.ingredients)
    assert len(notebook.theories) == len(view.theories)
    assert seat_notebook(view, seen=1).facts == view.facts[:1]


def test_the_page_gets_what_its_level_allows(client):
    for count, level in enumerate(LEVELS):
        assert parts(client.post(f"/api/notebook/help?level={level}", content=MARKED)) == PARTS[:count]
    clashing = client.post("/api/notebook/help", content=MARKED + "toad has red-")
    assert (parts(clashing), clashing.json()["checks"]["clash"]) == (["checks"], [1, 9])

    def why(alchemical):
        return client.post(
            "/api/notebook/why", params={"ingredient": "toad", "alchemical": alchemical}, content=MARKED
        )

    assert why("---").json()["notes"] == ["mushroom + toad = red+"]
    assert why("+++").json()["error"]["code"] == "nothing_to_explain"


def test_notes_are_cleaned_or_refused(client):
    read = client.post(
        "/api/notebook/read", content="Gra\nPaproć ma leczenie\nmark toad --- out # hm".encode("cp1250")
    )
    assert read.json()["lines"] == ["# Gra", "fern has red+", "# hm"]
    assert read.json()["marks"] == [{"ingredient": "toad", "alchemical": "---", "kind": "out"}]
    slip = client.post("/api/notebook/read", content="\nfren has red+")
    assert (slip.status_code, slip.json()["error"]["params"]) == (
        422,
        {"line": 2, "word": "fren", "nearest": "fern"},
    )
    assert client.post("/api/notebook/read", content=b"#" * 2_000_000).status_code == 413


def test_a_seat_gets_what_its_level_allows(client):
    seats = [{"name": level, "help": level} for level in LEVELS]
    table = client.post("/api/tables", json={"variant": "master", "seats": seats}).json()
    own = {"marks": {"fern": {"---": "out"}}, "notes": "toad is +++"}
    for count, token in enumerate(table["tokens"]):
        path, headers = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {token}"}
        assert parts(client.post(f"{path}/help?level=advisor", json=own, headers=headers)) == PARTS[:count]
        why = client.post(f"{path}/why?ingredient=toad", json=own, headers=headers).json()
        if count < 2:
            assert why["error"]["code"] == "help_level_too_low"
        else:
            assert why["notes"] == ["suppose toad is +++"]
    assert client.post(f"{path}/help", json=own).status_code == 401
