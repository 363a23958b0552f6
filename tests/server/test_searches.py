"""Hints and reviews keep within their limits, and out of the bots' way."""

import asyncio
from contextlib import closing

import pytest

from alchemists.refusals import TooMany
from alchemists.server import bot_runner
from alchemists.server.searches import Searches
from alchemists.server.settings import Limits, Settings
from alchemists.server.storage.forgetting import forget_before
from alchemists.tables.analyst import Analyst
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.store import AnalysisRow
from tests.server.stored import FOLDER
from tests.server.tables import Table, ok, refusal
from tests.serving import site

FILE = (FOLDER / "game-2.alchemists").read_bytes()


@pytest.mark.parametrize(
    ("limit", "code"), [("reviews_per_hour", "too_many_requests"), ("reviews_at_once", "reviews_busy")]
)
def test_only_new_reviews_count_against_a_limit(sqlite_url, monkeypatch, limit, code):
    monkeypatch.setattr(Analyst, "_tried", lambda *_: asyncio.Event().wait())
    with site(sqlite_url, limits=Limits(**{limit: 1})) as http:
        first, again, other = (http.post(f"/api/analysis?seat={seat}", content=FILE) for seat in (0, 0, 1))
        assert ok(first) == ok(again)
        assert refusal(other) == (429, code)


def test_an_address_has_an_allowance_of_hints(sqlite_url):
    with site(sqlite_url, limits=Limits(hints_per_minute=1)) as http:
        table = Table.new(http)
        assert [table.send("POST", "/hint", 0).status_code for _ in range(2)] == [403, 429]


def test_the_review_of_a_file_is_forgotten_and_that_of_a_table_stays(sqlite_url):
    with site(sqlite_url) as http:
        running, ids = http.app.state.site, ("file-0-0", "table-0")
        for each in ids:
            http.portal.call(running.hall.store.save_analysis, each, AnalysisRow(1.0, 2, b""))
        http.portal.call(running.database.write, forget_before, 2.0)
        assert [bool(http.portal.call(running.hall.store.analysis, each)) for each in ids] == [False, True]


@pytest.mark.anyio
async def test_a_full_queue_of_searches_refuses_at_once():
    with closing(Searches(30, most_waiting=1)) as searches:
        searches.may_start = asyncio.Event().wait
        waiting = [asyncio.create_task(searches.run(int)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await searches.run(int)
        for task in waiting:
            task.cancel()


@pytest.mark.anyio
async def test_a_review_yields_to_bots_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(bot_runner.os, "cpu_count", lambda: 2)
    bots = bot_runner.BotRunner(Hall(MemoryStore()), Settings(""))

    async def must_wait():
        asking = asyncio.create_task(bots.until_a_core_is_spare())
        await asyncio.sleep(0)
        return asking.cancel()

    assert not await must_wait()
    bots._take("a table", unwatched=False)
    assert await must_wait()
    monkeypatch.setattr(bot_runner, "YIELD_SECONDS", 0)
    assert not await must_wait()
