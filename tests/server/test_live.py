import json
from contextlib import ExitStack

import pytest
from sqlalchemy import text
from starlette.websockets import WebSocketDisconnect

from alchemists import cli
from alchemists.server.settings import Limits
from tests.server.tables import ADA, BO, OPEN, Table, ok, refusal, until
from tests.serving import site


def closed_with(socket):
    code = socket.receive_json()["error"]["code"]
    return socket.receive()["code"], code


@pytest.mark.parametrize("greeting", [lambda token: json.dumps({"token": token}), str, json.dumps])
def test_a_socket_gets_the_state_at_once_and_after_each_change(http, greeting):
    table = Table.new(http)
    with http.websocket_connect(f"{table.path}/live") as socket:
        socket.send_text(greeting(table.tokens[1]))
        assert socket.receive_json() == table.get(1)
        table.play(0)
        assert socket.receive_json() == table.get(1)
        socket.send_text("ping")
        assert socket.receive_json() == table.get(1)


def test_a_socket_without_a_token_watches(http):
    table = Table.new(http)
    with http.websocket_connect(f"{table.path}/live") as socket:
        socket.send_json({"token": None})
        assert socket.receive_json() == table.get()


@pytest.mark.parametrize("greeting", ['{"token": "wrong"}', '{"tokn": "x"}', "{", '{"token": 1}'])
def test_a_wrong_greeting_is_never_a_spectator(http, greeting):
    with http.websocket_connect(f"{Table.new(http).path}/live") as socket:
        socket.send_text(greeting)
        assert closed_with(socket) == (4401, "unknown_token")


def test_a_freed_seats_socket_is_closed(http):
    table = Table.new(http, ADA, BO, OPEN)
    with http.websocket_connect(f"{table.path}/live") as socket:
        socket.send_text(table.tokens[1])
        assert socket.receive_json()["seat"] == 1
        ok(table.send("DELETE", "/seats/1", "host"))
        assert closed_with(socket) == (4401, "unknown_token")


def test_another_sites_page_cannot_open_a_socket(sqlite_url):
    with site(sqlite_url, public_url="https://games.example.org/") as http:
        path = f"{Table.new(http).path}/live"
        for origin in ("http://testserver", "https://games.example.org"):
            with http.websocket_connect(path, headers={"Origin": origin}) as socket:
                socket.send_json({})
                assert "view" in socket.receive_json()
        for origin in ("https://games.example.org.example.com", "http://testserver:81", "null", ""):
            with pytest.raises(WebSocketDisconnect), http.websocket_connect(path, headers={"Origin": origin}):
                pass


def test_sockets_are_limited_and_silent_ones_are_dropped(sqlite_url):
    with site(sqlite_url, limits=Limits(sockets_per_address=1, silent_seconds=1)) as http:
        path = f"{Table.new(http).path}/live"
        with http.websocket_connect(path) as silent:
            assert closed_with(silent) == (4408, "body_too_slow")
        with http.websocket_connect(path) as first:
            first.send_json({})
            assert "view" in first.receive_json()
            with http.websocket_connect(path) as second:
                assert closed_with(second) == (4429, "too_many_requests")


def test_postgresql_tells_other_processes_at_once(cluster, monkeypatch):
    monkeypatch.setattr("alchemists.server.following.ROUND_SECONDS", 3600)
    url = cluster.new_database()
    with site(url) as here, site(url) as there:
        listening = text(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND query LIKE 'LISTEN%' AND state = 'idle'"
        )
        until(lambda: here.app.state.site.database.run(False, lambda c: c.scalar(listening)) >= 2)
        table = Table.new(here)
        with there.websocket_connect(f"{table.path}/live") as socket:
            socket.send_json({"token": table.tokens[1], "marks": True})
            for _ in ("state", "marks"):
                socket.receive_json()
            table.play(0)
            assert socket.receive_json() == table.get(1)
            saved = ok(table.send("PATCH", "/marks", 1, {"notes": [{"new": "a"}]}))
            assert socket.receive_json() == saved


def following(http, table, stack, **greeting):
    socket = stack.enter_context(http.websocket_connect(f"{table.path}/live"))
    socket.send_json(greeting)
    assert "view" in socket.receive_json()
    if greeting.get("marks") and greeting.get("token") in table.tokens:
        assert socket.receive_json() == {"marks": {}, "notes": ""}
    return socket


def test_marks_reach_only_the_seats_own_sockets_that_ask_for_them(http):
    table = Table.new(http)
    with ExitStack() as stack:
        own = following(http, table, stack, token=table.tokens[0], marks=True)
        others = [
            following(http, table, stack, token=table.tokens[0]),
            following(http, table, stack, token=table.tokens[1], marks=True),
            following(http, table, stack, marks=True),
        ]
        for method, body in ("PATCH", {"marks": {"toad": {"+++": "out"}}}), ("PUT", {"notes": "mine"}):
            saved = ok(table.send(method, "/marks", 0, body))
            assert own.receive_json() == saved
        step = table.play(0)["step"]
        assert [socket.receive_json().get("step") for socket in (own, *others)] == [step] * 4


def test_marks_reach_a_socket_of_another_process(database, monkeypatch):
    monkeypatch.setattr("alchemists.server.following.ROUND_SECONDS", 0.05)
    with site(database) as here, site(database) as there, ExitStack() as stack:
        table = Table.new(here)
        socket = following(there, table, stack, token=table.tokens[0], marks=True)
        for kind in ("out", "sure", None):
            saved = ok(table.send("PATCH", "/marks", 0, {"marks": {"toad": {"+++": kind}}}))
            assert socket.receive_json() == saved


def test_a_new_link_shuts_the_old_one_out_and_is_announced(database, capsys, monkeypatch):
    monkeypatch.setattr("alchemists.server.following.ROUND_SECONDS", 0.05)
    with site(database) as http:
        table = Table.new(http)
        with http.websocket_connect(f"{table.path}/live") as socket:
            socket.send_text(table.tokens[1])
            before = socket.receive_json()
            command = ["seat-link", "--database", database, f"https://club.example/table/?id={table.id}"]
            assert [cli.run([*command, who]) for who in ("Eve", "bo")] == [2, 0]
            assert closed_with(socket) == (4401, "unknown_token")
        assert refusal(table.send("GET", "", 1)) == (401, "unknown_token")
        page, table.tokens[1] = capsys.readouterr().out.strip().split("#seat=")
        assert page == f"https://club.example/table/?id={table.id}"
        assert table.get(1)["view"] == before["view"]
        assert table.events() == [{"step": 1, "type": "link_reissued", "seat": 1}]
