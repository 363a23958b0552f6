"""Several phones at one table, and a player's notebook."""

import json
import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from alchemists import locales
from tests.browser.checks import PHONE, check_screen
from tests.browser.reader_phone import Phone
from tests.browser.site import PLAIN_HOST, Site
from tests.browser.waiting import wait_until
from tests.reader.camera.cards import guided, photo

SERVER_AWAY = "Failed to load resource"


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    running = Site(tmp_path_factory.mktemp("lan"), "--public-url", f"http://{PLAIN_HOST}:{{port}}").start()
    yield running
    running.stop()


def scanned_link(phone):
    picture = phone.tap("Add a phone").page.get_by_role("img", name="QR code").screenshot()
    gray = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetectorAruco().detectAndDecode(gray)[0]


@pytest.fixture
def join(open_page, lan):
    """The owner's computer, on loopback, and a phone that has scanned its QR code."""

    def join(**options):
        owner = Phone(open_page(f"{lan.url}/reader/", size=PHONE, device_scale_factor=2, **options))
        owner.page.get_by_label("Master").check()
        owner.enter("DEMO").ask("student", "mushroom", "toad")
        link = scanned_link(owner)
        assert link.startswith(f"{lan.plain_url}/reader/#")
        return owner, Phone(open_page(link, size=PHONE, **options)).join("Bob")

    return join


def remembered(phone):
    return json.loads(phone.page.evaluate("localStorage['alchemists.reader']"))["data"]


def test_joined_phones_share_all_but_their_secret_cards(join):
    owner, guest = join()
    assert not guest.page.evaluate("isSecureContext")
    assert "DEMO" not in guest.page.url
    guest.sees("need HTTPS or localhost")
    sent = []
    guest.page.on("request", lambda request: sent.append(request))
    owner.page.get_by_label("Whose phone").fill("<b>Ada</b>")
    check_screen(owner.page, "reader-phones")

    owner.back().ask("Sell", "speed", "fern", "flower")
    assert guest.ask("Debunk", "scorpion", "bird claw", "speed") == "Yes"
    guest.page.get_by_label("Final round").check()
    guest.tap("History").sees("<b>Ada</b>").history(3)
    guest.tap("Strike out entry 1")
    owner.sees("Exhibit a potion").tap("History").sees("Do bird claw and scorpion make speed?")
    expect(owner.history(3).last).to_contain_text("struck out")

    exchanges = [request for request in sent if "/api/" in request.url]
    traffic = "".join(f"{each.url} {each.post_data} {each.response().text()}" for each in exchanges)
    assert "scorpion" in traffic
    for secret in ("mushroom", "toad", "fern", "flower"):
        assert secret not in traffic + json.dumps(remembered(guest))
    assert "DEMO" not in traffic

    owner.back().tap("Answers", "Show the answers")
    guest.sees("The answers were opened")
    assert guest.cards_on_page() == {"scorpion", "bird claw"}
    guest.back().sees("opened on another phone").tap("Answers", "Show the answers", "See every mix")
    guest.sees("Mushroom").sees("Flower")


def test_phones_catch_up_after_the_network_and_even_the_servers_memory_were_lost(join, lan):
    owner, guest = join(allow=SERVER_AWAY)
    guest.tap("History").history(1)
    guest.page.context.set_offline(True)
    assert guest.back().ask("Drink", "scorpion", "bird claw") == "Speed"
    guest.sees("Keep playing")
    with closing(sqlite3.connect(lan.database.removeprefix("sqlite:///"))) as database, database:
        database.execute("DELETE FROM reader_games")
    owner.back().ask("Drink", "toad", "bird claw")
    guest.page.context.set_offline(False)
    for phone in (guest, owner):
        expect(phone.tap("History").history(3)).to_contain_text(["neutral", "Speed", "Healing"])
    expect(guest.main).not_to_contain_text("Keep playing")


