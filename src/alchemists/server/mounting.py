"""Serves the declared routes, and gives FastAPI's own refusals the shape of ours."""

import asyncio
import gzip
import io
from collections.abc import Iterable
from functools import partial
from urllib.parse import parse_qsl

from fastapi import FastAPI, Request, Response
from starlette import routing
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from alchemists.api.calls import Call, Reply
from alchemists.api.routing import Route
from alchemists.errors import Problem
from alchemists.refusals import NotFound, TooLarge, Unauthorized, WrongMethod
from alchemists.server.rates import address_of
from alchemists.server.site import Site


def mount(app: FastAPI, routes: Iterable[Route]) -> list[routing.Route]:
    """As Starlette's routes: FastAPI's own would look for parameters to fill in on every request."""
    mounted = []
    for route in routes:
        mounted.append(routing.Route(route.path, _Endpoint(route, app.state.site), name=route.name))
        # Set afterwards, or a GET would also answer HEAD.
        mounted[-1].methods = {route.method}
    app.router.routes += mounted
    return mounted


class _Endpoint:
    def __init__(self, route: Route, site: Site) -> None:
        self._route = route
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self._route
        # Of a header that is repeated, the first counts.
        headers = {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"][::-1]}
        length = headers.get("content-length", "")
        if length.isdecimal() and float(length) > route.most_bytes:
            raise TooLarge("body_too_large")
        query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        read_body = partial(_body_of, receive, route.most_bytes)
        call = Call(scope["path_params"], query, headers, read_body, address_of(scope))
        reply = await route.answer(self._site, call)
        if route.compress and "gzip" in headers.get("accept-encoding", ""):
            packed = await asyncio.to_thread(gzip.compress, reply.body, compresslevel=4, mtime=0)
            reply = Reply(
                reply.status, packed, reply.media_type, {**reply.headers, "Content-Encoding": "gzip"}
            )
        await response_of(reply)(scope, receive, send)


async def _body_of(receive: Receive, most: int) -> bytes:
    """Not by joining the pieces, which would hold a large upload twice."""
    body = io.BytesIO()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body.write(message.get("body", b""))
        if body.tell() > most:
            raise TooLarge("body_too_large")
        if not message.get("more_body"):
            return body.getvalue()


def response_of(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers, reply.media_type)


def handle_errors(app: FastAPI) -> None:
    async def respond(request: Request, error: Exception) -> Response:
        response = response_of(Reply.refusing(_as_problem(error), request.headers.get("accept-language", "")))
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response

    for kind in (Problem, HTTPException):
        app.add_exception_handler(kind, respond)


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    assert isinstance(error, HTTPException)
    by_status: dict[int, Problem] = {
        401: Unauthorized("unknown_token"),
        404: NotFound("no_such_page"),
        405: WrongMethod("wrong_method"),
        413: TooLarge("body_too_large"),
    }
    return by_status.get(error.status_code) or Problem("unreadable_body")
