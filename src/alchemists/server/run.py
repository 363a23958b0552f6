"""Runs the site until it is stopped."""

import asyncio
import gc
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from rich.console import Console

from alchemists import locales
from alchemists.server.addresses import http_url, is_everywhere, listen, whereabouts
from alchemists.server.app import create_app
from alchemists.server.connections import limited_connection, limited_socket
from alchemists.server.phones import PhoneDoor, is_private
from alchemists.server.settings import Settings
from alchemists.server.site import Site
from alchemists.server.terminal_qr import print_qr

_SOCKET_MESSAGE_BYTES = 1024
_OTHER_FILES = 1024


def serve(settings: Settings, *, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets(settings.limits.sockets + settings.limits.connections + _OTHER_FILES)
    with listen(settings.host, settings.port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        app = create_app(settings)
        config = uvicorn.Config(
            app,
            loop=event_loop(),
            http=limited_connection(settings.limits),
            ws=limited_socket(settings.limits),
            log_config=None,
            # An address names a table, and whoever knows that can watch it or take an open seat.
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws_max_size=_SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        # What is loaded by now stays, so the collector need not walk it while moves wait.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        # A commit needs the interpreter several times, and would wait 5 ms for it each time.
        sys.setswitchinterval(0.0005)
        with suppress(KeyboardInterrupt):
            _Server(config, app.state.site, open_browser).run([listener])


def event_loop() -> str:
    return "alchemists.server.accepting:new_loop" if sys.platform == "win32" else "auto"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site, open_browser: bool) -> None:
        super().__init__(config)
        self._site = site
        self._open_browser = open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        settings = self._site.settings
        here = home = http_url("127.0.0.1" if is_everywhere(settings.host) else settings.host, settings.port)
        if is_private(settings):
            self._site.phones = PhoneDoor(settings.port, self._serve_too)
            home = f"{here}#computer={self._site.phones.key}"
        _announce(here, home, settings)
        if self._open_browser:
            threading.Thread(target=webbrowser.open, args=[home], daemon=True).start()

    async def _serve_too(self, listener: socket.socket) -> Callable[[], None]:
        kind: Any = self.config.http_protocol_class
        shared = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        address = listener.getsockname()
        server = await asyncio.get_running_loop().create_server(partial(kind, **shared), sock=listener)
        self.servers.append(server)

        def shut() -> None:
            server.close()
            self.servers.remove(server)
            for connection in list(self.server_state.connections):
                if connection.transport.get_extra_info("sockname") == address:
                    connection.transport.abort()

        return shut


def _announce(here: str, home: str, settings: Settings) -> None:
    print(locales.text("serve-running", {"url": here}))
    found = whereabouts(settings)
    if found.url:
        print(locales.text("serve-shared", {"url": found.url}))
        print_qr(found.url, Console())
        if not settings.public_url:
            print(locales.text("serve-firewall", {"port": str(settings.port)}))
    elif home != here and sys.stdout.isatty():
        # The address holds a key, so it goes to a person and never to a log.
        print(locales.text("serve-phones", {"url": home}))
    else:
        print(locales.text("serve-no-network" if is_everywhere(settings.host) else "serve-loopback"))
    sys.stdout.flush()


def allow_many_sockets(wanted: int) -> None:
    """The usual allowance of open files, 256 or 1024, is far below the limit on sockets."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
