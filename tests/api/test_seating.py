import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.tables import ADA, BO, BOT, OPEN, Table, in_this_process, ok, refusal, until


def claim(table, name, key=None):
    headers = {"Idempotency-Key": key} if key else {}
    return table.http.post(f"{table.path}/seats", json={"name": name}, headers=headers)


def notices(table, kind):
    return [event for event in table.events() if event["type"] == kind]


def test_the_game_starts_when_no_seat_is_open(http):
    table = Table.new(http, ADA, OPEN, OPEN)
    assert table.tokens[1:] == [None, None]
    assert table.get(0)["view"] is None
    assert refusal(table.answer(0, "any", "draw")) == (409, "game_not_started")
    assert ok(claim(table, "Bo"))["seat"] == 1
    assert table.get(0)["table"]["status"] == "lobby"
    table.tokens[2] = ok(claim(table, "  Żaneta 👩‍🔬 "))["token"]
    assert table.get(2)["view"]["seat"] == 2
    assert [seat["name"] for seat in table.get()["table"]["seats"]] == ["Ada", "Bo", "Żaneta 👩‍🔬"]
    assert refusal(claim(table, "Late")) == (409, "table_full")


def test_an_invisible_name_takes_no_seat(http):
    assert refusal(claim(Table.new(http, ADA, OPEN), "\u3164")) == (422, "bad_player_name")


def test_friends_who_join_together_get_a_seat_each(http):
    table = Table.new(http, OPEN, OPEN, OPEN)
    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(lambda name: claim(table, name), "ABCDE"))
    assert sorted(reply.json().get("seat", 9) for reply in replies) == [0, 1, 2, 9, 9]


def test_a_lost_reply_strands_nothing(http):
    def create(*seats):
        return http.post("/api/tables", json={"seats": seats}, headers={"Idempotency-Key": "mine"})

    created = ok(create(ADA, OPEN))
    table = Table(http, **created)
    claimed = ok(claim(table, "Bo", "his"))
    assert ok(claim(table, "Bo", "his")) == claimed
    assert ok(create(ADA, OPEN)) == created
    assert refusal(create(BO, OPEN)) == refusal(claim(table, "Eve", "his")) == (409, "key_reused")


@pytest.mark.parametrize("who", [1, "host"])
def test_a_freed_seat_is_open_on_the_same_terms_and_its_token_is_dead_for_good(http, who):
    table = Table.new(http, ADA, OPEN | {"help": "pencil"}, OPEN)
    before = table.get()["table"]["seats"]
    table.tokens[1] = ok(claim(table, "Bo", "his"))["token"]
    ok(table.send("PUT", "/seats/1/bot", 1, BOT))
    state = ok(table.send("DELETE", "/seats/1", who))
    assert (state["table"]["seats"], state["seat"], state["is_host"]) == (before, None, who == "host")
    assert ok(table.send("DELETE", "/seats/1", "host"))["step"] == state["step"]
    assert refusal(claim(table, "Bo", "his")) == (409, "seat_freed")
    assert ok(claim(table, "Cy"))["seat"] == 1
    for method, path in [("GET", ""), ("DELETE", "/seats/1")]:
        assert refusal(table.send(method, path, 1)) == (401, "unknown_token")


def test_only_its_player_or_the_creator_frees_a_seat_and_only_in_the_lobby(http):
    table = Table.new(http, ADA, BO, BOT, OPEN)
    assert refusal(table.send("DELETE", "/seats/0")) == (401, "seat_needed")
    assert refusal(table.send("DELETE", "/seats/0", 1)) == (403, "not_your_seat")
    assert refusal(table.send("DELETE", "/seats/4", "host")) == (404, "no_such_seat")
    ok(table.send("DELETE", "/seats/2", "host"))
    assert [ok(claim(table, name))["seat"] for name in ("Cy", "Di")] == [2, 3]
    for who in (0, "host"):
        assert refusal(table.send("DELETE", "/seats/0", who)) == (409, "game_started")


