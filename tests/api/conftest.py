import pytest

from tests.direct import direct
from tests.serving import site


@pytest.fixture(scope="module", params=["direct", "sqlite", "postgresql"])
def http(request, empty_database, same_deal):
    """The plain dispatch, and a site on each kind of database. One file's tests share it."""
    with direct() if request.param == "direct" else site(empty_database(request.param)) as client:
        yield client
