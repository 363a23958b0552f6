import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import LAPTOP, PHONE, check_screen
from tests.browser.seats import ApiTable
from tests.server.computer import WIFI, computer

pytestmark = pytest.mark.unpainted

DEVICE = Path(__file__).parent / "fixtures" / "device-1.json"


def with_storage(site, entries):
    stored = [{"name": key, "value": value} for key, value in entries.items()]
    return {"storage_state": {"cookies": [], "origins": [{"origin": site.url, "localStorage": stored}]}}


def test_one_click_starts_a_first_game_that_home_then_lists(open_page, site):
    page = open_page("/")
    page.get_by_role("button", name="Play alone").dblclick()
    table = ApiTable.opened_in(site, page).get()["table"]
    assert (table["variant"], table["guided"]) == ("apprentice", True)
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [("Alchemist", None), (None, "novice")]
    assert table["seats"][0]["help"] == "auto"

    page.goto("/")
    expect(page.locator(".home-tables a")).to_contain_text(["Your turn"])
    expect(page.locator(".home-tables a")).to_have_count(1)
    expect(page).to_have_title("● Your turn · Alchemists")
    check_screen(page, "home-resume")

    page.get_by_role("button", name="Remove from this device").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove from this device").click()
    expect(page).to_have_title("Alchemists")
    assert table["id"] not in page.evaluate("localStorage['alchemists.tables']")
    page.get_by_role("button", name="Undo").click()
    expect(page).to_have_title("● Your turn · Alchemists")


def test_games_stay_listed_without_a_server_and_one_seat_can_be_dropped(open_page, site):
    table = ApiTable.make(site, "Ada", "Bo")
    held = {table.id: {"host": None, "tokens": dict(enumerate(table.tokens))}}
    entries = {"alchemists.tables": json.dumps({"version": 1, "data": held})}
    page = open_page("/", size=PHONE, allow="ERR_FAILED", **with_storage(site, entries))
    expect(page.locator(".home-tables a")).to_contain_text("Bo")
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.locator(".home-tables a")).to_contain_text("Bo")
    unanswered = []
    page.route("**/api/tables", lambda route: unanswered.append(route), times=1)
    with page.expect_request("**/api/tables"):
        page.get_by_role("button", name="Play alone").click()
    expect(page.locator(".home-play-button")).to_have_attribute("aria-disabled", "true")
    unanswered[0].abort()
    expect(page.locator(".home-play-button")).to_have_attribute("aria-disabled", "false")
    expect(page.locator(".notice-error")).to_have_count(1)
    check_screen(page, "home-away", axe=False, full_page=True)

    seats = "Object.keys(Object.values(JSON.parse(localStorage['alchemists.tables']).data)[0].tokens)"
    page.get_by_role("button", name="Remove from this device").click()
    check_screen(page, "home-forget", axe=False)
    page.get_by_role("button", name="Remove only Bo").click()
    assert page.evaluate(seats) == ["0"]
    page.get_by_role("button", name="Undo").click()
    assert page.evaluate(seats) == ["0", "1"]


def test_other_rivals_can_be_chosen(open_page, site):
    page = open_page("/", size=PHONE)
    page.get_by_role("button", name="One bot").click()
    for choice in ("3", "Random", "Master variant", "Pencil"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Add the Publisher").check()
    check_screen(page, "home-alone")
    page.get_by_role("button", name="Start the game").click()
    table = ApiTable.opened_in(site, page).get()["table"]
    assert [seat["bot"] for seat in table["seats"]] == [None, "random", "random", "random"]
    assert (table["variant"], table["seats"][0]["help"]) == ("master", "pencil")
    assert table["promos"] == ["publisher"]


@pytest.mark.parametrize(("language", "size", "dark"), [("en", LAPTOP, False), ("pl", PHONE, True)])
def test_home_and_menu_suit_everyone(open_page, language, size, dark):
    page = open_page("/", language=language, size=size, dark=dark)
    expect(page.locator("h1")).to_have_text({"en": "Alchemists", "pl": "Alchemicy"}[language])
    check_screen(page, "home")
    page.get_by_role("button", name="Menu").press("Enter")
    check_screen(page, "menu")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_a_change_of_language_keeps_what_was_typed_and_is_remembered(open_page):
    page = open_page("/friends/", language="de")
    page.get_by_label("Name").fill("Ada")
    page.get_by_role("button", name="polski").click()
    expect(page.get_by_label("Imię", exact=True)).to_have_value("Ada")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "pl")


def test_a_version_1_device_still_opens(open_page, site):
    table = ApiTable.make(site, "Żaneta", "Bo")
    text = DEVICE.read_text(encoding="utf-8")
    text = text.replace("TABLE", table.id).replace("HOST", table.host_token).replace("TOKEN", table.tokens[0])
    entries = {key: json.dumps(value) for key, value in json.loads(text).items()}
    page = open_page("/", size=PHONE, **with_storage(site, entries))
    expect(page.locator(".home-tables a")).to_contain_text("Twój ruch")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Zagraj solo").click()
    state = ApiTable.opened_in(site, page).get()
    assert [seat["name"] or seat["bot"] for seat in state["table"]["seats"]] == ["Żaneta", "adept", "adept"]
    assert len({seat["style"] for seat in state["table"]["seats"]}) == 3
    assert state["view"]["grant_tiles"] == json.loads(text)["alchemists.grants"]["data"]


def test_newer_data_is_left_alone_and_damaged_data_is_set_aside(open_page, site):
    newer, damaged = '{"version": 2, "data": ["future"]}', '{"version": 1, "data": [{"cut off'
    page = open_page("/", **with_storage(site, {"alchemists.tables": newer, "alchemists.grants": damaged}))
    expect(page.get_by_text("A newer version of Alchemists saved data")).to_be_visible()
    page.get_by_role("button", name="Play alone").click()
    expect(page).to_have_title("● Your turn · Alchemists")
    assert page.evaluate("localStorage['alchemists.tables']") == newer
    assert page.evaluate("localStorage['alchemists.grants.damaged']") == damaged


def test_a_browser_that_stores_nothing_still_keeps_its_seat(open_page):
    page = open_page("/")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    page.reload()
    page.get_by_role("button", name="Play alone").click()
    page.wait_for_url("**/table/*")
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    page.reload()
    expect(page).to_have_title("● Your turn · Alchemists")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_person_at_the_computer_allows_phones_and_stops_again(open_page, tmp_path):
    with computer(tmp_path) as server:
        page = open_page(server.home)
        page.get_by_role("button", name="Allow phones").click()
        expect(page.get_by_label("Scan the code")).to_have_value(f"http://{WIFI}:{server.port}/")
        assert page.url == f"{server.url}/"
        check_screen(page, "home-phones", full_page=True)
        page.reload()
        page.get_by_role("button", name="Stop allowing phones").click()
        expect(page.get_by_role("button", name="Allow phones")).to_be_visible()
        page.close()
