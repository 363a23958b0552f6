import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.seats import ApiTable
from tests.server.tables import OPEN, ok

pytestmark = pytest.mark.unpainted


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_seats_change_hands_until_the_table_is_full(open_page, site):
    table = ApiTable.make(site, "Ada", OPEN, OPEN)
    ada, guest = open_page(table.link(0, host=True)), open_page(table.page, size=PHONE)
    names = ada.locator(".friends-seats bdi")
    assert ada.get_by_role("textbox", name="Private link").input_value().endswith(table.link(0, host=True))

    def join(name):
        guest.get_by_label("Your name").fill(name)
        button(guest, "Take a seat").click()
        button(guest, "Got it").click()

    button(ada, "Seat a bot").first.click()
    join("Boo")
    expect(ada.get_by_text("Boo has just taken this seat")).to_be_visible()
    button(ada, "Close").click()

    button(guest, "Change name").click()
    guest.get_by_role("dialog").get_by_label("Name").fill("Bo")
    button(guest, "Save the name").click()
    expect(names).to_have_text(["Ada", "Bo", "Open seat"])
    check_screen(guest, "lobby-seated")
    button(guest, "Leave").click()
    button(guest, "Leave the table").click()
    expect(names).to_have_text(["Ada", "Open seat", "Open seat"])

    join("Eve")
    button(ada, "Free the seat").click()
    button(ada.get_by_role("dialog"), "Free the seat").click()
    expect(guest.locator(".flash")).to_contain_text("freed by the table’s creator")
    assert table.id not in guest.evaluate("JSON.stringify(localStorage)")

    guest.get_by_label("Your name").fill("Too sl")
    for name in ("Cy", "Di"):
        ok(table.send("POST", "/seats", body={"name": name}))
    expect(guest.get_by_text("The table is full")).to_be_visible()
    button(guest, "I am a player").click()
    expect(guest.get_by_role("dialog")).to_contain_text("open your private link")
    expect(ada.locator(".log-step")).to_contain_text(["Cy takes a seat", "Di takes a seat"])
    expect(ada.locator(".log-step", has_text="takes a seat")).to_have_count(2)


def test_a_titled_table_keeps_a_seat_and_shows_everyone_the_deadline(open_page, start_site):
    site = start_site("--public-url", "http://lan.test:{port}")
    ada = open_page(f"{site.url}/friends/", size=(320, 560))
    ada.get_by_label("Name", exact=True).fill("Ada")
    ada.get_by_label("Keep it for").fill("Bo")
    ada.get_by_label("Table’s title").fill("<b>Friday club")
    ada.get_by_text("More options").click()
    ada.get_by_text("A bot steps in").click()
    button(ada, "Make the table and invite").click()
    table = ApiTable.opened_in(site, ada)
    invitation = ada.get_by_role("textbox", name="Invitation for").input_value()
    check_screen(ada, "lobby-kept")

    bo = open_page(site.plain_url + table.page, size=PHONE)
    expect(bo.locator("h1")).to_have_text("<b>Friday club")
    expect(bo.get_by_text("ask the table’s creator for your invitation")).to_be_visible()
    bo.goto(invitation)
    expect(bo.get_by_label("Your name")).to_have_value("Bo")
    button(bo, "Take a seat").click()
    for page in (ada, bo):
        expect(page.get_by_role("timer")).to_contain_text(re.compile("Your time: .*until .*, then a bot"))
    expect(ada.get_by_role("timer")).to_be_in_viewport(ratio=1)
    check_screen(ada, "table-deadline", axe=False)

    ada.goto(site.url)
    expect(ada.locator(".home-tables")).to_contain_text(re.compile("<b>Friday club.*Time to move: .*until"))
