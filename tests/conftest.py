import pytest


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def client(sqlite_url):
    from tests.serving import site

    with site(sqlite_url) as client:
        yield client
