"""What every HTTP request passes through: its address's allowance, limits on its body, and safe headers."""

import asyncio

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from alchemists.api.bodies import BODY_BYTES
from alchemists.api.calls import Reply
from alchemists.errors import Problem
from alchemists.logs import log_failure
from alchemists.refusals import Broken, TooLarge, TooMany, TooSlow
from alchemists.server.mounting import response_of
from alchemists.server.rates import Allowance, address_of
from alchemists.server.settings import Limits

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NEVER_CACHED = (b"cache-control", b"no-store")


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, requests: Allowance) -> None:
        self.app = app
        self.limits = limits
        self.requests = requests
        self.upload_room = limits.upload_megabytes * 2**20

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        exchange = _Exchange(self, scope, receive, send)
        try:
            self.requests.spend(address_of(scope))
            await self.app(scope, exchange.receive, exchange.send)
        except Problem as problem:
            await exchange.refuse(problem)
        except ClientDisconnect:
            pass
        except Exception as error:
            log_failure("A request failed", error)
            await exchange.refuse(Broken("server_fault"))
        finally:
            self.upload_room += exchange.held


class _Exchange:
    """One request and its response."""

    def __init__(self, guard: Guard, scope: Scope, receive: Receive, send: Send) -> None:
        self._guard, self._scope, self._receive, self._send = guard, scope, receive, send
        self._deadline = asyncio.get_running_loop().time() + guard.limits.body_seconds
        self._size = 0
        self._read = self._started = self._refused = False
        self.held = 0

    async def receive(self) -> Message:
        if self._read:
            return await self._receive()
        try:
            async with asyncio.timeout_at(self._deadline):
                message = await self._receive()
        except TimeoutError:
            raise TooSlow("body_too_slow") from None
        chunk = message.get("body", b"")
        self._hold(len(chunk))
        self._read = not message.get("more_body")
        return message

    def _hold(self, size: int) -> None:
        """Large bodies share one budget, so that many at once cannot fill the memory. Moves always fit."""
        self._size += size
        if self._size > BODY_BYTES:
            if size > self._guard.upload_room:
                raise TooMany("server_busy")
            self._guard.upload_room -= size
            self.held += size

    async def send(self, message: Message) -> None:
        if self._refused:
            return
        if message["type"] == "http.response.start":
            headers = dict(message["headers"])
            # Starlette's own refusal of a large body is plain text.
            if message["status"] == TooLarge.status and b"json" not in headers.get(b"content-type", b""):
                await self.refuse(TooLarge("body_too_large"))
                return
            self._started = True
            caching = [] if b"cache-control" in headers else [_NEVER_CACHED]
            message["headers"] = [*message["headers"], *_HEADERS, *caching]
        await self._send(message)

    async def refuse(self, problem: Problem) -> None:
        if not self._started:
            language = Headers(scope=self._scope).get("accept-language", "")
            response = response_of(Reply.refusing(problem, language))
            await response(self._scope, self._receive, self.send)
        self._refused = True
