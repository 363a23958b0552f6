from contextlib import closing

import pytest

from alchemists.pocket.store import KeyValueStore
from alchemists.server.storage.database import Database
from alchemists.server.storage.tables import SqlStore
from alchemists.tables.memory import MemoryStore
from tests.pocket.memory import MemoryValues


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["memory", "key-value", "sqlite", "postgresql"])
def store(request, empty_database):
    """Every store, empty."""
    if request.param == "memory":
        yield MemoryStore()
    elif request.param == "key-value":
        yield KeyValueStore(MemoryValues())
    else:
        with closing(Database(empty_database(request.param))) as database:
            yield SqlStore(database)
