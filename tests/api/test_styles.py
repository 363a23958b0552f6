import pytest

from alchemists.bots import BOT_STYLES
from tests.server.tables import ADA, BO, OPEN, Table, ok, refusal

DRAWN = {"bot": "novice", "style": "random"}


def styles(table):
    return [seat["style"] for seat in table.get()["table"]["seats"]]


def test_a_bot_is_plain_unless_asked_otherwise(http):
    offered = ok(http.get("/api/options"))
    assert (offered["styles"], offered["styled_bots"]) == (list(BOT_STYLES), ["novice", "adept", "magister"])
    table = Table.new(
        http, OPEN, {"bot": "adept"}, {"bot": "adept", "style": "bold"}, DRAWN | {"bot": "random"}
    )
    assert styles(table) == [None, None, "bold", None]


def test_drawn_styles_differ_from_all_others_at_the_table(http):
    table = Table.new(http, DRAWN, OPEN, DRAWN, {"bot": "novice", "style": "skeptic"})
    ok(table.send("PUT", "/seats/1/bot", "host", DRAWN))
    assert sorted(styles(table)) == sorted(BOT_STYLES)
    assert styles(table)[3] == "skeptic"


def test_a_freed_seat_loses_its_style(http):
    table = Table.new(http, OPEN, DRAWN)
    ok(table.send("DELETE", "/seats/1", "host"))
    assert styles(table) == [None, None]


def test_a_retry_gets_the_styles_that_were_drawn(http):
    def create():
        body, headers = {"seats": [OPEN, DRAWN, DRAWN]}, {"Idempotency-Key": "styles"}
        return Table(http, **ok(http.post("/api/tables", json=body, headers=headers)))

    first, again = create(), create()
    assert (first.id, styles(first)) == (again.id, styles(again))


@pytest.mark.parametrize(
    ("seat", "code"),
    [
        ({"bot": "adept", "style": "shy"}, "unknown_style"),
        ({"bot": "adept", "style": ""}, "unknown_style"),
        ({"bot": "random", "style": "bold"}, "bot_has_no_style"),
        ({"bot": "adept-bold"}, "unknown_bot"),
        (BO | {"style": "bold"}, "style_needs_bot"),
    ],
)
def test_a_style_that_cannot_be_is_refused(http, seat, code):
    assert refusal(http.post("/api/tables", json={"seats": [ADA, seat]})) == (422, code)


def test_a_stand_in_has_no_style(http):
    table = Table.new(http)
    refused = table.send("PUT", "/seats/0/bot", 0, DRAWN | {"style": "bold"})
    assert refusal(refused) == (422, "style_needs_bot")
    ok(table.send("PUT", "/seats/0/bot", 0, DRAWN))
    assert styles(table) == [None, None]


@pytest.mark.parametrize("http", ["direct"], indirect=True)
def test_a_style_stays_in_the_replay_the_file_and_the_rematch(http):
    table = Table.new(http, ADA, DRAWN)
    drawn = styles(table)
    assert drawn[1] in BOT_STYLES
    table.finish()
    opened = ok(http.post("/api/replay", content=table.send("GET", "/file").content))
    for replay in (table.get(None, "/replay"), opened):
        assert [player["style"] for player in replay["players"]] == drawn
    assert styles(Table(http, ok(table.send("POST", "/rematch", 0))["id"], [])) == drawn
