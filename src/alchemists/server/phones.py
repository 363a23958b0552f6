"""Letting phones on the Wi-Fi into a server that was started for this computer alone."""

import asyncio
import hmac
import secrets
import socket
from collections.abc import Awaitable, Callable, Mapping

from alchemists.errors import Problem
from alchemists.refusals import Conflict, Forbidden
from alchemists.server import addresses
from alchemists.server.settings import Settings

_THIS_COMPUTER = ("127.0.0.1", "localhost")
_FORWARDING = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")

# Serves a listening socket, and gives what ends that and all its connections.
Serve = Callable[[socket.socket], Awaitable[Callable[[], None]]]


def is_private(settings: Settings) -> bool:
    """Whoever has named an address or a proxy is hosting, and has decided who comes in."""
    return settings.host in _THIS_COMPUTER and not settings.public_url and not settings.trusted_proxies


class PhoneDoor:
    """A second socket, on this computer's Wi-Fi address alone. It is shut at every start."""

    def __init__(self, port: int, serve: Serve) -> None:
        # Only the browser that this computer opens gets it. A tunnel can forge every header, but not this.
        self.key = secrets.token_urlsafe(16)
        self._port = port
        self._serve = serve
        self._turns = asyncio.Lock()
        self._open: tuple[str, Callable[[], None]] | None = None

    def check(self, key: str | None, address: str, headers: Mapping[str, str]) -> None:
        """The rest guards against a key that has got out."""
        host = headers.get("host", "")
        if not (
            hmac.compare_digest((key or "").encode(), self.key.encode())
            and address == "127.0.0.1"
            and host.removesuffix(f":{self._port}") in _THIS_COMPUTER
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and not any(name in headers for name in _FORWARDING)
        ):
            raise Forbidden("not_at_the_computer")

    async def url(self) -> str | None:
        """Null while it is shut. It shuts when the computer moves on, so that no café's Wi-Fi is let in."""
        async with self._turns:
            if self._open and self._open[0] != await asyncio.to_thread(addresses.lan_address):
                self._shut()
            return self._open and addresses.http_url(self._open[0], self._port)

    async def allow(self, allowed: bool) -> None:
        async with self._turns:
            address = await asyncio.to_thread(addresses.lan_address) if allowed else None
            if self._open and self._open[0] == address:
                return
            self._shut()
            if allowed:
                if address is None or addresses.reach_of(address) == "public":
                    raise Conflict("no_home_network")
                self._open = address, await self._serve(self._listen(address))

    def _listen(self, address: str) -> socket.socket:
        try:
            return addresses.listen(address, self._port)
        except Problem as problem:
            raise Conflict(problem.code, **problem.params) from None

    def _shut(self) -> None:
        if self._open:
            self._open[1]()
            self._open = None
