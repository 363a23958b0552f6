"""Requests made up from the API's own description never meet a fault of ours."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from alchemists import Game
from alchemists.server.openapi import description
from tests.game.saved import saves
from tests.server.tables import ADA, OPEN, Table, bearer
from tests.serving import site

API = schemathesis.openapi.from_dict(description())
OPERATIONS = [result.ok() for result in API.get_all_operations()]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """Made-up ids and tokens would never get past the door, so most requests are given real ones."""
    with site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}") as http:
        games = [Game.from_dict(saves()[kind]) for kind in ("offer", "over")]
        yield [*(Table.hosting(http, game) for game in games), Table.new(http, ADA, OPEN)]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_meets_a_fault(tables, operation):
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

    @settings(
        max_examples=max(8, settings().max_examples // 12),
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from(tables), st.sampled_from([0, 1, "host", None, "made up"]))
    def check(case, table, who):
        if who != "made up" and "table_id" in (case.path_parameters or {}):
            case.path_parameters["table_id"] = table.id
            case.headers.pop("Authorization", None)
            case.headers.update(bearer(table.token(who)))
        request = case.as_transport_kwargs(base_url="http://testserver")
        request.pop("cookies", None)
        if isinstance(request.get("data"), bytes | str):
            request["content"] = request.pop("data")
        request["headers"] = {name: value.encode("latin-1") for name, value in request["headers"].items()}
        case.validate_response(table.http.request(**request), checks=CHECKS)

    check()
