"""The real command, in processes of its own."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from websockets.sync.client import connect

from alchemists import cli
from alchemists.server.storage.database import Database
from tests.server.crowd import Crowd
from tests.server.tables import ADA, BO, Table, ok, until
from tests.serving import Server

OWN_BOT = "tests.server.unruly:Last"


def test_nothing_acknowledged_is_lost_when_the_server_is_killed(sqlite_url):
    crowd = None
    for moves in (17, 30):
        with Server(sqlite_url) as server:
            crowd = crowd or Crowd(server.http, tables=8)
            crowd.retry(server.http)
            enough = len(crowd.acknowledged) + moves
            crowd.play_until_it_dies(
                server.http,
                lambda: (until(lambda: len(crowd.acknowledged) > enough), server.kill()),  # noqa: B023
            )
    with closing(Database(sqlite_url)) as database, Server(sqlite_url) as server:
        assert crowd.lost(database) == []
        crowd.all_go_on(server.http)


def test_two_processes_race_on_one_seat_and_one_dies(cluster):
    url = cluster.new_database()
    with ThreadPoolExecutor(2) as pool:
        # Started together, so that they race for the migrations too.
        first, second = pool.map(Server, [url, url])
        with first, second, closing(Database(url)) as database:
            table = Table.new(first.http)
            with connect(f"ws://127.0.0.1:{second.port}{table.path}/live", proxy=None) as live:
                live.send("{}")
                for _ in range(12):
                    state = table.turn()
                    moves = state["view"]["moves"][0], state["view"]["moves"][-1]
                    sides = table, table.through(second.http)
                    race = [
                        pool.submit(side.answer, state["seat"], state["decision"], move)
                        for side, move in zip(sides, moves, strict=True)
                    ]
                    statuses = sorted(runner.result().status_code for runner in race)
                    assert statuses == [200, 200 if moves[0] == moves[1] else 409]
                    assert sides[0].get() == sides[1].get()
                last = table.get()["step"]
                until(lambda: json.loads(live.recv(60))["step"] == last)

            crowd = Crowd(first.http, tables=8)
            crowd.play_until_it_dies(
                first.http, lambda: (until(lambda: crowd.acknowledged[20:]), first.kill())
            )
            crowd.retry(second.http)
            assert crowd.lost(database) == []
            crowd.all_go_on(second.http)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strict")
    limits = ["silent_seconds=1", "body_seconds=1", "connections_per_address=8", "tables_per_hour=2"]
    flags = ["--public-url", "https://games.example.org", "--bot", OWN_BOT, "--trust-proxy", "127.0.0.1"]
    with (
        (folder / "log").open("wb") as log,
        Server(
            f"sqlite:///{folder / 'site.db'}", *flags, *(f"--limit={n}" for n in limits), log=log
        ) as server,
    ):
        server.log = folder / "log"
        yield server


def everything_from(server, sent):
    """All that comes back before the server hangs up."""
    answer = b""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as peer, suppress(ConnectionError):
        peer.sendall(sent)
        while chunk := peer.recv(65536):
            answer += chunk
    return answer


def test_the_public_address_is_printed_with_its_code(strict):
    assert "https://games.example.org/" in strict.process.stdout.readline()
    assert "█" in strict.process.stdout.readline()
    told = {"reach": "public", "url": "https://games.example.org/", "switchable": False}
    assert ok(strict.http.get("/api/site")) == told
    assert "Last" in ok(strict.http.get("/api/options"))["bots"]


def test_silent_and_slow_clients_are_dropped(strict):
    head = b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    stalls = [b"", head, head + b"Content-Length: 9\r\n\r\n{", head + b"Cookie: " + b"x" * 40_000]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda sent: everything_from(strict, sent)[9:12], stalls))
    assert answers == [b"", b"", b"408", b"413"]


def test_one_address_cannot_hold_every_connection(strict):
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda sent: everything_from(strict, sent)[9:12], [b""] * 16))
    assert b"429" in answers
    assert strict.http.get("/api/health").is_success


def test_forwarded_addresses_count_only_from_a_trusted_proxy(strict, sqlite_url):
    def statuses(server, *addresses):
        forwarded = [{"X-Forwarded-For": f"203.0.113.{address}"} for address in addresses]
        return [
            server.http.post("/api/tables", json={"seats": [ADA, BO]}, headers=h).status_code
            for h in forwarded
        ]

    assert statuses(strict, 1, 1, 1, 2) == [201, 201, 429, 201]
    with Server(sqlite_url, "--limit", "tables_per_hour=2") as trusting_nobody:
        assert statuses(trusting_nobody, 1, 2, 3) == [201, 201, 429]


def test_the_log_holds_no_token_and_no_table(strict):
    table = Table.new(strict.http)
    table.play(0)
    strict.http.get(f"{table.path}/nothing?token={table.tokens[0]}")
    with connect(f"ws://127.0.0.1:{strict.port}{table.path}/live", proxy=None) as live:
        live.send(table.tokens[1])
        live.recv(60)
    everything_from(strict, f"GET {table.path} NONSENSE {table.tokens[1]}\r\n\r\n".encode())
    log = strict.log.read_text(encoding="utf-8")
    assert "Invalid HTTP request" in log
    assert "Traceback" not in log
    assert not any(secret in log for secret in (table.id, *table.tokens))


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--port", "{busy}"], "is in use"),
        (["--database", "sqlite:///{file}/site.db"], "Cannot keep games in"),
        (["--database", "sqlite:///{file}"], "not a database"),
        (["--database", "mysql://127.0.0.1/games"], "sqlite:///FILE"),
        (["--database", "postgresql://me:hunter2@127.0.0.1:{closed}/games"], "me:***@"),
        (["--public-url", "http://localhost:8000"], "No other device"),
        (["--public-url", "games.example.org"], "not a site’s address"),
        (["--bot", "no_such_module:Bot"], "no_such_module"),
        (["--limit", "sockets=0"], "not a limit"),
        (["--trust-proxy", "*"], "not an IP address"),
    ],
)
def test_a_server_that_cannot_start_says_why_in_one_line(sqlite_url, tmp_path, capsys, flags, says):
    file = tmp_path / "notes"
    file.write_text("mine " * 99, encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        places = {"file": file, "busy": busy.getsockname()[1], "closed": closed.getsockname()[1]}
        usual = ["serve", "--no-browser", "--port", "0", "--database", sqlite_url]
        assert cli.run([*usual, *(flag.format(**places) for flag in flags)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
    assert file.read_text(encoding="utf-8") == "mine " * 99
