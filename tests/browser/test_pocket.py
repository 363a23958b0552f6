"""The pocket edition, from a plain file server and under a sub-path."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.hosting import look_for_release, release_anew, release_of
from tests.browser.playing import choose, click, confirm, play_to_end, play_turn, sparing
from tests.browser.pocket import STOP_HALFWAY, asked, cut_off, note_healing, wait_until_stored
from tests.browser.reader_phone import Phone
from tests.browser.site import PLAIN_HOST
from tests.browser.waiting import wait_until

pytestmark = pytest.mark.unpainted

BROKEN = "ERR_CONTENT_LENGTH_MISMATCH|ERR_INTERNET_DISCONNECTED"

REFUSE_WRITES = """(name) => {
  self.put ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", name); };
}"""
STORED_ROWS = """async () => {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("alchemists"));
  return result(database.transaction("games").objectStore("games").count());
}"""


def test_all_of_it_works_with_no_network(open_page, pocket):
    page = open_page(f"{pocket.root}/", size=PHONE, service_workers="allow")
    wait_until_stored(page)
    check_screen(page, "pocket-home")
    assert all(status in (200, 304) for _, status in pocket.asked)
    assert len([path for path, _ in pocket.asked if path.endswith(".bin")]) == 4
    cut_off(page, pocket)

    page.reload()
    page.get_by_role("button", name="Play alone").first.click()
    asked(page)
    pocket.sit_down(page, {"bot": "adept"})
    rng = random.Random(1)
    play_to_end([page], rng, sparing(rng))
    page.get_by_role("link", name="Replay and review").click()
    page.get_by_role("tab", name="Review").click()
    expect(page.locator(".replay-findings")).to_be_visible()

    page.goto("record/")
    expect(page.locator(".record-table")).to_contain_text("Adept")
    page.goto("learn/challenges/")
    page.locator("[data-challenge=bid]").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bid just enough")

    page.goto("reader/")
    phone = Phone(page).enter("DEMO").tap("This phone").sees("camera needs a server")
    phone.tap("Write into a new notebook")
    assert phone.back().ask("student", "mushroom", "toad") == "Healing"
    page.goto("notebook/")
    expect(page.locator('[data-deduced="out"]')).to_have_count(8)

    page.goto("learn/lesson/")
    page.get_by_role("button", name="Polski").click()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    for path, text in {"learn/puzzles/": "Podpowiedź", "learn/rules/": "Magiczny moździerz"}.items():
        page.goto(path)
        expect(page.get_by_role("main")).to_contain_text(text, ignore_case=True)


def test_a_move_is_shown_only_once_it_is_stored(open_page, pocket):
    page = open_page(f"{pocket.root}/reader/", size=PHONE)
    expect(page.locator("h1")).to_be_visible()
    # Before the first write, because Chromium remembers for a while that there was room.
    storage, origin = page.context.new_cdp_session(page), {"origin": pocket.url}
    storage.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.goto(f"{pocket.root}/")
    page.get_by_role("button", name="Play alone").first.click()
    expect(page.get_by_role("alert")).to_contain_text("no room left")
    storage.send("Storage.overrideQuotaForOrigin", origin)

    pocket.sit_down(page, {"name": "Bo"})
    first, other = asked(page), page.context.new_page()
    other.goto(page.url)
    assert asked(other) == first

    def refused(why):
        click(page, "[data-act=confirm]")
        expect(page.locator(".prompt [role=alert]")).to_contain_text(why)
        assert asked(page) == asked(other) == first

    choose(page)
    for name, why in {"QuotaExceededError": "no room left", "SecurityError": "not let the game save"}.items():
        page.evaluate(REFUSE_WRITES, name)
        refused(why)

    # The tab is closed after the first of a move's rows.
    page.evaluate(STOP_HALFWAY)
    click(page, "[data-act=confirm]")
    wait_until(page, "() => !!self.halfway")
    page.close()
    page = other.context.new_page()
    page.goto(other.url)
    assert asked(page) == first
    choose(other)
    confirm(other)
    expect(page.locator("[data-area=prompt]")).to_have_attribute("data-state", "waiting")


def test_a_broken_download_goes_on_and_an_upgrade_in_mid_game_mixes_nothing(open_page, pocket):
    pocket.cut = "wasm-"
    page = open_page(f"{pocket.root}/", size=PHONE, service_workers="allow", allow=BROKEN)
    expect(page.locator(".arrival")).to_contain_text("has stopped")
    check_screen(page, "pocket-stopped")
    pocket.cut = None
    wait_until_stored(page)
    first = release_of(page)
    asked(pocket.sit_down(page, {"bot": "adept"}))
    play_turn(page)
    before = asked(page)

    release_anew(pocket.folder)
    pocket.cut = "new-game-"
    assert look_for_release(page) == "redundant"
    pocket.cut = None
    assert look_for_release(page) == "installed"
    # While one page of the older release is open, every page is of it, and finds its files.
    other = page.context.new_page()
    other.goto(f"{pocket.root}/reader/")
    other.get_by_role("button", name="Polski").click()
    expect(other.locator("html")).to_have_attribute("lang", "pl")
    assert release_of(other) == first
    other.close()

    cut_off(page, pocket)
    page.reload()
    expect(page.locator("meta[name=release]")).to_have_attribute("content", "a-later-release")
    assert asked(page) == before
    play_turn(page)
    kept = page.evaluate("""async () => {
      const listed = async (name) => (await caches.open(name)).keys();
      const lists = await Promise.all((await caches.keys()).map(listed));
      return lists.flat().map(({ url }) => url).filter((url) => /assets\\/([^/]*js|.*game-.*)$/.test(url));
    }""")
    assert kept
    assert all("/new-" in url for url in kept)


def test_games_travel_in_the_file_of_things(open_page, pocket, tmp_path):
    old = pocket.sit_down(open_page(f"{pocket.root}/reader/"), {"name": "Bo"})
    before = asked(old)
    old.goto(f"{pocket.root}/things/")
    with old.expect_download() as saving:
        old.locator("[data-save]").click()
    saving.value.save_as(tmp_path / "things")

    # At another address, where nothing can be cached.
    new = open_page(f"{pocket.root}/things/".replace("127.0.0.1", PLAIN_HOST))
    new.locator("input[type=file]").set_input_files(tmp_path / "things")
    for arrived in ("1 seat", "1 game played on this device"):
        expect(new.locator(".things-outcome")).to_contain_text(arrived)
    new.goto("../")
    # Removing a game frees its room, and Undo puts it back whole.
    new.get_by_role("button", name="Remove").click()
    new.get_by_role("dialog").get_by_role("button", name="Remove").click()
    assert new.evaluate(STORED_ROWS) == 0
    new.get_by_role("button", name="Undo").click()
    new.locator(".home-your-turn a").click()
    assert asked(new) == before


def test_a_served_sites_notebook_and_puzzles_outlast_its_server(open_page, start_site):
    site = start_site()
    page = open_page(f"{site.url}/notebook/", service_workers="allow", allow="ERR_CONNECTION_REFUSED")
    page.evaluate("""async () => {
      const python = await caches.open(`python ${new URL("/", location)}`);
      while ((await python.keys()).length < 5) await new Promise((next) => setTimeout(next, 50));
    }""")
    assert not page.workers
    site.stop()
    page.reload()
    note_healing(page)
    page.goto("/learn/puzzles/")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
