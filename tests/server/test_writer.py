import asyncio
from types import SimpleNamespace

import pytest

from alchemists.server.storage import writer


@pytest.mark.parametrize(("tables", "last_batch"), [("aaaaaaaaaa", 1), ("abcdefghij", 2)])
def test_a_commit_waits_for_company_only_while_many_tables_move(monkeypatch, tables, last_batch):
    monkeypatch.setattr(writer, "time", SimpleNamespace(monotonic=lambda: 100.0))
    monkeypatch.setattr(writer, "_GATHER_SECONDS", 0.1)
    batches = []

    async def write(_, writes):
        batches.append(len(writes))
        return [True] * len(writes)

    async def play():
        commit = writer.Writer(SimpleNamespace(write=write), None).commit
        *earlier, first, second = (SimpleNamespace(table_id=table) for table in tables)
        await asyncio.gather(*map(commit, earlier))
        waiting = asyncio.create_task(commit(first))
        for _ in range(3):
            await asyncio.sleep(0)
        assert await commit(second)
        assert await waiting

    asyncio.run(play())
    assert batches[-1] == last_batch
