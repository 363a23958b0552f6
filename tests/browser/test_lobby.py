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
