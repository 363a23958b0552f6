"""What is told, and when."""

import pytest

from alchemists import Game
from alchemists.server.alerts.news import DAY, HOUR, MINUTE
from tests.game.arranging import Table as Arranged
from tests.game.saved import saves
from tests.server.tables import ADA, BO, BOT, CY, OPEN, Table, hurry, ok, refusal

TURN = "Ada, it’s your turn"


def waiting_for_bo(club, **options):
    table = Table.new(club.http, ADA, BO, first=1, **options)
    table.reach("order")
    return table


def test_a_turn_is_told_once_to_each_device_of_its_seat_and_to_no_other(club):
    table = waiting_for_bo(club, title="Friday <club>")
    ada, tablet, bo = club.phone((table, 0)), club.phone((table, 0), language="pl"), club.phone((table, 1))
    club.wait(MINUTE)
    table.play(1, "order 2")
    club.wait(9)
    assert ada.alerts == []
    club.wait(1)
    ada.follow(club.http, (table, 0))
    club.wait(30 * DAY)

    url, tag = f"table/?id={table.id}&for=0", f"{table.id} 0"
    words = {"title": TURN, "body": "Friday <club> · Round 1 · Playing with Bo"}
    assert ada.alerts == [words | {"url": url, "tag": tag, "id": ada.alerts[0]["id"], "version": 1}]
    assert (tablet.titles, bo.alerts) == (["Ada, twój ruch"], [])
    assert ada.headers[0]["Topic"] != tablet.headers[0]["Topic"]


def test_a_whole_game_has_one_alert_for_each_turn_and_none_holds_a_secret(club):
    table = Table.new(club.http, ADA, OPEN)
    ada, turns = club.phone((table, 0)), []
    table.tokens[1] = ok(table.send("POST", "/seats", None, BO))["token"]

    def wait_before_moving(_):
        club.wait(10)
        turns.append(table.get(0)["decision"])
        return False

    table.play_until(wait_before_moving, hurry)
    club.wait(HOUR)
    assert ada.titles == [TURN] * len(set(turns) - {None}) + ["Game over"]
    rounds = {f"Round {number} · Playing with Bo" for number in range(1, 7)}
    assert {alert["body"] for alert in ada.alerts} == rounds | {"Playing with Bo"}


def test_a_sealed_choice_is_one_turn_however_many_others_answer(club):
    table = Table.new(club.http, ADA, BO, OPEN)
    ada = club.phone((table, 0))
    table.tokens[2] = ok(table.send("POST", "/seats", None, CY))["token"]
    for seat in (1, 2):
        club.wait(HOUR)
        table.play(seat)
    club.wait(HOUR)
    assert ada.titles == [TURN]


def test_a_turn_that_a_plan_answers_is_not_told(club):
    table = Table.hosting(club.http, Arranged().declare("forage, transmute", "forage").game)
    bo = club.phone((table, 1))
    ok(table.send("PUT", "/plan", 1, {"plan": [{"space": "forage", "moves": ["draw"]}]}))
    club.wait(HOUR)
    assert table.play(0, "draw")["view"]["question"]["kind"] == "transmute"
    club.wait(HOUR)
    assert bo.alerts == []


def test_a_stand_in_is_told_once_and_its_turns_are_not(club):
    table = waiting_for_bo(club)
    ada = club.phone((table, 0))
    ok(table.send("PUT", "/seats/0/bot", 0, BOT))
    club.wait(HOUR)
    table.play(1, "order 2")
    table.turn()
    club.wait(HOUR)
    assert ada.titles == ["Ada, a bot plays for you until you return"]


def test_a_turn_that_was_seen_is_not_told_but_the_next_is(club):
    table = waiting_for_bo(club)
    bo = club.phone((table, 1))
    ada = club.phone((table, 0))
    table.play(1, "order 2")
    ok(table.send("POST", "/looking", 0))
    club.wait(HOUR)
    assert ada.alerts == []

    # Bo's page last spoke before his turn came, so he may have put the phone away since.
    ok(table.send("POST", "/looking", 1))
    table.play(0, "order 1")
    table.play_until(lambda view: view["to_act"] == [1])
    club.wait(39)
    assert bo.alerts == []
    club.wait(1)
    assert len(bo.alerts) == 1
    assert refusal(table.send("POST", "/looking", "host")) == (403, "seat_needed")


def test_undoing_again_and_again_neither_floods_nor_hides_the_turn(club):
    table = waiting_for_bo(club)
    ada = club.phone((table, 0))
    table.play(1, "order 2")
    for _ in range(5):
        club.wait(MINUTE)
        ok(table.undo(1))
        club.wait(20)
        table.play(1, "order 2")
    assert ada.titles == [TURN]
    club.wait(10 * MINUTE)
    assert ada.titles == [TURN, TURN]


@pytest.mark.parametrize(
    ("patience", "left", "words"),
    [(3 * DAY, 12 * HOUR, "12 hours"), (HOUR, 15 * MINUTE, "15 minutes"), (4 * MINUTE, MINUTE, "a minute")],
)
def test_one_reminder_comes_before_time_runs_out(club, patience, left, words):
    table = waiting_for_bo(club, patience=patience)
    ada = club.phone((table, 0))
    table.play(1, "order 2")
    club.wait(patience - left - 1)
    assert ada.titles == [TURN]
    for seconds in (1, 30, DAY):
        club.wait(seconds)
    assert ada.titles == [TURN, f"Ada, you have about {words} left to move"]
    assert ada.headers[1]["TTL"] == str(left)


def test_a_reminder_waits_while_the_player_looks_and_never_comes_too_late(club):
    table = waiting_for_bo(club, patience=HOUR)
    bo = club.phone((table, 1))
    club.wait(45 * MINUTE - 1)
    for _ in range(3):
        ok(table.send("POST", "/looking", 1))
        club.wait(30)
    assert bo.alerts == []
    club.wait(10)
    assert bo.titles == ["Bo, you have about 13 minutes left to move"]

    late = club.phone((table, 1))
    club.wait(HOUR)
    assert late.alerts == []


def test_a_rematch_is_told_to_the_devices_that_have_not_gone_to_it(club):
    table = Table.hosting(club.http, Game.from_dict(saves()["over"]))
    ada, bo = club.phone((table, 0)), club.phone((table, 1))
    rematch = Table(club.http, ok(table.send("POST", "/rematch", 1))["id"], table.tokens)
    assert bo.follow(club.http, (table, 1), (rematch, 1)) == 1
    club.wait(MINUTE)
    assert (ada.titles, bo.alerts) == (["A rematch has begun."], [])


def test_a_seat_that_is_forgotten_or_taken_by_another_tells_the_old_device_nothing(club):
    table = Table.new(club.http, ADA, OPEN, OPEN)
    table.tokens[1] = ok(table.send("POST", "/seats", None, BO))["token"]
    ada, bo = club.phone((table, 0)), club.phone((table, 1))
    assert ada.follow(club.http) == 0
    ok(table.send("DELETE", "/seats/1", "host"))
    for newcomer in (CY, BO):
        ok(table.send("POST", "/seats", None, newcomer))
    club.wait(MINUTE)
    assert (ada.tries, bo.tries, bo.follow(club.http, (table, 1))) == (0, 0, 0)