def test_players_rename_only_themselves_and_only_in_the_lobby(http):
    table = Table.new(http, ADA, BO, OPEN)

    def rename(who, name):
        return table.send("PATCH", "/seats/0", who, {"name": name})

    assert [rename(who, "Eve").status_code for who in (None, 1, "host")] == [401, 403, 403]
    assert refusal(rename(0, " ")) == (422, "bad_player_name")
    assert ok(rename(0, " Adela "))["table"]["seats"][0]["name"] == "Adela"
    ok(claim(table, "Cy"))
    assert refusal(rename(0, "Eve")) == (409, "game_started")
    # A retry whose first reply was lost.
    assert ok(rename(0, "Adela"))["seat"] == 0


def test_options_reach_the_game(http):
    grants = ok(http.get("/api/options"))["grants"][::-1]
    seats = [ADA | {"help": "pencil", "handicap": {"hand": "apprentice"}}, BO]
    state = Table.new(http, *seats, variant="master", first=1, grants=grants).get()
    assert [player["ingredients"] for player in state["view"]["players"]] == [3, 2]
    assert (state["view"]["first"], state["view"]["grant_tiles"]) == (1, grants)
    assert [seat["help"] for seat in state["table"]["seats"]] == ["pencil", "auto"]


def test_anyone_may_start_when_lots_are_drawn(http):
    starters = set()
    until(lambda: starters.add(Table.new(http, first="random").get()["view"]["first"]) or starters == {0, 1})


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"seed": 7}, "unknown_field"),
        ({"code": "DEMO"}, "unknown_field"),
        ({"seats": [ADA, {"bot": "os:system"}]}, "unknown_bot"),
        ({"seats": [ADA]}, "bad_player_count"),
        ({"seats": [ADA, BO | BOT]}, "bad_seat"),
        ({"seats": [ADA, {}]}, "bad_seat"),
        ({"first": 2}, "no_such_seat"),
        ({"variant": "expert"}, "bad_field"),
        ({"grants": []}, "bad_grants"),
        *(
            ({"seats": [ADA, {"name": name}]}, "bad_player_name")
            for name in ("", " ", "x" * 41, "a\nb", "a\x00", "\u200b", "a\u202eb", "\u3164", "\u2800 \u2800")
        ),
    ],
)
def test_a_bad_table_is_refused(http, body, code):
    assert refusal(http.post("/api/tables", json={"seats": [ADA, BO], **body})) == (422, code)


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(http):
    table = Table.new(http)
    assert refusal(table.send("PUT", "/seats/0/bot", 1, BOT)) == (403, "not_your_seat")
    assert ok(table.send("PUT", "/seats/0/bot", 0, BOT))["decision"] is None
    until(lambda: table.get()["view"]["to_act"] == [1])
    assert table.send("DELETE", "/seats/0/bot", "host").status_code == 403
    ok(table.send("DELETE", "/seats/0/bot", 0))
    assert table.reach("order")["seat"] == 0
    assert [(event["seat"], event["by"]) for event in notices(table, "handed_over")] == [(0, "player")]
    assert len(notices(table, "came_back")) == 1


@in_this_process
def test_the_creator_replaces_only_someone_who_is_overdue(http, monkeypatch):
    table, timeless = Table.new(http, patience=3600), Table.new(http)
    table.play(0)
    assert refusal(table.send("PUT", "/seats/1/bot", "host", BOT)) == (409, "not_absent")
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + 3601)
    assert refusal(timeless.send("PUT", "/seats/1/bot", "host", BOT)) == (403, "nobody_replaceable")
    assert refusal(table.send("PUT", "/seats/0/bot", "host", BOT)) == (409, "not_absent")
    assert ok(table.send("PUT", "/seats/1/bot", "host", BOT))["view"]["hand"] is None
    assert [event["by"] for event in notices(table, "handed_over")] == ["host"]
    assert ok(table.send("DELETE", "/seats/1/bot", 1))["table"]["seats"][1]["standin"] is None
    assert refusal(table.send("PUT", "/seats/1/bot", "host", BOT)) == (409, "not_absent")


