from datetime import date

import pytest

from alchemists.practice.daily import daily_deal, daily_puzzle
from tests.practice.solutions import LINES
from tests.server.tables import ADA, Table, hurry, ok, refusal

DAY = "2026-03-01"


def opened(http, what, **headers):
    return Table(http, **ok(http.post(f"/api/{what}/tables", json=ADA, headers=headers)))


def test_a_challenge_ends_with_its_verdict_and_takes_no_more_moves(http):
    listed = ok(http.get("/api/challenges"))["challenges"]
    assert {each["name"] for each in listed} == set(LINES)
    table = opened(http, "challenges/grant")
    info = table.get(0)["table"]
    assert (info["origin"], info["hints"]) == ({"kind": "challenge", "name": "grant"}, False)
    assert refusal(table.send("PUT", "/seats/0/bot", 0, {"bot": "adept"})) == (409, "own_challenge")
    for move in LINES["grant"][0].split(", "):
        assert table.get(0)["table"]["ending"] is None
        state = table.play(0, move)
    assert (state["table"]["ending"], state["decision"], state["undo"]) == ("solved", None, None)
    assert refusal(table.answer(0, None, "decline")) == (409, "table_finished")
    assert table.get(0)["step"] == state["step"]


def test_a_challenges_rival_answers_at_once_and_by_its_script(http):
    table = opened(http, "challenges/bid")
    assert table.play(0, "bid 1")["view"]["blocked"] == ["red-", "green-", "blue+"]
    assert table.play(0, "decline")["table"]["ending"] == "missed"


def test_a_days_deal_and_its_bot_are_the_same_for_everyone(http):
    one, other = opened(http, f"daily/{DAY}"), opened(http, f"daily/{DAY}")
    assert one.id != other.id
    assert one.get(0)["table"]["origin"] == {"kind": "daily", "date": DAY}
    dealt = daily_deal(date.fromisoformat(DAY)).view(0).to_dict()
    assert one.get(0)["view"]["hand"] == dealt["hand"]
    views = [table.play_until(lambda view: view["round"] == 3, hurry)["view"] for table in (one, other)]
    assert views[0] == views[1]
    assert views[0]["players"][1]["results"]
    assert opened(http, "daily/2026-03-02").get(0)["view"]["ingredient_row"] != dealt["ingredient_row"]


def test_two_tabs_with_one_key_share_a_table(http):
    key = {"Idempotency-Key": "the first try"}
    assert opened(http, f"daily/{DAY}", **key).tokens == opened(http, f"daily/{DAY}", **key).tokens


def test_a_days_puzzle_is_the_same_everywhere_and_harder_on_a_sunday(http):
    sunday, monday = (ok(http.get(f"/api/puzzles/daily/{day}")) for day in (DAY, "2026-03-02"))
    assert (sunday["difficulty"], monday["difficulty"]) == ("hard", "easy")
    assert sunday["code"] == daily_puzzle(date.fromisoformat(DAY)).code


@pytest.mark.parametrize("text", ["2026-02-30", "20260301", "2026-W09-7", "0000-01-01", "today"])
def test_a_date_has_one_spelling(http, text):
    assert refusal(http.post(f"/api/daily/{text}/tables", json=ADA)) == (422, "bad_date")
    assert refusal(http.get(f"/api/puzzles/daily/{text}")) == (422, "bad_date")


@pytest.mark.parametrize("what", [f"daily/{DAY}", "challenges/bid"])
def test_no_second_person_can_sit_there(http, what):
    seats = {"seats": [ADA, {"open": True}]}
    assert http.post(f"/api/{what}/tables", json=ADA | seats).status_code == 422
    table = opened(http, what)
    assert refusal(table.send("DELETE", "/seats/1", "host")) == (409, "game_started")
    assert refusal(table.send("POST", "/seats", None, {"name": "Bo"})) == (409, "table_full")


def test_an_unknown_challenge_is_named(http):
    assert refusal(http.post("/api/challenges/chess/tables", json=ADA)) == (404, "no_such_challenge")
