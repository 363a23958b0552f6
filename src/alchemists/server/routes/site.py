"""About the server itself."""

import asyncio

from msgspec import Struct

from alchemists.api.routing import Routes
from alchemists.server.addresses import Whereabouts, whereabouts
from alchemists.server.site import Site

routes = Routes("/api", tag="site")


class Health(Struct):
    ok: bool


@routes.add("GET", "/health")
async def health(site: Site) -> Health:
    """200 once the server can play, and 503 while it cannot store moves."""
    await site.probe.check()
    return Health(ok=True)


@routes.add("GET", "/site")
async def get_site(site: Site) -> Whereabouts:
    """The address to put in shared links, and who can reach it."""
    # Looked up each time: a laptop changes networks.
    return await asyncio.to_thread(whereabouts, site.settings)
