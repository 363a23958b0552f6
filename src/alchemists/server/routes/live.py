"""The socket that pushes a table's state."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from msgspec import Struct

from alchemists.errors import Problem
from alchemists.refusals import TooSlow, Unauthorized, error_body, status_of
from alchemists.server.rates import address_of
from alchemists.server.site import Site, site_of
from alchemists.tables.hall import Watch
from alchemists.tables.shown import state_for
from alchemists.tables.tokens import checked_id

PATH = "/api/tables/{table_id}/live"
_CLOSE_CODES = 4000


class _Greeting(Struct, forbid_unknown_fields=True):
    token: str | None = None


async def live(socket: WebSocket, table_id: str) -> None:
    site, address = site_of(socket), address_of(socket.scope)
    with suppress(WebSocketDisconnect):
        if not _is_from_our_page(socket, site.settings.public_url):
            await socket.close()
            return
        await socket.accept()
        try:
            site.requests.spend(address)
            site.sockets.enter(address)
            try:
                await _follow(socket, site, table_id)
            finally:
                site.sockets.leave(address)
        except Problem as problem:
            await socket.send_text(error_body(problem, socket.headers.get("accept-language", "")).decode())
            await socket.close(_CLOSE_CODES + status_of(problem))


def _is_from_our_page(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers let any site open a socket, but say which. Other programs send no origin."""
    origin = socket.headers.get("origin")
    ours = (socket.headers.get("host", ""), urlsplit(public_url or "").netloc)
    return origin is None or origin.partition("://")[2].lower() in (host.lower() for host in ours if host)


async def _follow(socket: WebSocket, site: Site, table_id: str) -> None:
    try:
        async with asyncio.timeout(site.settings.limits.silent_seconds):
            token = _token_in(await _next_message(socket))
    except TimeoutError:
        raise TooSlow("body_too_slow") from None
    with site.hall.watching(await site.hall.get(checked_id(table_id))) as watch:
        listening = asyncio.create_task(_answer_pings(socket, site, watch))
        try:
            while not listening.done():
                watch.changed.clear()
                # The token is checked each time, so a replaced link stops seeing at once.
                await socket.send_text(state_for(watch.table, watch.table.visitor(token)).decode())
                await watch.changed.wait()
            await listening
        finally:
            listening.cancel()
            listening.add_done_callback(lambda task: task.cancelled() or task.exception())


async def _answer_pings(socket: WebSocket, site: Site, watch: Watch) -> None:
    """Any later message asks for the state again, since a page cannot see the protocol's own pings."""
    try:
        while True:
            await _next_message(socket)
            site.requests.spend(address_of(socket.scope))
            watch.changed.set()
    finally:
        watch.changed.set()


async def _next_message(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or (message.get("bytes") or b"").decode(errors="replace")


def _token_in(message: str) -> str | None:
    """Takes `{"token": …}`, or the token alone."""
    if not message.lstrip().startswith(("{", '"')):
        return None if message.strip() in ("", "null") else message.strip()
    try:
        greeting = msgspec.json.decode(message, type=_Greeting | str)
    except (msgspec.DecodeError, RecursionError):
        raise Unauthorized("unknown_token") from None
    return greeting.token if isinstance(greeting, _Greeting) else str(greeting)
