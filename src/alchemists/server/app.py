"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from alchemists.api import figures, learn, notebook, playing, replay, seats, summaries
from alchemists.server.guard import BODY_BYTES, Guard
from alchemists.server.pages import pages
from alchemists.server.refusals import Error, handle_errors
from alchemists.server.routes import camera, live, reader, site
from alchemists.server.settings import Settings
from alchemists.server.site import Site
from alchemists.server.storage.database import Database
from alchemists.server.wire import returns, struct_schemas


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        description = super().openapi()
        description["components"]["schemas"].update(struct_schemas())
        for operation in (each for path in description["paths"].values() for each in path.values()):
            # A spectator sends no token.
            if "security" in operation:
                operation["security"].append({})
        return description


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = _Api(
        title="Alchemists",
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        responses=returns(Error, "4XX") | returns(Error, "5XX"),
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # Routes are tried in order, and most requests are moves.
    for module in (playing, camera, figures, learn, live, notebook, reader, replay, seats, site, summaries):
        app.include_router(module.router)
    return app


def create_app(settings: Settings) -> FastAPI:
    app = create_api()
    app.state.site = Site(settings, Database(settings.database))
    app.router.default = pages()
    # A route that needs more says so with its own `max_body_size`.
    app.add_middleware(RequestBodyLimitMiddleware, BODY_BYTES)
    app.add_middleware(Guard, settings.limits, app.state.site.requests)
    handle_errors(app)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.site.running():
        yield
