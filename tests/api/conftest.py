import pytest

from tests.direct import direct
from tests.pocket.in_browser import in_browser
from tests.serving import site


@pytest.fixture(scope="session")
def pocket(tmp_path_factory):
    with in_browser(tmp_path_factory.mktemp("pocket")) as client:
        yield client


@pytest.fixture(scope="module", params=["direct", "sqlite", "postgresql", "pocket"])
def http(request, empty_database, same_deal):
    """The plain dispatch, a site on each kind of database, and a browser. One file's tests share it."""
    if request.param == "pocket":
        yield request.getfixturevalue("pocket")
        return
    with direct() if request.param == "direct" else site(empty_database(request.param)) as client:
        yield client
