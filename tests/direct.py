"""The API with no server: the plain dispatch over the memory store, behind the same client as the site."""

from contextlib import contextmanager

import httpx2
from anyio.from_thread import start_blocking_portal

from alchemists.api.dispatch import dispatch
from alchemists.api.services import Services
from alchemists.bots import BOT_NAMES
from alchemists.tables.bot_turns import take_due_turn
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.thinking import Mind


@contextmanager
def direct():
    """Bots have played by the time a reply is read."""
    services, mind = Services(Hall(MemoryStore()), BOT_NAMES), Mind()

    async def answer(request):
        path, _, query = request.url.raw_path.decode().partition("?")
        reply = await dispatch(services, request.method, path, query, None, request.read(), request.headers)
        while await take_due_turn(services.hall, mind.think):
            pass
        headers = {"Content-Type": reply.media_type, **reply.headers}
        return httpx2.Response(reply.status, content=reply.body, headers=headers)

    with start_blocking_portal() as portal:
        transport = httpx2.MockTransport(lambda request: portal.call(answer, request))
        with httpx2.Client(transport=transport, base_url="http://testserver") as client:
            yield client
