"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from alchemists.api.bodies import BODY_BYTES
from alchemists.server.guard import Guard
from alchemists.server.mounting import handle_errors, mount
from alchemists.server.openapi import description
from alchemists.server.pages import pages
from alchemists.server.routes import ALL_ROUTES, live
from alchemists.server.settings import Settings
from alchemists.server.site import Site
from alchemists.server.storage.database import Database


class _App(FastAPI):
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
    mount(app, ALL_ROUTES)
    app.add_api_websocket_route(live.PATH, live.live)
    app.router.default = pages()
    # A route that needs more says so with its own `most_bytes`.
    app.add_middleware(RequestBodyLimitMiddleware, BODY_BYTES)
    app.add_middleware(Guard, settings.limits, app.state.site.requests)
    handle_errors(app)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.site.running():
        yield
