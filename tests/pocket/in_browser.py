"""The API as the pocket edition serves it: through the page's own transport, in Chromium, over IndexedDB."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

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
_SEND = """async ([script, url, method, headers, body]) => {
  const bytes = body ? Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0)) : null;
  const { inWorker } = await import(script);
  const reply = await inWorker.send(new Request(url, { method, headers, body: bytes }));
  const letters = Array.from(await reply.bytes(), (byte) => String.fromCharCode(byte));
  return [reply.status, [...reply.headers], btoa(letters.join(""))];
}"""


def send(page, root, method, path, **given):
    """From any page of an export at `root`. It starts the worker if the page has not."""
    request = httpx2.Request(method, root + path, **given)
    script = json.loads((BUILT / "manifest.json").read_bytes())["api/worker.ts"]["file"]
    sent = [root + path, method, dict(request.headers), base64.b64encode(request.read()).decode()]
    status, headers, content = page.evaluate(_SEND, [f"{root}/{script}", *sent])
    return httpx2.Response(status, headers=[*map(tuple, headers)], content=base64.b64decode(content))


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
        page = browser.new_context(service_workers="block").new_page()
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