def test_a_deck_taught_on_one_phone_is_scanned_with_on_another(join):
    def take(phone, picture):
        file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture}
        phone.page.locator("input[type=file]").set_input_files(file)

    owner, guest = join()
    guest.tap("This phone", "Teach the camera")
    for ingredient, picture in guided().items():
        take(guest.sees(f"Photograph the {locales.name('ingredient', ingredient)}"), picture)
    guest.tap("Learn this deck").sees("The camera knows your deck")

    owner.back().tap("Sell", "Scan the cards instead", "poison")
    take(owner, photo("toad", "mushroom"))
    assert not owner.tap("Yes, these two").sees("Wrong sign").cards_on_page()
    owner.tap("Done", "New game").enter("QTUE").tap("This phone").sees("The camera knows your deck")


def test_results_and_debunks_go_into_the_notebook(join):
    owner, guest = join()

    def expect_notes(*lines):
        stored = "JSON.parse(localStorage['alchemists.notebooks']).data.notebooks[0].lines.join('; ')"
        wait_until(guest.page, f"(lines) => {stored} === lines", "; ".join(lines))

    # Made before the notebook was asked for, so perhaps by someone else.
    guest.ask("Drink", "fern", "flower")
    guest.tap("Take notes on it", "Write into a new notebook").sees("Open my notebook")
    check_screen(guest.page, "reader-this-phone")
    guest.back().ask("Sell", "wisdom", "toad", "mushroom")
    switch = guest.tap("Drink").page.get_by_label("Write results into")
    switch.uncheck()
    guest.tap("fern", "mandrake", "Mix", "Strike out and redo").sees_on_screen("Entry 4 is struck out")
    guest.page.reload()
    guest.tap("fern", "toad", "Mix", "Done").at("Card reader")
    expect(switch).not_to_be_checked()
    switch.check()
    guest.ask("student", "scorpion", "bird claw")
    sale = "mushroom + toad = red+ or green+"
    expect_notes(sale, "bird_claw + scorpion = green+")
    guest.tap("History").history(6)
    guest.tap("Strike out entry 6").back()
    struck = "off bird_claw + scorpion = green+"
    expect_notes(sale, struck)

    guest.page.get_by_role("link", name="Open my notebook").click()
    guest.page.wait_for_url("**/notebook/**")
    owner.back().ask("Debunk", "fern", "toad", "neutral")
    expect_notes(sale, struck, "fern + toad != neutral")

    guest.page.mouse.wheel(0, 2000)
    owner.tap("History", "Strike out entry 3")
    guest.sees_on_screen("Entry 3 (Sell a potion) was struck out on another phone, so its note")
    check_screen(guest.page, "reader-news-in-notebook", axe=False)
    expect_notes(f"off {sale}", struck, "fern + toad != neutral")
    guest.tap("Restore it")
    expect_notes(sale, struck, "fern + toad != neutral")
    guest.page.get_by_role("banner").get_by_role("link", name="Card reader").click()
    guest.sees("Open my notebook")


def test_phones_know_their_game_and_each_other(join):
    owner, guest = join()
    guest.sees_on_screen("has joined game DEMO").sees("Game DEMO · Joined with: Phone 1")
    owner.sees_on_screen("Joined with: Bob").page.get_by_label("Whose phone").fill("Ada")
    guest.sees("Joined with: Ada")

    owner.back().tap("New game").sees("(Bob) stay in game DEMO").enter("QTUE").sees("On this phone only")
    guest.sees_on_screen("Ada has gone on to another game").page.reload()
    check_screen(guest.sees_on_screen("still answers for DEMO").page, "reader-left")
    guest.tap("Got it").sees("In another game now: Ada")
    guest.page.goto(scanned_link(owner))
    guest.page.reload()
    check_screen(guest.sees("Your game DEMO is kept").page, "reader-join")
    guest.tap("Cancel").sees("Game DEMO")

    owner.back().tap("New game").page.get_by_role("textbox").fill("demo")
    check_screen(owner.page, "reader-games")
    owner.tap("Enter code").sees("Game DEMO · Joined with: Bob").tap("History").history(1)
    guest.sees("Joined with: Ada")


def test_a_loopback_server_says_how_to_let_phones_in(open_page):
    phone = Phone(open_page("/reader/#code=DEM&key=1", size=PHONE)).sees("This link is damaged")
    phone.enter("DEMO").tap("Add a phone").sees("press “Allow phones”")
    expect(phone.page.get_by_role("img", name="QR code")).to_have_count(0)
    expect(phone.page.get_by_role("textbox")).to_have_count(0)
