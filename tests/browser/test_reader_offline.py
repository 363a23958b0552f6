"""The reader without its server: with the network off, installed, and exported."""

import os
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from alchemists.cli import run
from tests.browser.checks import PHONE
from tests.browser.reader_phone import Phone
from tests.browser.site import PLAIN_HOST

SUB_PATH = "my%20games/czytnik"


class Host(ThreadingHTTPServer):
    """A plain static host on loopback, which notes what it is asked for."""

    def __init__(self, folder):
        self.asked = []
        super().__init__(("127.0.0.1", 0), partial(self.Files, directory=folder))
        threading.Thread(target=self.serve_forever).start()

    class Files(SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            self.server.asked.append((self.path, int(code)))

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def host(tmp_path):
    assert run(["reader", "export", str(tmp_path / "my games" / "czytnik")]) == 0
    running = Host(tmp_path)
    yield running
    running.stop()


def test_an_open_page_on_a_lan_address_needs_no_server(open_page, site):
    phone = Phone(open_page(f"{site.plain_url}/reader/", size=PHONE)).at("Card reader")
    phone.page.evaluate("document.fonts.ready")
    phone.page.context.set_offline(True)
    phone.enter("DEMO").sees("Installing it and reloading it offline need HTTPS or localhost")
    assert phone.ask("student", "mushroom", "toad") == "Healing"
    phone.tap("Gamemaster triangle", "Lay out at random").sees("Right sign")


def test_on_localhost_it_installs_and_reloads_with_the_server_gone(open_page, start_site):
    site = start_site()
    phone = Phone(open_page(f"{site.url}/reader/", size=PHONE)).enter("DEMO")
    page = phone.tap("This phone").sees("The reader is stored on this device").back().page
    assert (
        page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.scope)") == f"{site.url}/reader/"
    )
    obstacles = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
        "installabilityErrors"
    ]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    assert phone.ask("student", "mushroom", "toad") == "Healing"

    site.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    assert phone.ask("Drink", "scorpion", "bird claw") == "Speed"
    phone.tap("Polski", "Historia").sees("Leczenie").sees("Szybkość")


def test_the_export_works_under_a_sub_path_and_offline(open_page, host):
    phone = Phone(open_page(f"http://127.0.0.1:{host.server_port}/{SUB_PATH}/", size=PHONE)).enter("DEMO")
    phone.tap("Add a phone").sees("Only this device can open this address").back()
    expect(phone.tap("student").at("Test on a student").main).not_to_contain_text("camera")
    phone.back().tap("This phone").sees("The reader is stored on this device")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text(["Without a network"])
    assert [link.get_attribute("href") for link in phone.page.get_by_role("link").all()] == ["./"]
    assert all(path.startswith(f"/{SUB_PATH}/") and status in (200, 304) for path, status in host.asked)

    host.stop()
    phone.page.context.set_offline(True)
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.goto("index.html")
    assert phone.ask("student", "mushroom", "toad") == "Healing"


def test_an_exports_link_opens_the_same_game_on_another_phone(open_page, host):
    phone = Phone(open_page(f"http://{PLAIN_HOST}:{host.server_port}/{SUB_PATH}/")).enter("DEMO")
    link = phone.tap("Add a phone").page.get_by_label("Or send the link").input_value()
    assert Phone(open_page(link)).ask("student", "mushroom", "toad") == "Healing"


def test_a_newer_export_replaces_the_stored_one(open_page, host, tmp_path):
    phone = Phone(open_page(f"http://127.0.0.1:{host.server_port}/{SUB_PATH}/"))
    page = phone.tap("This phone").sees("The reader is stored on this device").page
    folder = tmp_path / "my games" / "czytnik"
    for name, old, new in [
        ("index.html", "<body>", "<body id=newer>"),
        ("sw.js", 'VERSION = "', 'VERSION = "2'),
    ]:
        file = folder / name
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        # The host tells changes by the second.
        os.utime(file, (0, time.time() + 10))
    page.evaluate("""async () => {
      const worker = await navigator.serviceWorker.ready;
      const replaced = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
      await Promise.all([worker.update(), replaced]);
    }""")
    page.reload()
    expect(page.locator("body")).to_have_id("newer")
    assert len(page.evaluate("caches.keys()")) == 1