def test_everyone_sees_the_title_and_the_deadline(http):
    table = Table.new(http, title=" Friday <b>club ", patience=60, standin="novice")
    table.play(0)
    info = ok(table.send("GET", "", None))["table"]
    assert (info["title"], info["standin"]) == ("Friday <b>club", "novice")
    assert [seat["deadline"] for seat in info["seats"]] == [None, info["seats"][1]["asked_at"] + 60]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"title": " "}, "bad_title"),
        ({"title": "x" * 41}, "bad_title"),
        ({"standin": "adept"}, "standin_needs_patience"),
        ({"standin": "nobody", "patience": 60}, "unknown_bot"),
        ({"seats": [ADA | {"kept_for": "Bo"}, OPEN]}, "only_open_kept"),
    ],
)
def test_a_bad_title_standin_or_kept_seat_is_refused(http, fields, code):
    assert refusal(http.post("/api/tables", json={"seats": [ADA, OPEN]} | fields))[1] == code


def test_only_its_invitation_takes_a_kept_seat(http):
    table = Table.new(http, ADA, OPEN | {"kept_for": "Bo"}, OPEN)
    assert [refusal(table.send("GET", "/invitations", who))[0] for who in (None, 0)] == [401, 403]
    nobody, invitation, anybody = ok(table.send("GET", "/invitations", "host"))["invitations"]
    assert nobody is anybody is None

    def claim(**more):
        return table.send("POST", "/seats", None, {"name": "Bo", **more})

    assert ok(claim())["seat"] == 2
    assert refusal(claim()) == (409, "seats_kept")
    assert refusal(claim(invitation=invitation[:-1] + "ż")) == (409, "invitation_void")
    assert ok(claim(invitation=invitation))["seat"] == 1
    assert refusal(claim(invitation=invitation)) == (409, "invitation_void")
    assert [seat["kept_for"] for seat in table.get()["table"]["seats"]] == [None] * 3


def test_the_creator_keeps_an_open_seat_and_releases_it(http):
    table, bo = Table.new(http, ADA, OPEN), {"name": "Bo"}
    assert refusal(table.send("PUT", "/seats/1/kept", 0, bo)) == (403, "host_needed")
    assert refusal(table.send("PUT", "/seats/0/kept", "host", bo)) == (409, "seat_taken")
    assert ok(table.send("PUT", "/seats/1/kept", "host", bo))["table"]["seats"][1]["kept_for"] == "Bo"
    old = ok(table.send("GET", "/invitations", "host"))["invitations"][1]
    ok(table.send("PUT", "/seats/1/kept", "host", {"name": "Cy"}))
    assert refusal(table.send("POST", "/seats", None, bo | {"invitation": old})) == (409, "invitation_void")
    ok(table.send("DELETE", "/seats/1/kept", "host"))
    assert ok(table.send("POST", "/seats", None, bo))["seat"] == 1


def test_the_creator_gives_an_open_seat_to_a_bot(http):
    table = Table.new(http, ADA, OPEN)
    assert table.send("PUT", "/seats/1/bot", None, BOT).status_code == 401
    assert ok(table.send("PUT", "/seats/1/bot", "host", BOT))["table"]["status"] == "playing"


def test_a_rematch_seats_the_same_people_with_the_same_tokens(http):
    table = Table.new(http)
    assert refusal(table.send("POST", "/rematch", 0)) == (409, "table_unfinished")
    table.finish()
    assert table.send("POST", "/rematch").status_code == 401
    first, second = (ok(table.send("POST", "/rematch", seat))["id"] for seat in (0, 1))
    assert first == second == table.get()["table"]["rematch"] != table.id
    assert Table(http, first, table.tokens).get(1)["view"]["question"]["kind"] == "keep"


def test_a_creator_without_a_seat_gets_a_rematch(http):
    table = Table.new(http, OPEN, OPEN)
    table.tokens = [ok(claim(table, name))["token"] for name in ("Ada", "Bo")]
    table.finish()
    made = ok(table.send("POST", "/rematch", "host"))["id"]
    assert made == table.get(0)["table"]["rematch"]
    assert Table(http, made, table.tokens, table.host_token).get("host")["is_host"]
