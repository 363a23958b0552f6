"""An event loop for Windows that goes on listening after a failed accept.

Python's own closes the listening socket for good when a phone drops out in mid-handshake (CPython issue
93821). Its other loop, the selector's, ends at 512 sockets there.
"""

import asyncio
import socket
import sys
from typing import Any

_PAUSE_SECONDS = 0.02
_TRIED_AGAIN = "The accept was tried again."


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        loop = asyncio.ProactorEventLoop(proactor)
        _persist(loop, proactor)
        return loop
    return asyncio.new_event_loop()


def _persist(loop: asyncio.AbstractEventLoop, proactor: Any) -> None:
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                error.add_note(_TRIED_AGAIN)
            await asyncio.sleep(_PAUSE_SECONDS)

    proactor.accept = lambda listener: loop.create_task(accept(listener))
    loop.set_exception_handler(_report)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor also awaits each accept in a task of its own, which would print the failure."""
    if _TRIED_AGAIN not in getattr(context.get("exception"), "__notes__", ()):
        loop.default_exception_handler(context)
