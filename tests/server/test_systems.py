"""What goes wrong on other systems, with its cause made here."""

import asyncio
import gc
import io
import mimetypes
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import cv2
import numpy as np
import pytest
import uvicorn
from rich.console import Console
from rich.text import Text

from alchemists.server import pages, run
from alchemists.server.terminal_qr import print_qr
from tests.serving import site

TYPES = {
    "index.html": "text/html",
    "a.css": "text/css",
    "a.js": "text/javascript",
    "a.mjs": "text/javascript",
    "a.svg": "image/svg+xml",
    "a.wasm": "application/wasm",
    "a.webmanifest": "application/manifest+json",
    "a.woff2": "font/woff2",
    "a.zip": "application/zip",
    "a.xml": "application/octet-stream",
}


def test_content_types_do_not_depend_on_the_system(tmp_path, monkeypatch, sqlite_url):
    mimetypes.init()
    for name in TYPES:
        (tmp_path / name).write_bytes(b"x" * 2000)
        monkeypatch.setitem(mimetypes.types_map, (tmp_path / name).suffix, "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    monkeypatch.setattr(pages, "FOLDER", tmp_path)
    with site(sqlite_url) as client:
        for name, kind in (TYPES | {"": "text/html"}).items():
            assert client.get(f"/{name}").headers["content-type"].partition(";")[0] == kind


def test_every_built_file_has_a_content_type():
    assert {file.suffix for file in pages.FOLDER.rglob("*.*") if file.is_file()} <= set(pages.CONTENT_TYPES)


class FlakyProactor:
    """Stands in for Windows under Python's own proactor loop: two accepts fail, and the third succeeds."""

    def __init__(self):
        self.accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        failure = OSError(22, "The specified network name is no longer available")
        if self.accepts == 1:
            raise failure
        future = self.loop.create_future()

        async def watch():
            await future

        if self.accepts == 2:
            future.set_exception(failure)
            self.loop.create_task(watch())
        elif self.accepts == 3:
            future.set_result((None, "the next phone"))
        return future

    def select(self, timeout):
        return []

    def close(self):
        pass


class ProactorLoop(BaseProactorEventLoop):
    def _make_socket_transport(self, sock, protocol, extra, server):
        self.served = extra["peername"]


@pytest.mark.parametrize("ours", [True, False])
def test_windows_goes_on_listening_after_a_failed_accept(ours, monkeypatch, caplog):
    with monkeypatch.context() as windows:
        windows.setattr(asyncio, "IocpProactor", FlakyProactor, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", ProactorLoop, raising=False)
        config = uvicorn.Config(None, log_config=None)
        windows.setattr(sys, "platform", "win32")
        config.loop = run.event_loop()
        loop = config.get_loop_factory()() if ours else ProactorLoop(FlakyProactor())

    async def listen(listener):
        loop._start_serving(asyncio.Protocol, listener)
        while listener.fileno() != -1 and not hasattr(loop, "served"):
            await asyncio.sleep(0)

    with asyncio.Runner(loop_factory=lambda: loop) as runner, socket.socket() as listener:
        runner.run(listen(listener))
        gc.collect()
        if ours:
            assert loop.served == "the next phone"
            assert listener.fileno() != -1
            assert not caplog.records
        elif sys.version_info < (3, 12):
            # The stand-in does bring out the fault, in a Python that is known to have it.
            assert listener.fileno() == -1


def screen(printed, ink, paper):
    """The pixels of a terminal with these default shades."""
    rows = []
    for line in map(Text.from_ansi, printed.splitlines()):
        upper, lower = [], []
        for place, letter in enumerate(line.plain):
            style = line.get_style_at_offset(Console(), place)
            front = style.color.get_truecolor().green if style.color else ink
            back = style.bgcolor.get_truecolor().green if style.bgcolor else paper
            upper.append(front if letter in "▀█" else back)
            lower.append(front if letter in "▄█" else back)
        rows += [upper, lower]
    return np.pad(np.array(rows, np.uint8), 4, constant_values=paper).repeat(6, axis=0).repeat(6, axis=1)


@pytest.mark.parametrize(("ink", "paper"), [(0, 255), (220, 20)], ids=["light", "dark"])
@pytest.mark.parametrize(
    ("colors", "no_color"), [("256", False), ("standard", False), ("256", True), (None, False)]
)
def test_the_qr_code_decodes_on_any_background(ink, paper, colors, no_color):
    url, output = "http://192.168.100.123:8000", io.StringIO()
    print_qr(url, Console(file=output, color_system=colors, no_color=no_color, legacy_windows=False))
    pixels = screen(output.getvalue(), ink, paper)
    assert pixels.shape[1] // 6 - 8 <= 80
    found, _, straight = cv2.QRCodeDetector().detectAndDecode(pixels)
    assert found == url
    # The corner of a finder is dark: phones need not read a negative.
    assert straight[0, 0] == 0
