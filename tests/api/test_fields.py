"""What a request may look like, and how a wrong one is told. Programs rely on each code, path and reason."""

import json

import pytest

from tests.server.tables import ADA, BO, Table, bearer, ok, refusal

SEATS = {"seats": [ADA, BO]}
INTEGER = "Input should be a valid integer"


def fault(reply):
    error = reply.json()["error"]
    assert reply.status_code == 422
    return error["code"], *error["params"].values()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ([], ("unreadable_body",)),
        (SEATS | {"": 1}, ("unreadable_body",)),
        ({"seed": 1}, ("missing_field", "seats")),
        ({"seats": [ADA, BO | {"handicap": {"foot": 1}}]}, ("unknown_field", "seats.1.handicap.foot")),
        (SEATS | {"grants": [{"points": 1}]}, ("missing_field", "grants.0.ingredients")),
        ({"seats": [{"help": "none", "name": ""}]}, ("bad_player_name", 40)),
        ({"seats": {}}, ("bad_field", "seats", "Input should be a valid list")),
        ({"guided": 1, "variant": 1}, ("bad_field", "variant", "Input should be 'apprentice' or 'master'")),
        (SEATS | {"guided": 1}, ("bad_field", "guided", "Input should be a valid boolean")),
        (SEATS | {"first": True}, ("bad_field", "first.int", INTEGER)),
        (SEATS | {"patience": 1.0}, ("bad_field", "patience", INTEGER)),
        (SEATS | {"patience": 0}, ("bad_field", "patience", "Input should be greater than or equal to 1")),
    ],
)
def test_the_first_wrong_field_is_named_by_its_path(http, body, expected):
    assert fault(http.post("/api/tables", json=body)) == expected


@pytest.mark.parametrize(
    ("path", "body", "field", "reason"),
    [
        ("/help", {"marks": {"frog": {}}}, "marks.frog.[key]", "Input should be 'mushroom', 'fern', "),
        (
            "/help",
            {"marks": {"toad": {"+++": 1}}},
            "marks.toad.+++",
            "Input should be 'out', 'maybe' or 'sure'",
        ),
        ("/help", {"notes": "x" * 4001}, "notes", "String should have at most 4000 characters"),
        ("/help?seen=", {"notes": 1}, "seen", f"{INTEGER}, unable to parse string as an integer"),
        (
            "/preview",
            {"moves": [1] * 33},
            "moves",
            "List should have at most 32 items after validation, not 33",
        ),
        ("/moves", {"decision": None, "moves": []}, "moves", "List should have at least 1 item after"),
        ("/undo", {"step": 2**31}, "step", "Input should be less than 2147483648"),
    ],
    ids=range(7),
)
def test_keys_limits_and_parameters_are_checked(http, path, body, field, reason):
    code, named, given = fault(Table.new(http).send("POST", path, 0, body))
    assert (code, named, given[: len(reason)]) == ("bad_field", field, reason)


def test_a_query_spells_numbers_and_booleans_loosely(http):
    table = Table.new(http)
    table.play(0)
    for text, wanted in (("1", True), ("YES", True), ("on", True), ("f", False), ("0&views=t", True)):
        assert (table.get(0, f"/steps?views={text}")["steps"][0]["view"] is not None) == wanted
    for text in ("0", "%2B0", "%200%20", "0.00", "0_0"):
        assert [step["step"] for step in table.get(0, f"/steps?after={text}")["steps"]] == [1]
    for query in ("views=2", "views=", "after=0.5", "after=-2", "after=" + "9" * 5000):
        assert fault(table.send("GET", f"/steps?{query}"))[:2] == ("bad_field", query.partition("=")[0])
    assert fault(table.send("POST", "/why", 0, {})) == ("missing_field", "ingredient")


def test_a_body_is_json_by_its_type_and_may_begin_with_a_byte_order_mark(http):
    def send(content_type, start=b""):
        body = start + json.dumps(SEATS).encode()
        return http.post("/api/tables", content=body, headers={"Content-Type": content_type})

    ok(send("Application/JSON; charset=utf-8", b"\xef\xbb\xbf"))
    ok(send("application/ours+json"))
    assert {refusal(send(each)) for each in ("", "text/plain", "text/json")} == {(422, "unreadable_body")}


def test_syntax_is_checked_before_the_token_and_an_optional_body_may_be_left_out(http):
    table, headers = Table.new(http), {"Content-Type": "application/json"}
    reply = http.post(f"{table.path}/undo", content=b"{", headers=headers | bearer("wrong"))
    assert refusal(reply) == (422, "unreadable_body")
    for body in (b"", b"null"):
        table.play(0)
        reply = http.post(f"{table.path}/undo", content=body, headers=headers | bearer(table.tokens[0]))
        assert ok(reply)["view"]["to_act"] == [0, 1]
