import asyncio
import itertools
from types import SimpleNamespace

import pytest

from alchemists.server import gathering


@pytest.mark.parametrize(
    ("tables", "seconds_apart", "waiting"),
    [("aaaaabbbbb", 0.001, 0), ("abcdefghij", 1, 0), ("abcdefghij", 0.001, 3)],
)
def test_requests_wait_for_each_other_only_while_many_tables_are_busy(
    monkeypatch, tables, seconds_apart, waiting
):
    clock = itertools.count(step=seconds_apart)
    monkeypatch.setattr(gathering, "time", SimpleNamespace(monotonic=lambda: next(clock)))

    async def arrive():
        join = gathering.Gathering().join
        requests = [asyncio.create_task(join(table)) for table in tables]
        await asyncio.sleep(0)
        assert sum(not request.done() for request in requests) == waiting
        await asyncio.gather(*requests)

    asyncio.run(arrive())
