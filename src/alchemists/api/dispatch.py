"""All the routes that need no server, and calling one from within the same program."""

import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import parse_qsl, unquote

from alchemists.api import (
    analyses,
    figures,
    hints,
    learn,
    notebook,
    plans,
    playing,
    positions,
    practice,
    replay,
    seats,
    summaries,
)
from alchemists.api.calls import JSON, Call, Reply
from alchemists.api.routing import Route
from alchemists.api.services import Services
from alchemists.errors import Problem
from alchemists.logs import log_failure
from alchemists.refusals import Broken, NotFound, TooLarge, WrongMethod

# They are tried in order, and most requests are moves.
_MODULES = (
    playing,
    figures,
    learn,
    notebook,
    replay,
    seats,
    summaries,
    hints,
    analyses,
    positions,
    practice,
    plans,
)
ROUTES: tuple[Route, ...] = tuple(route for module in _MODULES for route in module.routes)


async def dispatch(
    services: Services,
    method: str,
    path: str,
    query: str = "",
    token: str | None = None,
    body: bytes = b"",
    headers: Mapping[str, str] | None = None,
    routes: tuple[Route, ...] = ROUTES,
) -> Reply:
    """Replies as a server would, errors included. `path` and `query` are spelled as in a URL."""
    given = {name.lower(): value for name, value in (headers or {}).items()}
    if token is not None:
        given["authorization"] = f"Bearer {token}"

    async def read_body() -> bytes:
        if len(body) > route.most_bytes:
            raise TooLarge("body_too_large")
        return body

    try:
        route, in_path = _find(routes, method, unquote(path))
        if route.body:
            given.setdefault("content-type", JSON)
        in_query = dict(parse_qsl(query, keep_blank_values=True))
        return await route.answer(services, Call(in_path, in_query, given, read_body))
    except Problem as problem:
        return Reply.refusing(problem, given.get("accept-language", ""))
    except Exception as error:
        log_failure("A request failed", error)
        return Reply.refusing(Broken("server_fault"), given.get("accept-language", ""))


def _find(routes: tuple[Route, ...], method: str, path: str) -> tuple[Route, dict[str, str]]:
    fitting = [(route, found) for route in routes if (found := _pattern(route.path).fullmatch(path))]
    for route, found in fitting:
        if route.method == method:
            return route, found.groupdict()
    raise WrongMethod("wrong_method") if fitting else NotFound("no_such_page")


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))
