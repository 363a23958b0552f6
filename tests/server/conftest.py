import pytest

from tests import postgres
from tests.serving import site


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL's programs are not installed")
    with postgres.Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, sqlite_url):
    """The URL of an empty database of each kind."""
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("cluster").new_database()


@pytest.fixture
def http(database):
    """A client of a site on each kind of database."""
    with site(database) as client:
        yield client
