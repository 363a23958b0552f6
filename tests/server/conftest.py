from unittest import mock

import pytest
from hypothesis import settings

from alchemists.game.chance import new_key
from tests import postgres
from tests.serving import site

KINDS = ["sqlite", "postgresql"]

settings.register_profile("long", max_examples=3_000)


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL's programs are not installed")
    with postgres.Cluster() as cluster:
        yield cluster


def _empty_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture(params=KINDS)
def database(request, tmp_path_factory):
    """The URL of an empty database, of each kind."""
    return _empty_database(request, tmp_path_factory)


@pytest.fixture(scope="module", params=KINDS)
def http(request, tmp_path_factory):
    """A site on each kind of database, which one file's tests share."""
    with site(_empty_database(request, tmp_path_factory)) as client:
        yield client


@pytest.fixture(autouse=True, scope="module")
def same_deal():
    """No route takes a seed, so tests in this process fix it underneath."""

    def fixed(seed, *purpose):
        return new_key(3 if seed is None else seed, *purpose)

    with mock.patch("alchemists.game.game.new_key", fixed):
        yield
