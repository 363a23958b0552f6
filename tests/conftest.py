import os
from unittest import mock

import pytest

from alchemists.game.chance import new_key
from tests import postgres


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def client(sqlite_url):
    from tests.serving import site

    with site(sqlite_url) as client:
        yield client


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL's programs are not installed")
    with postgres.Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def empty_database(request, tmp_path_factory):
    """Makes one of a kind, and gives its URL."""

    def make(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}"
        return request.getfixturevalue("cluster").new_database()

    return make


@pytest.fixture(scope="module")
def same_deal():
    """No route takes a seed, so tests in this process fix it underneath."""

    def fixed(seed, *purpose):
        return new_key(3 if seed is None else seed, *purpose)

    with mock.patch("alchemists.game.game.new_key", fixed):
        yield


def _refuse_skip(report):
    """With NO_SKIPS set, as in CI, a missing program must not pass for a passing test."""
    if report.skipped and os.environ.get("NO_SKIPS") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Not allowed with NO_SKIPS: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))
