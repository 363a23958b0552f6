"""About the server itself."""

import asyncio

from fastapi import APIRouter, Response
from msgspec import Struct
from sqlalchemy import select

from alchemists.server.addresses import Whereabouts, whereabouts
from alchemists.server.site import TheSite
from alchemists.server.wire import reply, returns

router = APIRouter(prefix="/api", tags=["site"])


class Health(Struct):
    ok: bool


@router.get("/health", responses=returns(Health))
async def health(site: TheSite) -> Response:
    """200 once the server can play, and 503 while its database is away."""
    await site.database.read(lambda connection: connection.scalar(select(1)))
    return reply(Health(ok=True))


@router.get("/site", responses=returns(Whereabouts))
async def get_site(site: TheSite) -> Response:
    """The address to put in shared links, and who can reach it."""
    # Looked up each time: a laptop changes networks.
    return reply(await asyncio.to_thread(whereabouts, site.settings))
