import asyncio
import json
import subprocess
import sys

import pytest

from alchemists.api.dispatch import dispatch
from alchemists.api.services import Services
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from tests.server.tables import refusal

WITHOUT_A_SERVER = """
import asyncio, json, sys, threading

from alchemists.api.dispatch import dispatch
from alchemists.api.services import Services
from alchemists.tables.bot_turns import take_due_turn
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.thinking import Mind

services, mind = Services(Hall(MemoryStore()), ["adept"]), Mind()

async def call(method, path, token=None, body=None):
    reply = await dispatch(services, method, path, "", token, json.dumps(body).encode())
    assert reply.status < 300, reply
    while await take_due_turn(services.hall, mind.think):
        pass
    return json.loads(reply.body)

async def play():
    made = await call("POST", "/api/tables", body={"seats": [{"name": "Ada"}, {"bot": "adept"}]})
    table, token = f"/api/tables/{made['id']}", made["tokens"][0]
    while not (state := await call("GET", table, token))["view"]["is_over"]:
        move = {"decision": state["decision"], "move": state["view"]["moves"][-1]}
        await call("POST", f"{table}/moves", token, move)
    await call("POST", f"{table}/help", token, {})
    await call("GET", f"{table}/review")
    events = {event["type"] for event in (await call("GET", f"{table}/events"))["events"]}
    print(json.dumps([sorted(events), threading.active_count(), sorted(sys.modules)]))

asyncio.run(play())
"""


def test_a_game_against_a_bot_loads_no_web_framework_or_database_and_starts_no_thread():
    printed = subprocess.run([sys.executable, "-c", WITHOUT_A_SERVER], stdout=subprocess.PIPE, check=True)
    events, threads, modules = json.loads(printed.stdout)
    assert ("game_ended" in events, "bot_failed" in events, threads) == (True, False, 1)
    unwanted = {
        "fastapi",
        "starlette",
        "pydantic",
        "pydantic_core",
        "sqlalchemy",
        "sqlite3",
        "multiprocessing",
    }
    assert unwanted & set(modules) == set()
    assert "alchemists.server" not in modules


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("GET", "/api/nothing", b"", (404, "no_such_page")),
        ("GET", "/api/tables/a%2Fb/steps", b"", (404, "no_such_page")),
        ("PUT", "/api/figures", b"", (405, "wrong_method")),
        ("POST", "/api/tables", b" " * 70_000, (413, "body_too_large")),
        ("POST", "/api/notebook/read", b"?" * 70_000, (422, None)),
    ],
    ids=range(5),
)
def test_addresses_and_sizes_are_refused_alike(http, method, path, body, expected):
    status, code = refusal(http.request(method, path, content=body))
    assert (status, expected[1] and code) == expected


def test_a_refusal_is_in_the_askers_language_with_its_headers(http):
    reply = http.get("/api/tables/x", headers={"Accept-Language": "pl", "Authorization": "Basic x"})
    assert refusal(reply) == (401, "unknown_token")
    assert reply.headers["www-authenticate"] == "Bearer"
    assert reply.json() != http.get("/api/tables/x", headers={"Authorization": "Basic x"}).json()


def test_a_fault_is_a_500_that_quotes_nothing(caplog):
    class Faulty(MemoryStore):
        async def latest(self, table_id, known=None):
            raise KeyError(table_id)

    reply = asyncio.run(dispatch(Services(Hall(Faulty()), []), "GET", "/api/tables/" + "z" * 20))
    assert (reply.status, json.loads(reply.body)["error"]["code"]) == (500, "server_fault")
    assert "KeyError" in caplog.text
    assert "z" * 20 not in caplog.text + reply.body.decode()
