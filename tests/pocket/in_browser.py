"""The API as the pocket edition serves it: through the page's own transport, in Chromium, over IndexedDB."""

import base64
import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache

import httpx2
from playwright.sync_api import sync_playwright

from alchemists.folders import BUILT
from alchemists.pocket.export import export
from tests.browser.hosting import Host
from tests.browser.site import launch

# As `same_deal` and `tests.browser.seeded` do, since no route takes a seed.
SEEDING = """
import zlib
from alchemists.game import chance, game
from alchemists.tables import bot_turns
game.new_key = lambda seed, *purpose: chance.new_key(3 if seed is None else seed, *purpose)
bot_turns.derive_number = lambda salt, *purpose: zlib.crc32(repr(purpose).encode())
"""
# Bodies travel packed, because Playwright is very slow to hand over megabytes.
_SEND = """async ([script, url, method, headers, packed]) => {
  const through = (bytes, stream) => new Response(new Response(bytes).body.pipeThrough(stream)).bytes();
  const given = packed && Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const body = given && (await through(given, new DecompressionStream("gzip")));
  const { inWorker } = await import(script);
  const reply = await inWorker.send(new Request(url, { method, headers, body }));
  const content = await through(await reply.bytes(), new CompressionStream("gzip"));
  const letters = Array.from(content, (byte) => String.fromCharCode(byte));
  return [reply.status, [...reply.headers], btoa(letters.join(""))];
}"""


@cache
def _transport():
    return json.loads((BUILT / "manifest.json").read_bytes())["api/worker.ts"]["file"]


def send(page, root, method, path, **given):
    """From any page of an export at `root`. It starts the worker if the page has not."""
    request = httpx2.Request(method, root + path, **given)
    body = base64.b64encode(gzip.compress(request.read(), 1)).decode() if request.read() else None
    sent = [f"{root}/{_transport()}", root + path, method, dict(request.headers), body]
    status, headers, packed = page.evaluate(_SEND, sent)
    content = gzip.decompress(base64.b64decode(packed))
    return httpx2.Response(status, headers=[*map(tuple, headers)], content=content)


def tables_worker(page):
    return [each for each in page.workers if "tables.worker" in each.url][-1]


def seed(page, root):
    """Until the page is left, every new table gets the same deal and the same bots."""
    send(page, root, "GET", "/api/options")
    tables_worker(page).evaluate("(code) => void python.runPython(code)", SEEDING)


@contextmanager
def in_browser(folder):
    """In a thread of its own, because Playwright takes over its thread's event loop."""
    export(folder)
    stack = ExitStack()

    def start():
        host = Host(folder)
        stack.callback(host.stop)
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        # The page stays open to the end of the session, and its cauldron would bubble all that time.
        page = browser.new_context(service_workers="block", reduced_motion="reduce").new_page()
        page.goto(f"{host.url}/reader/")
        seed(page, host.url)
        return page, host.url

    def answer(request):
        given = {"headers": request.headers, "content": request.read()}
        return thread.submit(
            send, page, root, request.method, request.url.raw_path.decode(), **given
        ).result()

    with ThreadPoolExecutor(1) as thread:
        try:
            page, root = thread.submit(start).result()
            with httpx2.Client(
                transport=httpx2.MockTransport(answer), base_url="http://testserver"
            ) as client:
                yield client
        finally:
            thread.submit(stack.close).result()
