"""Hints, the review of decisions, and playing on from one."""

import gzip
import json

import pytest

from tests.server.tables import ADA, BO, BOT, Table, bearer, hurry, ok, refusal, until


@pytest.fixture(scope="module")
def position(http):
    """Ada's choice of order in the last round of a finished game."""
    table = Table.new(http, ADA | {"help": "pencil"}, BO)
    ok(table.send("PUT", "/marks", 0, {"marks": {"toad": {"+++": "out"}}}))
    asked = table.play_until(lambda view: (view["round"], view["seat"]) == (6, 0), hurry)
    assert refusal(table.send("GET", f"/position?seat=0&step={asked['step']}")) == (409, "table_unfinished")
    assert refusal(table.send("POST", "/analysis?seat=0")) == (409, "table_unfinished")
    table.finish()
    assert refusal(table.send("GET", f"/position?seat=1&step={asked['step']}")) == (422, "no_such_decision")
    found = table.get(None, f"/position?seat=0&step={asked['step']}")
    assert (found["view"], found["help"]) == (asked["view"], "pencil")
    return found


def retry(http, position, seats=(ADA, BOT)):
    body = {"position": position["position"], "seats": seats, "marks": position["marks"]}
    return http.post("/api/positions/retry", json=body)


@pytest.fixture(scope="module")
def retried(http, position):
    """The last round once more, with an undo and a hint."""
    table = Table(http, **ok(retry(http, position)))
    assert table.get(0)["view"] == position["view"]
    assert table.get(0, "/marks")["marks"] == {"toad": {"+++": "out"}}
    table.reach("declare")
    table.play(0, "place forage")
    ok(table.undo(0))

    before = table.get(0)
    hint = ok(table.send("POST", "/hint", 0))
    assert table.get(0) == before
    assert hint["reasons"][0]["message"]
    ok(table.answer(0, hint["decision"], *hint["moves"]))
    table.finish()
    return table


def completed(http, started):
    return until(lambda: (now := ok(http.get(f"/api/analyses/{started['id']}")))["status"] == "done" and now)


def test_a_retry_tells_its_origin_and_its_hint(http, retried):
    known = {"tables": [{"id": retried.id, "tokens": [token]} for token in (retried.tokens[0], None)]}
    own, watched = ok(http.post("/api/summaries", json=known))["tables"]
    assert (own["table"]["origin"], own["hinted"], watched["hinted"]) == (
        {"kind": "retry", "round": 6},
        [0],
        [],
    )
    frames = retried.get(None, "/replay?seat=0")["frames"]
    assert [frame["seat"] for frame in frames if frame["hinted"]] == [0]
    assert refusal(retried.send("POST", "/hint", 0)) == (409, "nothing_to_hint")


def test_a_review_comes_in_the_background_and_is_kept(http, retried):
    started = ok(retried.send("POST", "/analysis?seat=0"))
    assert (started["status"], started["analysis"]["done"]) == ("running", 0)
    done = completed(http, started)
    analysis = done["analysis"]
    assert [each["kind"] for each in analysis["decisions"]][:1] == ["order"]
    assert (done["skipped"], analysis["gap"]["scores"]) == (
        0,
        retried.get(None, "/replay")["frames"][-1]["scores"],
    )
    assert set(analysis["decisions"][0]["played"]) <= set(done["moves"])
    assert ok(retried.send("POST", "/analysis?seat=0")) == done


@pytest.mark.parametrize("http", ["direct"], indirect=True)
def test_a_file_gets_the_same_review_and_positions(http, retried):
    file = retried.send("GET", "/file").content
    of_file = completed(http, ok(http.post("/api/analysis?seat=0", content=file)))["analysis"]
    assert of_file == completed(http, ok(retried.send("POST", "/analysis?seat=0")))["analysis"]
    asked = f"/position?seat=0&step={of_file['decisions'][0]['position']}"
    assert ok(http.post(f"/api{asked}", content=file)) == retried.get(None, asked)
    assert json.loads(gzip.decompress(file))["origin"] == {"kind": "retry", "round": 6}
    assert refusal(http.post("/api/analysis?seat=2", content=file)) == (422, "no_such_seat")
    assert refusal(http.post("/api/analysis?seat=0", content=file[:-9])) == (422, "not_a_game_file")
    assert refusal(http.get("/api/analyses/file-0")) == (404, "no_such_analysis")


def test_another_answer_is_previewed_and_judged(http, position):
    at = {"position": position["position"], "seat": 0}
    first, *_, last = position["view"]["moves"]
    assert ok(http.post("/api/positions/preview", json=at | {"moves": []}))["view"] == position["view"]
    judged = ok(http.post("/api/positions/attempt", json=at | {"moves": [first], "best": [last]}))
    assert (judged["kind"], judged["played"]) == ("order", [first])
    assert (
        http.post("/api/positions/attempt", json=at | {"moves": ["draw"], "best": [last]}).status_code == 422
    )


@pytest.mark.parametrize("http", ["direct"], indirect=True)
def test_each_retry_has_a_solution_of_its_own(http, position):
    tables = [Table(http, **ok(retry(http, position))) for _ in range(3)]
    assert len({str(table.finish()["view"]["solution"]) for table in tables}) > 1


@pytest.mark.parametrize("http", ["direct"], indirect=True)
def test_a_retry_is_for_one_person_at_a_real_position(http, position):
    for seats in ([ADA, BO], [BOT, BOT], [ADA, BOT, BOT], [{"open": True}, BOT]):
        assert refusal(retry(http, position, seats)) == (422, "retry_seats")
    assert refusal(retry(http, position, [BOT, ADA])) == (422, "no_such_decision")
    rich = json.loads(position["position"])
    rich["state"]["players"][0]["gold"] = 10**9
    for forged in ("", "[", json.dumps(rich)):
        assert refusal(retry(http, position | {"position": forged})) == (422, "not_a_game_file")


@pytest.mark.parametrize("http", ["direct"], indirect=True)
def test_among_people_hints_are_for_a_table_that_was_made_with_them(http):
    plain, helped = Table.new(http), Table.new(http, hints=True)
    assert [table.get()["table"]["hints"] for table in (plain, helped)] == [False, True]
    assert refusal(plain.send("POST", "/hint", 0)) == (403, "no_hints")
    assert [helped.send("POST", "/hint", who).status_code for who in (None, "host")] == [401, 403]
    hints = [
        ok(http.post(f"{helped.path}/hint", headers=bearer(helped.tokens[1]) | {"Accept-Language": language}))
        for language in ("en", "pl")
    ]
    assert hints[0]["moves"] == hints[1]["moves"]
    assert hints[0]["moves"][0] in helped.get(1)["view"]["moves"]
    assert hints[0]["reasons"][0]["message"] != hints[1]["reasons"][0]["message"]
