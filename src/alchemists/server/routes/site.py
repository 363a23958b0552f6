"""About the server itself."""

import asyncio
from dataclasses import dataclass
from typing import Self

from msgspec import Struct

from alchemists.api.access import bearer_token
from alchemists.api.calls import Call
from alchemists.api.fields import Body
from alchemists.api.routing import Caller, Routes, Scheme
from alchemists.api.services import Services
from alchemists.refusals import Forbidden
from alchemists.server.addresses import Whereabouts, whereabouts
from alchemists.server.phones import PhoneDoor
from alchemists.server.site import Site

routes = Routes("/api", tag="site")


class Health(Struct):
    ok: bool


class PhonesRequest(Body):
    allow: bool


@dataclass
class AtTheComputer(Caller):
    scheme = Scheme("computer", "The key in the address that the server opens when it starts.")

    door: PhoneDoor

    @classmethod
    async def admit(cls, services: Services, call: Call) -> Self:
        if not isinstance(services, Site) or not services.phones:
            raise Forbidden("not_at_the_computer")
        services.phones.check(bearer_token(call), call.address, call.headers)
        return cls(services.phones)


@routes.add("GET", "/health")
async def health(site: Site) -> Health:
    """200 once the server can play, and 503 while it cannot store moves."""
    await site.probe.check()
    return Health(ok=True)


@routes.add("GET", "/site")
async def get_site(site: Site) -> Whereabouts:
    """The address to put in shared links, and who can reach it."""
    if site.phones:
        return await _through(site.phones)
    # Looked up each time: a laptop changes networks.
    return await asyncio.to_thread(whereabouts, site.settings)


@routes.add("PUT", "/site/phones")
async def put_phones(person: AtTheComputer, body: PhonesRequest) -> Whereabouts:
    """Lets phones on this computer's network in, or shuts them out."""
    await person.door.allow(body.allow)
    return await _through(person.door)


async def _through(door: PhoneDoor) -> Whereabouts:
    url = await door.url()
    return Whereabouts("lan" if url else "loopback", url, switchable=True)
