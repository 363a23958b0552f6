"""Puts the declared routes on FastAPI, and gives its own refusals the shape of ours."""

import asyncio
import gzip
import io
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette import routing
from starlette.exceptions import HTTPException

from alchemists.api.calls import Call, Reply
from alchemists.api.routing import Route
from alchemists.errors import Problem
from alchemists.refusals import NotFound, TooLarge, Unauthorized, WrongMethod
from alchemists.server.rates import address_of
from alchemists.server.site import site_of


def mount(app: FastAPI, routes: Iterable[Route]) -> None:
    """As Starlette's routes: FastAPI's own would look for parameters to fill in on every request."""
    for route in routes:
        mounted = routing.Route(route.path, _endpoint(route), name=route.name, max_body_size=route.most_bytes)
        # Set afterwards, or a GET would also answer HEAD.
        mounted.methods = {route.method}
        app.router.routes.append(mounted)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        address = address_of(request.scope)
        call = Call(
            request.path_params, request.query_params, request.headers, partial(_body_of, request), address
        )
        reply = await route.answer(site_of(request), call)
        if route.compress and "gzip" in request.headers.get("accept-encoding", ""):
            packed = await asyncio.to_thread(gzip.compress, reply.body, compresslevel=4, mtime=0)
            reply = Reply(
                reply.status, packed, reply.media_type, {**reply.headers, "Content-Encoding": "gzip"}
            )
        return response_of(reply)

    return endpoint


async def _body_of(request: Request) -> bytes:
    """Not `request.body`, which holds a large upload twice while it joins the pieces."""
    body = io.BytesIO()
    async for piece in request.stream():
        body.write(piece)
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
