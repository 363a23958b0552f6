"""Taking one's things to another browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.seats import ApiTable

pytestmark = pytest.mark.unpainted

THINGS = Path(__file__).parent / "fixtures" / "things-1.json"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_7 like Mac OS X) AppleWebKit/605.1.15 Version/17.7 Safari/604.1"
)


def bring(page, file):
    page.locator("input[type=file]").set_input_files(file)
    return page.locator(".things-outcome")


def test_a_file_carries_everything_to_another_browser_at_another_address(open_page, site, tmp_path):
    table = ApiTable.make(site, "Ada", "Bo")
    old = open_page(table.link(0), size=PHONE)
    old.locator("[data-area=prompt]").wait_for()
    old.get_by_role("button", name="Menu").click()
    old.get_by_role("link", name="My things").click()
    expect(old.locator(".things-held li")).to_have_text(["1 seat in a game"])
    expect(bring(old, THINGS)).to_contain_text("1 game at another address")
    link = "https://alchemists.example/table/?id=TABLE#seat=TOKEN&host=HOST"
    expect(old.locator(".things-elsewhere a")).to_have_attribute("href", link)
    check_screen(old, "things", full_page=True)
    with old.expect_download() as saving:
        old.locator("[data-save]").click()
    file = tmp_path / saving.value.suggested_filename
    saving.value.save_as(file)

    new = open_page(f"{site.plain_url}/things/")
    expect(bring(new, __file__)).to_contain_text("This is not a file of your things")
    expect(bring(new, file).locator("li")).to_have_text(old.locator(".things-held li").all_text_contents())
    expect(bring(new, file)).to_contain_text("Nothing new came in")
    new.goto(f"{site.plain_url}/")
    expect(new.locator(".home-your-turn a")).to_contain_text(["Ada"])


def test_an_iphone_is_told_once_what_it_may_lose(open_page):
    page = open_page("/things/", size=PHONE, language="pl", user_agent=IPHONE)
    expect(bring(page, THINGS)).to_contain_text("1 notatnik")
    page.goto("/learn/")
    page.locator("[data-keeping]").wait_for()
    check_screen(page, "keeping", axe=False)
    page.get_by_role("button", name="Jak je zachować").click()
    expect(page.get_by_text("Do ekranu początkowego")).to_be_in_viewport()
    check_screen(page, "things-safari", axe=False)
    manifest = page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((got) => got.json())")
    assert manifest["display"] == "standalone"
    page.go_back()
    page.locator(".learn-doors").wait_for()
    assert not page.locator("[data-keeping]").count()
