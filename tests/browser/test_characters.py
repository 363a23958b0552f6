import pytest
from playwright.sync_api import expect

from alchemists.bots import BOT_STYLES
from tests.browser.checks import PHONE, check_screen
from tests.browser.fitting import SIZES, out_of_sight
from tests.browser.playing import prompt_of
from tests.browser.seats import ApiTable
from tests.server.stored import FOLDER

pytestmark = pytest.mark.unpainted


def test_a_character_is_chosen_in_the_form_and_told_in_the_lobby(open_page, site):
    page = open_page("/friends/", size=PHONE)
    page.get_by_label("Name").first.fill("Ada")
    for number, label in ((2, "Bluffer"), (3, "Merchant")):
        page.get_by_role("button", name="Add a seat").click()
        seat = page.locator(".friends-seat-editor").nth(number)
        seat.get_by_role("radio", name="Bot").check()
        seat.get_by_label("Bot’s character").select_option(label=label)
    check_screen(page, "new-table-characters", axe=False, full_page=True)
    # This bot can have no character, so the one that was chosen must not be sent.
    seat.get_by_role("radio", name="Random").check()
    expect(seat.get_by_label("Bot’s character")).to_have_count(0)
    page.get_by_role("button", name="Make the table and invite").click()
    seats = ApiTable.opened_in(site, page).get()["table"]["seats"]
    assert [seat["style"] for seat in seats] == [None, None, "bluffer", None]
    expect(page.locator(".friends-character")).to_contain_text(["Bluffer. Seals theories that it doubts"])
    check_screen(page, "lobby-characters", axe=False)


def test_every_character_is_in_sight_at_the_table_and_a_tap_explains_it(open_page, site):
    table = ApiTable.make(site, *[{"bot": "novice", "style": each} for each in BOT_STYLES[:3]], "Ada")
    page = open_page(table.link(3), language="pl", size=SIZES[0])
    prompt_of(page)
    for size in (SIZES[0], SIZES[-1]):
        assert not out_of_sight(page, size)
        expect(page.locator(".player-character svg:visible")).to_have_count(3)
    page.get_by_role("button", name="Sceptyk").click()
    expect(page.get_by_role("dialog")).to_contain_text("Sceptyk. Podważa")
    check_screen(page, "table-character")
    page.set_viewport_size({"width": 640, "height": 360})
    expect(page.get_by_role("dialog").get_by_text("Podważa")).to_be_in_viewport(ratio=1)


def test_the_replay_tells_a_character(open_page):
    page = open_page("/replay/", size=PHONE)
    page.locator("input[type=file]").set_input_files(FOLDER / "game-3.alchemists")
    page.locator(".player", has_text="Merchant").click()
    expect(page.get_by_role("dialog")).to_contain_text("Merchant. Rarely lets an adventurer leave")
