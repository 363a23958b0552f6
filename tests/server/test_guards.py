import asyncio
import re
import threading
from socket import AF_INET
from types import SimpleNamespace

import pytest

from alchemists.refusals import TooMany
from alchemists.server import openapi, pages
from alchemists.server.addresses import whereabouts
from alchemists.server.rates import Allowance, address_of
from alchemists.server.settings import Limits, Settings
from alchemists.server.work import WorkQueue
from tests.server.tables import ADA, BO, Table, ok, refusal
from tests.serving import site

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}") as client:
        yield client


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b" " * 70_000, (413, "body_too_large")),
        (b"[" * 30_000, (422, "json_too_deep")),
        (b'{"seats":' * 33 + b"1" + b"}" * 33, (422, "json_too_deep")),
        (b'{"seats": "' + b'[\\"' * 99 + b'"}', (422, "bad_field")),
        (b'{"seats": [{"name": "\\ud800"}]}', (422, "unreadable_body")),
        (b'{"first": NaN}', (422, "unreadable_body")),
        (b'{"first": ' + b"9" * 9_000 + b"}", (422, "unreadable_body")),
        (b"[" + b"[]," * 10_001 + b"1]", (422, "json_too_long")),
        (b"[" + b'"",' * 10_001 + b"1]", (422, "json_too_long")),
        (b"\xff\xfe", (422, "unreadable_body")),
        (b"", (422, "unreadable_body")),
        (b"{}", (422, "missing_field")),
    ],
    ids=range(12),
)
def test_a_bad_body_gets_the_usual_shape(client, body, expected):
    assert refusal(client.post("/api/tables", content=body, headers=JSON)) == expected


def test_a_body_of_unknown_length_is_cut_off_too(client):
    assert client.post("/api/tables", content=iter([b" " * 70_000]), headers=JSON).status_code == 413


def test_a_body_with_no_type_is_not_read_as_json(client):
    assert refusal(client.post("/api/summaries", content=b'{"tables": []}')) == (422, "unreadable_body")


def test_replies_are_never_cached_and_a_replay_is_compressed(client):
    table = Table.new(client)
    assert table.send("GET", "").headers["cache-control"] == "no-store"
    table.finish()
    for accepted, expected in (("gzip", "gzip"), ("identity", None)):
        reply = client.get(f"{table.path}/replay", headers={"Accept-Encoding": accepted})
        assert reply.headers.get("content-encoding") == expected
        assert ok(reply)["frames"]


def test_errors_are_in_the_askers_language(client):
    assert refusal(client.get("/api/nothing")) == (404, "no_such_page")
    assert refusal(client.put("/api/health")) == (405, "wrong_method")
    reply = client.get("/api/tables/x", headers={"Accept-Language": "pl-PL,pl;q=0.9"})
    assert reply.json()["error"]["message"].startswith("Nie ma takiego stołu")


def test_pages_carry_a_strict_policy_and_stay_in_their_folder(sqlite_url, tmp_path, monkeypatch):
    (tmp_path / "static/table").mkdir(parents=True)
    (tmp_path / "static/table/index.html").write_text("<p>" * 999, encoding="utf-8")
    monkeypatch.setattr(pages, "FOLDER", tmp_path / "static")
    with site(sqlite_url) as http:
        headers = http.get("/table/?id=x").headers
        assert "default-src 'self'" in headers["content-security-policy"]
        # Compiling WebAssembly is the one thing that it allows, for the notebook's Python.
        assert "unsafe" not in headers["content-security-policy"].replace("'wasm-unsafe-eval'", "")
        assert (headers["referrer-policy"], headers["content-encoding"]) == ("no-referrer", "gzip")
        assert http.get("/table?id=x", follow_redirects=False).headers["location"] == "table/?id=x"
        for path in ("/%2e%2e/site.db", "/table/%00", "/" + "x" * 5000):
            assert refusal(http.get(path)) == (404, "no_such_page")


def test_an_address_has_an_allowance_of_tables_and_of_requests(sqlite_url):
    with site(sqlite_url, limits=Limits(tables_per_hour=2, requests_per_minute=5)) as http:
        made = [http.post("/api/tables", json={"seats": [ADA, BO]}) for _ in range(3)]
        assert [reply.status_code for reply in made] == [201, 201, 429]
        assert made[-1].headers["retry-after"]
        assert 429 in [http.get("/api/health").status_code for _ in range(6)]


def test_an_allowance_is_per_address_and_comes_back(monkeypatch):
    now, allowance = [0.0], Allowance(1, 60)
    monkeypatch.setattr("alchemists.server.rates.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    allowance.spend("a")
    allowance.spend("b")
    with pytest.raises(TooMany):
        allowance.spend("a")
    now[0] = 61
    allowance.spend("a")
    assert address_of({"client": ("2001:db8::1", 1)}) == address_of({"client": ("2001:db8::2", 1)})


def test_large_uploads_share_one_budget(sqlite_url):
    with site(sqlite_url, limits=Limits(upload_megabytes=1)) as http:
        assert refusal(http.post("/api/replay", content=bytes(2**20 + 1))) == (429, "server_busy")
        assert [http.post("/api/replay", content=bytes(900_000)).status_code for _ in range(3)] == [422] * 3


def test_a_full_queue_refuses_at_once():
    async def crowd():
        queue, gate = WorkQueue("test", most_waiting=2), threading.Event()
        jobs = [asyncio.create_task(queue.run(gate.wait)) for _ in range(3)]
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await queue.run(int)
        gate.set()
        await asyncio.gather(*jobs)
        assert await queue.run(int, "7") == 7
        queue.close()

    asyncio.run(crowd())


def test_a_fault_is_logged_without_what_it_quotes(client, monkeypatch, caplog):
    def fail(*_):
        raise KeyError(secret)

    table = Table.new(client)
    secret = table.tokens[0]
    monkeypatch.setattr("alchemists.api.access.state_for", fail)
    assert refusal(table.send("GET", "", 0)) == (500, "server_fault")
    assert "KeyError" in caplog.text
    assert secret not in caplog.text


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ("loopback", None)),
        ({"host": "localhost"}, ("loopback", None)),
        ({"host": "0.0.0.0"}, ("lan", "http://10.0.1.5:8000/")),
        ({"host": "fd00::5"}, ("lan", "http://[fd00::5]:8000/")),
        ({"public_url": "http://laptop.local:8000/"}, ("lan", "http://laptop.local:8000/")),
        ({"public_url": "https://games.example.org/"}, ("public", "https://games.example.org/")),
    ],
)
def test_shared_links_never_hold_an_address_of_this_computer_alone(monkeypatch, settings, expected):
    adapters = {
        "lo": "127.0.0.1",
        "vEthernet (WSL)": "192.168.80.1",
        "eth0": "192.168.0.9",
        "Wi-Fi": "10.0.1.5",
    }
    addresses = {name: [SimpleNamespace(family=AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in adapters}
    )
    found = whereabouts(Settings("", **settings))
    assert (found.reach, found.url) == expected


def test_every_schema_has_one_meaning_and_exists(client):
    reply = client.get("/openapi.json")
    assert set(re.findall(r'#/components/schemas/([^"]+)', reply.text)) <= set(
        ok(reply)["components"]["schemas"]
    )
    meanings = {}
    for schemas in openapi.schema_sets():
        for name, schema in schemas.items():
            assert meanings.setdefault(name, schema) == schema, f"two classes are called {name}"
