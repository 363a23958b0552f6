"""Runs the site until it is stopped."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import uvicorn
from rich.console import Console

from alchemists import locales
from alchemists.errors import Problem, excerpt
from alchemists.server.addresses import http_url, is_everywhere, whereabouts
from alchemists.server.app import create_app
from alchemists.server.connections import limited_connection, limited_socket
from alchemists.server.settings import Settings
from alchemists.server.terminal_qr import print_qr

_SOCKET_MESSAGE_BYTES = 1024
_OTHER_FILES = 1024


def serve(settings: Settings, *, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets(settings.limits.sockets + settings.limits.connections + _OTHER_FILES)
    with _listen(settings.host, settings.port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        config = uvicorn.Config(
            create_app(settings),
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
            _Server(config, settings, open_browser).run([listener])


def event_loop() -> str:
    return "alchemists.server.accepting:new_loop" if sys.platform == "win32" else "auto"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, settings: Settings, open_browser: bool) -> None:
        super().__init__(config)
        self._settings = settings
        self._open_browser = open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        host = self._settings.host
        here = http_url("127.0.0.1" if is_everywhere(host) else host, self._settings.port)
        _announce(here, self._settings)
        if self._open_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _announce(here: str, settings: Settings) -> None:
    print(locales.text("serve-running", {"url": here}))
    found = whereabouts(settings)
    if found.url:
        print(locales.text("serve-shared", {"url": found.url}))
        print_qr(found.url, Console())
        if not settings.public_url:
            print(locales.text("serve-firewall", {"port": str(settings.port)}))
    else:
        print(locales.text("serve-no-network" if is_everywhere(settings.host) else "serve-loopback"))
    sys.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Problem("port_busy", port=str(port)) from None
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Problem("cannot_listen", host=excerpt(host), port=str(port), reason=reason) from None
    # Accepted sockets inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets(wanted: int) -> None:
    """The usual allowance of open files, 256 or 1024, is far below the limit on sockets."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
