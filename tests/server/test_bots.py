import pytest

from alchemists.server import bot_runner
from alchemists.server.settings import Limits
from alchemists.tables import stored
from tests.server.tables import ADA, BO, BOT, Table, ok, refusal, until
from tests.serving import site

OWN = {name: f"tests.server.unruly:{name}" for name in ("Last", "Raises", "Cheats", "Exits", "Hangs")}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}", own_bots=OWN) as client:
        yield client


def first_move(table):
    until(lambda: 1 not in table.get()["view"]["to_act"])
    return [event["type"] for event in table.events()]


def test_the_hosts_own_bot_is_seated_by_its_name_and_never_by_its_module(client):
    assert "Last" in ok(client.get("/api/options"))["bots"]
    assert first_move(Table.new(client, ADA, {"bot": "Last"})) == ["sealed_choice"]
    assert refusal(client.post("/api/tables", json={"seats": [ADA, {"bot": OWN["Last"]}]})) == (
        422,
        "unknown_bot",
    )


@pytest.mark.parametrize("bot", ["Raises", "Cheats", "Exits"])
def test_a_failing_bot_gets_a_simple_move_and_spares_the_others(client, bot, caplog):
    failing, other = Table.new(client, ADA, {"bot": bot}), Table.new(client, ADA, BOT)
    assert first_move(failing) == ["bot_failed", "sealed_choice"]
    assert first_move(other) == ["sealed_choice"]
    assert bot in caplog.text
    assert "my cards" not in caplog.text


def test_a_hung_bot_is_ended(sqlite_url):
    with site(sqlite_url, own_bots=OWN, limits=Limits(bot_seconds=1)) as http:
        assert first_move(Table.new(http, ADA, {"bot": "Hangs"})) == ["bot_failed", "sealed_choice"]


def test_tables_that_overflow_the_queue_are_found_later(database, monkeypatch):
    monkeypatch.setattr(bot_runner, "LEASE_SECONDS", 0.1)
    monkeypatch.setattr(bot_runner, "SWEEP_SECONDS", 0.05)
    with site(database, limits=Limits(bots_waiting=1), bot_workers=1) as http:
        tables = [Table.new(http, ADA, BOT) for _ in range(4)]
        assert [first_move(table) for table in tables] == [["sealed_choice"]] * 4


def test_a_table_left_to_bots_waits_out_its_pause_and_holds_up_no_other(sqlite_url, monkeypatch):
    monkeypatch.setattr(bot_runner, "SWEEP_SECONDS", 0.05)

    def left_to_bots(pause):
        monkeypatch.setattr(stored, "PAUSE_SECONDS", pause)
        table = Table.new(http, ADA, BO)
        ok(table.send("PUT", "/seats/0/bot", 0, BOT))
        until(lambda: table.get()["view"]["to_act"] == [1])
        return table, ok(table.send("PUT", "/seats/1/bot", 1, BOT))["step"]

    with site(sqlite_url, bot_workers=1) as http:
        paused, step = left_to_bots(3600)
        going, start = left_to_bots(0.01)
        until(lambda: going.get()["step"] > start + 2)
        assert paused.get()["step"] == step
