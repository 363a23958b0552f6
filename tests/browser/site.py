"""A real Chromium, and a seeded `alchemists serve` that can come back on the same port."""

import os
import shutil
import socket

from tests.serving import Server

# The browser maps this name to loopback. Like a LAN address, it is not a secure context.
PLAIN_HOST = "lan.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--font-render-hinting=none",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
]
# With no memory for pixels, a page is laid out and can be clicked as ever, but nothing is painted.
UNPAINTED = "--force-gpu-mem-available-mb=0"


def chromium_program(*flags):
    """The Chromium that CHROMIUM names, or the one on PATH, or else Playwright's own."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    # The same engine without a browser's windows takes a quarter less time, but has no camera to fake.
    if not flags and found == shutil.which("chromium"):
        found = shutil.which("chromium-headless-shell") or found
    return found


def launch(playwright, *flags, painted=True):
    arguments = [*FLAGS, *flags, *([] if painted else [UNPAINTED])]
    return playwright.chromium.launch(executable_path=chromium_program(*flags), args=arguments)


class Site:
    def __init__(self, folder, *options):
        """`{port}` in an option stands for the port, as in `--public-url http://lan.test:{port}`."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.plain_url = f"http://{PLAIN_HOST}:{self.port}"
        self.database = f"sqlite:///{folder / 'games.db'}"
        self.options = [option.replace("{port}", str(self.port)) for option in options]

    def start(self):
        self.server = Server(self.database, *self.options, port=self.port, program="tests.browser.seeded")
        return self

    def stop(self):
        self.server.stop()
