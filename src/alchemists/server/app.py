"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.routing import Route, compile_path
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from alchemists.api.bodies import BODY_BYTES
from alchemists.server.gathering import Gathering
from alchemists.server.guard import Guard
from alchemists.server.mounting import handle_errors, mount
from alchemists.server.openapi import description
from alchemists.server.pages import pages
from alchemists.server.routes import ALL_ROUTES, live
from alchemists.server.settings import Settings
from alchemists.server.site import Site
from alchemists.server.storage.database import Database

_LIVE = compile_path(live.PATH)[0]


class _App(FastAPI):
    """Takes our own routes past FastAPI's layers, which they do not need and a move would pay for."""

    declared: list[Route]
    guarded: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        if scope["type"] == "http":
            method, path = scope["method"], scope["path"]
            for route in self.declared:
                if method in (route.methods or ()) and (found := route.path_regex.match(path)):
                    scope["endpoint"], scope["path_params"] = route.app, found.groupdict()
                    return await self.guarded(scope, receive, send)
        elif scope["type"] == "websocket" and (found := _LIVE.match(scope["path"])):
            return await live.live(WebSocket(scope, receive, send), found["table_id"])
        return await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        return description()


def create_app(settings: Settings) -> FastAPI:
    app = _App(
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = Site(settings, Database(settings.database))
    app.declared = mount(app, ALL_ROUTES)
    app.guarded = Guard(partial(_to_endpoint, Gathering()), settings.limits, app.state.site.requests)
    app.router.default = pages()
    app.add_middleware(RequestBodyLimitMiddleware, BODY_BYTES)
    app.add_middleware(Guard, settings.limits, app.state.site.requests)
    handle_errors(app)
    return app


async def _to_endpoint(gathering: Gathering, scope: Scope, receive: Receive, send: Send) -> None:
    if table_id := scope["path_params"].get("table_id"):
        await gathering.join(table_id)
    await scope["endpoint"](scope, receive, send)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.site.running():
        yield
