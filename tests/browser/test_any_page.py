"""What holds on every page: Back, the browser's translation, and the word to an old browser."""

import pytest
from playwright.sync_api import expect

from alchemists.server.pages import FOLDER
from tests.browser.checks import PHONE
from tests.browser.playing import choose, click, confirm, piece, prompt_of, set_pace
from tests.browser.reader_phone import Phone
from tests.browser.seats import ApiTable
from tests.browser.waiting import wait_until

pytestmark = pytest.mark.unpainted

# Translates into capitals, and goes on doing so as the page changes.
_TRANSLATE = """(way) => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      text.before(font);
      if (way === "wrap") font.append(text);
      else font.append(text.data), text.remove();
      font.firstChild.data = font.firstChild.data.toUpperCase();
    }
  }
  let due;
  const soon = () => (due ??= requestAnimationFrame(() => ((due = null), translate())));
  new MutationObserver(soon).observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}"""
_WORDS = """() => [".masthead", ".game-players", ".game-board", ".prompt", ".hand", ".log"]
  .map((part) => document.querySelector(part).textContent)"""


def test_a_translated_table_stays_current(site, open_page):
    table = ApiTable.make(site, "Ada", {"bot": "novice"})
    translated = {way: open_page(table.link(0)) for way in ("replace", "wrap")}
    plain = open_page(table.link(0))
    pages = [plain, *translated.values()]
    for page in pages:
        prompt_of(page)
        set_pace(page)
    for way, page in translated.items():
        page.evaluate(_TRANSLATE, way)
        expect(page.locator("h1")).to_contain_text("ROUND 1")

    while (state := table.turn())["view"]["round"] == 1 or state["view"]["question"]["kind"] != "declare":
        moves = state["view"]["moves"]
        table.play(0, "place transmute" if "place transmute" in moves else moves[-1])

    for page in pages:
        expect(page.locator(f"[data-decision='{state['decision']}'][aria-busy=false]")).to_be_visible()
    wanted = [words.upper() for words in plain.evaluate(_WORDS)]
    for way, page in translated.items():
        expect(page.locator("h1")).to_contain_text("ROUND 2")
        assert [words.upper() for words in page.evaluate(_WORDS)] == wanted, way
        expect(page.locator(".log")).to_contain_text("ORDER SPACE")


def test_back_closes_a_dialog_first_and_then_goes_back(open_page):
    page = open_page("/", size=PHONE)
    dialog, menu = page.get_by_role("dialog"), page.get_by_role("button", name="Menu")

    def back():
        page.evaluate("history.back()")

    menu.click()
    dialog.get_by_role("link", name="Card reader").click()
    phone = Phone(page).enter("DEMO").tap("History", "Menu")
    back()
    expect(dialog).to_have_count(0)
    phone.at("History")

    # Dialogs that were closed by hand leave no step to go back through, even after a reload.
    phone.tap("Menu", "Close", "Menu", "Close")
    page.reload()
    phone.at("History")
    back()
    phone.at("Card reader").tap("Menu", "Close", "History", "Menu", "Close").back().at("Card reader")
    page.go_back()
    expect(page.get_by_role("button", name="Play alone")).to_be_visible()

    page.goto("/notebook/")
    page.locator('[data-pair="mushroom toad"]').click()
    page.keyboard.press("Escape")
    page.locator('[data-cell="toad ---"]').scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    assert scrolled
    page.locator(".nb-level-button").dispatch_event("click")
    expect(dialog).to_be_visible()
    back()
    expect(dialog).to_have_count(0)
    wait_until(page, "history.scrollRestoration === 'auto'")
    assert page.evaluate("scrollY") == scrolled


def test_enter_twice_or_held_never_lifts_the_curtain(site, open_page):
    table = ApiTable.make(site, "Ada", "Bo")
    page = open_page(f"{table.link(0)}&seat={table.tokens[1]}")
    for name, button, held in (("Ada", "Draw the curtain", False), ("Ada", None, True)):
        click(page, f"[data-act=lift]:has-text('{name}')")
        expect(page.locator("[data-state=asking]")).to_be_visible()
        choose(page)
        (page.get_by_role("button", name=button) if button else page.locator("[data-act=confirm]")).focus()
        page.keyboard.down("Enter")
        expect(page.locator(".prompt-curtain :focus")).to_be_visible()
        for _ in range(3):
            if not held:
                page.keyboard.up("Enter")
            page.keyboard.down("Enter")
        if held:
            # Not even on the very button.
            page.locator("[data-act=lift]").focus()
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        assert prompt_of(page)["state"] == "curtain"
        page.reload()

    page.locator("[data-act=lift]").press("Enter")
    expect(page.locator(".prompt-lead")).to_have_text("Bo, your turn")


def test_quick_taps_place_two_cubes_and_cycle_a_cell(site, open_page):
    table = ApiTable.make(site, "Ada", {"bot": "novice"})
    table.reach("declare")
    page = open_page(table.link(0))
    set_pace(page)
    page.locator(piece("space forage") + "[data-choice=open]").dblclick()
    confirm(page)
    assert table.turn()["view"]["question"]["kind"] == "forage"
    table.play(0, "draw")
    assert table.turn()["view"]["question"]["kind"] == "forage"

    cell = page.locator('[data-cell="toad ---"]')
    cell.click(click_count=3)
    expect(cell).to_have_attribute("data-mark", "out")
    cell.click(click_count=2)
    cell.click()
    expect(cell).not_to_have_attribute("data-mark", "out")


def test_an_old_browser_gets_a_sentence_in_each_language_and_nothing_else(open_page):
    page = open_page("/", size=PHONE)
    page.add_init_script("CSS.supports = (...asked) => !asked.join().includes(':has(')")
    paths = [file.parent.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("index.html")]
    assert "learn/lesson" in paths
    for path in paths:
        page.goto(f"/{path}/")
        expect(page.locator("body > *")).to_contain_text(["too old", "za stara"])
        expect(page.locator("body > *")).to_have_count(2)
