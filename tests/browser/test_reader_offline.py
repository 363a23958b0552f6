"""The reader without its server: with the network off, installed, and exported."""

import pytest
from playwright.sync_api import expect

from alchemists.cli import run
from tests.browser.checks import PHONE
from tests.browser.hosting import Host, look_for_release, release_anew
from tests.browser.reader_phone import Phone
from tests.browser.site import PLAIN_HOST

pytestmark = pytest.mark.unpainted

SUB_PATH = "my%20games/czytnik"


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
    phone = Phone(open_page(f"{site.url}/reader/", size=PHONE, service_workers="allow")).enter("DEMO")
    page = phone.tap("This phone").sees("The reader is stored on this device").back().page
    assert page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.scope)") == f"{site.url}/"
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
    phone = Phone(open_page(f"{host.url}/{SUB_PATH}/", size=PHONE, service_workers="allow")).enter("DEMO")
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


def test_a_newer_export_waits_until_no_open_page_needs_the_stored_one(open_page, host, tmp_path):
    phone = Phone(open_page(f"{host.url}/{SUB_PATH}/", service_workers="allow"))
    page = phone.tap("This phone").sees("The reader is stored on this device").page
    release_anew(tmp_path / "my games" / "czytnik")
    assert look_for_release(page) == "installed"
    phone.tap("Polski").sees("Bez sieci")
    page.reload()
    expect(page.locator("meta[name=release]")).to_have_attribute("content", "a-later-release")
