from tests.server.conftest import cluster, http, same_deal  # noqa: F401
