"""Two hosts over one storage are two tabs."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from alchemists.pocket import host as hosting
from alchemists.refusals import Unavailable, Unstored
from tests.pocket.memory import MemoryValues
from tests.pocket.tabs import Tab, ponder_here

pytestmark = pytest.mark.anyio


@pytest.fixture
async def start():
    tasks = []
    yield lambda work: tasks.append(asyncio.create_task(work))
    for task in tasks:
        task.cancel()


async def test_a_tab_hears_of_anothers_moves_and_marks(start):
    values = MemoryValues()
    one, other = Tab(values), Tab(values)
    table, token = await one.new({"name": "Bo"})
    start(other.follow(table, token))
    await other.hears(lambda message: "marks" in message)
    moved = await one.keep(table, token)
    await one.ask("PATCH", f"/api/tables/{table}/marks", token, marks={"toad": {"+++": "out"}})
    await other.host.catch_up()
    assert (await other.hears(lambda message: "step" in message))["view"] == moved["view"]
    assert (await other.hears(lambda message: "marks" in message))["marks"] == {"toad": {"+++": "out"}}
    assert other.expected == []


async def test_a_follower_is_refused_in_the_sockets_words():
    tab = Tab(MemoryValues())
    table, _ = await tab.new({"name": "Bo"})
    await tab.follow(table, "wrong")
    assert tab.told.get_nowait()["error"]["code"] == "unknown_token"


async def test_a_bot_whose_worker_fails_waits_and_loses_no_turn(start, monkeypatch):
    monkeypatch.setattr(hosting, "_AFTER_FAILURE_SECONDS", 0)
    failures = [Unavailable("server_busy")] * 3

    async def ponder(matter):
        if failures:
            raise failures.pop()
        return await ponder_here(matter)

    tab = Tab(MemoryValues(), ponder)
    table, token = await tab.new({"bot": "novice"})
    start(tab.follow(table, token))
    start(tab.host.run_bots())
    await tab.hears(lambda message: message.get("view", {}).get("to_act") == [0])
    events = (await tab.ask("GET", f"/api/tables/{table}/events", token))["events"]
    assert (failures, tab.expected) == ([], ["bots"])
    assert "bot_failed" not in [event["type"] for event in events]


async def test_a_hint_waits_while_a_bot_thinks(start):
    pondered, thinking, may_answer = [], asyncio.Event(), asyncio.Event()

    async def ponder(matter):
        pondered.append("hint" if callable(matter) else "bot")
        thinking.set()
        await may_answer.wait()
        return await ponder_here(matter)

    tab = Tab(MemoryValues(), ponder)
    table, token = await tab.new({"bot": "novice"})
    start(tab.host.run_bots())
    await thinking.wait()
    asking = asyncio.create_task(tab.ask("POST", f"/api/tables/{table}/hint", token))
    for _ in range(100):
        await asyncio.sleep(0)
    assert pondered == ["bot"]
    may_answer.set()
    assert (await asking)["moves"][0].startswith("keep")


async def test_a_stored_review_opens():
    stored = (Path(__file__).parent / "fixtures" / "review-2.bin").read_bytes()
    review = await Tab(MemoryValues({"analysis/a-0": stored})).ask("GET", "/api/analyses/a-0")
    assert (review["status"], len(review["analysis"]["costliest"])) == ("done", 3)


async def test_a_move_that_cannot_be_stored_is_not_played():
    async def full(*_):
        raise Unstored("storage_full")

    values = MemoryValues()
    tab = Tab(values)
    table, token = await tab.new({"name": "Bo"})
    values.write = full
    assert (await tab.keep(table, token))["error"]["code"] == "storage_full"
    assert (await tab.ask("GET", f"/api/tables/{table}", token))["view"]["to_act"] == [0, 1]
    del values.write
    assert (await tab.keep(table, token))["view"]["to_act"] == [1]


def test_tables_need_no_numpy():
    script = "import sys, alchemists.pocket.bridge; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
