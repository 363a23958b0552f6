import os

import pytest


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def client(sqlite_url):
    from tests.serving import site

    with site(sqlite_url) as client:
        yield client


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
