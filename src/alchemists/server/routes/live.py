"""The socket that pushes a table's state."""

import asyncio
from contextlib import suppress
from typing import NoReturn
from urllib.parse import urlsplit

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from msgspec import Struct

from alchemists.errors import Problem
from alchemists.refusals import TooSlow, Unauthorized, error_body, status_of
from alchemists.server.rates import address_of
from alchemists.server.site import Site, site_of
from alchemists.tables.follower import Follower

PATH = "/api/tables/{table_id}/live"
_CLOSE_CODES = 4000


class _Greeting(Struct, forbid_unknown_fields=True):
    token: str | None = None
    marks: bool = False
    extras: bool = False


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
            greeting = _greeting_in(await _next_message(socket))
    except TimeoutError:
        raise TooSlow("body_too_slow") from None
    follower = Follower(site.hall, table_id, greeting.token, marks=greeting.marks, extras=greeting.extras)
    tasks = (
        asyncio.create_task(follower.run(lambda message: socket.send_text(message.decode()))),
        asyncio.create_task(_answer_pings(socket, site, follower)),
    )
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await (tasks[1] if tasks[1] in ended else tasks[0])
    finally:
        for task in tasks:
            task.cancel()
            task.add_done_callback(lambda task: task.cancelled() or task.exception())


async def _answer_pings(socket: WebSocket, site: Site, follower: Follower) -> NoReturn:
    """Any later message asks for the state again, since a page cannot see the protocol's own pings."""
    while True:
        await _next_message(socket)
        site.requests.spend(address_of(socket.scope))
        follower.ask_again()


async def _next_message(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or (message.get("bytes") or b"").decode(errors="replace")


def _greeting_in(message: str) -> _Greeting:
    """Takes `{"token": …}`, or the token alone."""
    if not message.lstrip().startswith(("{", '"')):
        return _Greeting(None if message.strip() in ("", "null") else message.strip())
    try:
        greeting = msgspec.json.decode(message, type=_Greeting | str)
    except (msgspec.DecodeError, RecursionError):
        raise Unauthorized("unknown_token") from None
    return greeting if isinstance(greeting, _Greeting) else _Greeting(str(greeting))
