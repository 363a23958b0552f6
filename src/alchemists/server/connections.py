"""Uvicorn waits for ever on a client that stops talking or listening. These connections do not."""

import asyncio
from http import HTTPStatus
from random import uniform
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from alchemists.refusals import Refusal, TooLarge, TooMany, error_body
from alchemists.server.rates import Crowd, address_of
from alchemists.server.settings import Limits

HEAD_BYTES = 32 * 1024


class _Impatient(asyncio.Protocol):
    """Drops a peer that does not read what it is sent."""

    limits: ClassVar[Limits]
    transport: Any
    _stall: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        self._stall = asyncio.get_running_loop().call_later(self.limits.body_seconds, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        _cancel(self._stall)
        super().resume_writing()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # Whatever the system will not take at once starts the clock, and nothing more queues behind it.
        transport.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._stall)


class _Connection(_Impatient, HttpToolsProtocol):
    crowd: ClassVar[Crowd]

    _address: str | None = None
    _silence: asyncio.TimerHandle | None = None
    # How much of a request's head has come, while one is coming.
    _head_size: int | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._await_head()
        address = address_of({"client": self.client})
        try:
            self.crowd.enter(address)
        except TooMany as refusal:
            self._refuse(refusal)
        else:
            self._address = address

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        # From here on, the limits of live sockets apply.
        self._leave()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_size is not None:
            self._head_size += len(data)
            if self._head_size > HEAD_BYTES:
                self._refuse(TooLarge("body_too_large"))

    def on_message_begin(self) -> None:
        self._head_size = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_size = None
        _cancel(self._silence)
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not self.pipeline:
            self._await_head()
        super().on_response_complete()

    def _await_head(self) -> None:
        _cancel(self._silence)
        self._silence = self.loop.call_later(self.limits.silent_seconds, self.transport.close)

    def _refuse(self, refusal: Refusal) -> None:
        if self.transport.is_closing():
            return
        body = error_body(refusal)
        head = (
            f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\nconnection: close\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()

    def _leave(self) -> None:
        _cancel(self._silence)
        if self._address is not None:
            self.crowd.leave(self._address)
            self._address = None


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()


def limited_connection(limits: Limits) -> type[asyncio.Protocol]:
    crowd = Crowd(limits.connections, limits.connections_per_address)
    return type("Connection", (_Connection,), {"limits": limits, "crowd": crowd})


class _Socket(_Impatient, WebSocketsSansIOProtocol):
    def start_keepalive(self) -> None:
        # After a restart all sockets open together, and pinging them together would hold up every move.
        if self.ping_interval:
            self.ping_interval *= uniform(0.5, 1.5)
        super().start_keepalive()


def limited_socket(limits: Limits) -> type[asyncio.Protocol]:
    return type("Socket", (_Socket,), {"limits": limits})
