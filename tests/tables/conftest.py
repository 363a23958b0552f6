from contextlib import closing

import pytest

from alchemists.server.storage.database import Database
from alchemists.server.storage.tables import SqlStore
from alchemists.tables.memory import MemoryStore


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store(request, empty_database):
    """Every store, empty."""
    if request.param == "memory":
        yield MemoryStore()
    else:
        with closing(Database(empty_database(request.param))) as database:
            yield SqlStore(database)
