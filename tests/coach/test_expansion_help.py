from alchemists.coach.help import LEVELS, help_for, seat_exhibition, seat_notebook
from tests.game.arranging import Table

NOTES = "golem fern = both\nfern is +++\nsuppose golem toad + fern = yes"
TRUSTED = "theory toad --- odds 60 5 5 5 2 2 2 1"


def test_the_golem_sheet_gets_what_its_level_allows(client):
    answers = [
        client.post(f"/api/notebook/expansion?level={level}", content=NOTES).json() for level in LEVELS
    ]
    assert [(bool(each["candidates"]), bool(each["odds"])) for each in answers] == [
        *[(False, False)] * 2,
        (True, False),
        (True, True),
    ]
    assert answers[2]["candidates"]["pairs"] == [["fern", "toad"]]
    assert answers[2]["candidates"]["triggers"]["ears"] == ["big red", "big green", "big blue"]
    assert len(answers[2]["without_assumptions"]["pairs"]) == 7
    assert (
        client.post("/api/notebook/expansion", content=f"{NOTES}\nfern is ---").json()["candidates"] is None
    )


def test_the_golem_sheet_explains_itself(client):
    def why(what):
        return client.post(f"/api/notebook/why/{what}", content=NOTES).json()

    assert why("trigger?part=ears&trigger=small red")["lines"] == [1, 2]
    assert why("trigger?part=ears")["error"]["code"] == "nothing_to_explain"
    assert why("pair?first=toad&second=flower")["lines"] == [1, 2]
    assert "error" in why("pair?first=toad&second=toad")


def test_at_a_table_trust_counts_for_the_advisor_while_the_theory_stands():
    def odds(alchemical):
        return help_for(notebook(alchemical), "advisor").odds

    def notebook(alchemical):
        return seat_notebook(Table().theory("toad", alchemical, "1 gold").game.view(0), TRUSTED)

    assert (odds("---").is_weighted, odds("---").chances["toad"][6]) == (True, 60 / 82)
    assert (odds("+++").is_weighted, odds("+++").chances) == (False, None)
    assert help_for(notebook("---"), "auto") == help_for(notebook("+++"), "auto")


def test_the_exhibition_is_planned_from_the_seats_hand_and_what_is_on_show(client):
    table = Table().give(0, "fern toad")

    def plan():
        view = table.game.view(0)
        return seat_exhibition(seat_notebook(view, "fern + toad = red+"), view, "advisor", 4)

    assert plan().reputation == 1
    table.state.players[1].exhibited = (plan().exhibits[0].potion,)
    assert plan().exhibits == []

    seats = [{"name": level, "help": level} for level in ("auto", "advisor")]
    made = client.post("/api/tables", json={"seats": seats}).json()
    refused, planned = (
        client.post(
            f"/api/tables/{made['id']}/exhibition", json={}, headers={"Authorization": f"Bearer {token}"}
        )
        for token in made["tokens"]
    )
    assert (refused.json()["error"]["code"], planned.json()["exhibits"]) == ("advisor_needed", [])


def test_the_page_plans_an_exhibition(client):
    asked = {"notes": "fern + toad = red+\nhand fern, toad", "own": ["red-"], "rivals": ["red+"]}
    plan = client.post("/api/notebook/exhibition", json=asked).json()
    assert (plan["both_signs"], plan["reputation"]) == ({"red": 1}, 2)
