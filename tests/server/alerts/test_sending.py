"""Alerts on their way: keys, push services that fail, restarts and several processes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from alchemists.server.alerts import courier, sweeping
from alchemists.server.alerts.news import DAY, HOUR
from alchemists.server.storage.alerts import MOST_DEVICES
from alchemists.server.storage.backup import back_up, restore
from tests.server.push_service import PushService, decrypt, to_bytes
from tests.server.tables import ADA, BO, OPEN, Table, ok, refusal, until
from tests.serving import Server

on_each_database = pytest.mark.parametrize("club", ["sqlite", "postgresql"], indirect=True)


def due_alerts(club, count=1):
    """Ada's phones, once her turn has come."""
    table = Table.new(club.http, ADA, OPEN)
    phones = []
    for _ in range(count):
        phones.append(club.phone((table, 0)))
        club.now += 1
    ok(table.send("POST", "/seats", None, BO))
    club.now += 10
    return table, *phones


def try_out(http, target):
    return http.post("/api/alerts/test", json=target)


def test_our_push_service_reads_the_example_of_the_standard():
    number = int.from_bytes(to_bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    message = to_bytes(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
        "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    key, auth = ec.derive_private_key(number, ec.SECP256R1()), to_bytes("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(message, key, auth) == b"When I grow up, I want to be a watermelon"


def test_a_test_message_arrives_or_says_why_not(club, monkeypatch):
    phone = club.phone(language="pl")
    ok(try_out(club.http, phone.target))
    assert phone.titles == ["Powiadomienia działają"]
    for status, code in {410: "subscription_gone", 500: "push_refused"}.items():
        phone.answer = status, {}
        assert refusal(try_out(club.http, phone.target)) == (409, code)
    assert refusal(try_out(club.http, phone.target | {"p256dh": "B" * 87})) == (422, "bad_subscription")
    phone.answering.clear()
    monkeypatch.setattr(courier, "ANSWER_SECONDS", 0.05)
    assert refusal(try_out(club.http, phone.target)) == (409, "push_silent")


def test_nothing_goes_to_an_unlisted_host_or_after_a_redirect(club):
    with PushService() as other:
        stranger = other.subscribe(club.http)
        assert refusal(try_out(club.http, stranger.target)) == (422, "push_host_unlisted")
        wish = {"device": stranger.target, "tables": []}
        assert refusal(club.http.put("/api/alerts", json=wish)) == (422, "push_host_unlisted")
        _, phone = due_alerts(club)
        for status in (301, 302, 303, 307, 308):
            phone.answer = status, {"Location": stranger.target["endpoint"]}
            club.wait(HOUR)
        assert (phone.tries, other.paths) == (5, [])
    club.wait(HOUR, club.start(push_origins=()))
    assert phone.tries == 5


@on_each_database
@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped_at_all_its_tables(club, status):
    (table, phone), later = due_alerts(club), Table.new(club.http, ADA, OPEN)
    phone.follow(club.http, (table, 0), (later, 0))
    phone.answer = status, {}
    club.wait(0)
    ok(later.send("POST", "/seats", None, BO))
    club.wait(DAY)
    assert phone.tries == 1


def test_a_failing_service_is_asked_ever_less_often_and_the_alert_is_kept(club, caplog):
    _, phone = due_alerts(club)
    tries = []
    for status, seconds in [(503, 0), (503, 29), (429, 1), (201, 599), (201, 1), (201, DAY)]:
        phone.answer = status, {"Retry-After": "600"} if status == 429 else {}
        club.wait(seconds)
        tries.append(phone.tries)
    assert (tries, len(phone.alerts)) == ([1, 1, 2, 2, 3, 3], 1)
    assert caplog.messages == ["The push service 127.0.0.1 answers 503. Alerts wait."]


def test_a_service_that_never_recovers_is_given_up(club, monkeypatch):
    monkeypatch.setattr(sweeping, "MOST_FAILURES", 3)
    _, phone = due_alerts(club)
    phone.answer = 403, {}
    for _ in range(5):
        club.wait(HOUR)
    assert phone.tries == 3


def test_a_service_that_hangs_holds_up_no_move_and_no_other_alert(club):
    table, stuck, other = due_alerts(club, 2)
    stuck.answering.clear()
    club.begin_sweep()
    until(lambda: stuck.tries and other.alerts)
    assert table.play(0)["decision"] is None
    assert stuck.alerts == []
    assert club.http.app.state.site.alerter.at_work


def test_a_seat_keeps_only_its_newest_devices(club):
    _, *phones = due_alerts(club, MOST_DEVICES + 1)
    club.wait(0)
    assert [phone.tries for phone in phones] == [0, *[1] * MOST_DEVICES]


@on_each_database
def test_a_second_process_sends_only_what_the_first_died_holding(club):
    second = club.start()
    _, phone = due_alerts(club)
    phone.answering.clear()
    club.begin_sweep()
    until(lambda: phone.tries)
    club.wait(sweeping.LEASE_SECONDS - 1, second)
    assert phone.tries == 1

    for task in list(club.http.app.state.site.alerter.at_work):
        club.http.portal.call(task.cancel)
    phone.answering.set()
    club.wait(1, second)
    club.wait(DAY)
    club.wait(DAY, second)
    assert phone.tries == 2
    assert len({alert["id"] for alert in phone.alerts}) == 1


@on_each_database
def test_the_key_and_what_is_still_to_be_told_survive_a_backup(club, tmp_path):
    _, told = due_alerts(club)
    club.wait(0)
    _, untold = due_alerts(club)
    back_up(club.database, tmp_path / "backup")
    restore(url := f"sqlite:///{tmp_path / 'restored.db'}", tmp_path / "backup")
    club.wait(HOUR, club.start(url))
    assert (len(told.alerts), len(untold.alerts)) == (1, 1)


def test_the_real_command_sends_what_a_killed_one_left(service, tmp_path):
    database, listed = f"sqlite:///{tmp_path / 'site.db'}", ("--push-host", service.origin)
    with Server(database, *listed, "--limit", "alert_delay_seconds=3600") as first:
        table, phone = Table.new(first.http, ADA, OPEN), service.subscribe(first.http)
        phone.follow(first.http, (table, 0))
        ok(table.send("POST", "/seats", None, BO))
        first.kill()
    with Server(database, *listed, "--limit", "alert_delay_seconds=1"):
        until(lambda: phone.alerts)
    assert phone.titles == ["Ada, it’s your turn"]


@on_each_database
def test_two_processes_that_sweep_at_once_send_each_alert_once(club):
    sites = [club.http, club.start()]
    phones = [phone for _ in range(2) for phone in due_alerts(club, MOST_DEVICES)[1:]]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda http: club.wait(0, http), sites))
    club.wait(HOUR)
    assert [phone.tries for phone in phones] == [1] * len(phones)
