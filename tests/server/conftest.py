import pytest
from hypothesis import settings

from tests.serving import site

settings.register_profile("long", max_examples=3_000)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, empty_database):
    """The URL of an empty database, of each kind."""
    return empty_database(request.param)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def http(request, empty_database):
    """A site on each kind of database, which one file's tests share."""
    with site(empty_database(request.param)) as client:
        yield client


@pytest.fixture(autouse=True, scope="module")
def _dealt_alike(same_deal):
    pass
