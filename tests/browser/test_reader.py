"""One phone that is passed around the table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alchemists import locales
from alchemists.alchemy import PAIRS
from alchemists.reader import Reader
from tests.browser.checks import PHONE, check_screen
from tests.browser.reader_phone import Phone

STORED = Path(__file__).parents[1] / "reader" / "fixtures" / "browser-1.json"


@pytest.fixture
def phone(open_page):
    return Phone(open_page("/reader/", size=PHONE))


def test_a_whole_game_with_every_tap_doubled(phone, double):
    double("finger")
    page = phone.page
    page.get_by_role("textbox").fill("DEM0")
    phone.tap("Enter code").sees("A code is 4 letters")
    check_screen(page, "reader-start")
    phone.enter(" de Mo ")
    check_screen(page, "reader-desk")
    phone.show("student", "mushroom", "toad").sees("Healing")
    check_screen(page, "reader-result", axe=False)
    phone.tap("Done")
    # A third tap replaces the first.
    assert phone.ask("Drink", "fern", "scorpion", "bird claw") == "Speed"
    phone.show("Sell", "wisdom", "mushroom", "toad").sees("Right sign").sees("healing or speed")
    check_screen(page, "reader-sold")
    phone.tap("Done")
    assert phone.ask("Debunk", "toad", "Green") == "Green minus"

    page.get_by_label("Master").check()
    page.get_by_label("Final round").check()
    page.reload()
    expect(page.get_by_role("button", name="student")).to_have_count(0)
    assert phone.ask("Debunk", "toad", "bird claw", "neutral") == "Yes"
    assert phone.ask("Exhibit", "toad", "bird claw") == "A neutral potion"
    phone.show("Drink", "fern", "toad").tap("Strike out and redo").at("Drink a potion").back()

    lines = phone.tap("History").history(7)
    expect(lines.first).to_contain_text("struck out")
    phone.tap("Restore entry 7", "Strike out entry 2")
    expect(lines.filter(has_text="struck out")).to_contain_text(["Speed"])
    check_screen(page, "reader-history")

    phone.back().tap("Answers", "Not yet", "Answers")
    assert not phone.sees("Is the game over?").cards_on_page()
    check_screen(page, "reader-sure", axe=False)
    phone.tap("Show the answers")
    toad = phone.history(8).filter(has_text="Toad").get_by_role("img")
    expect(toad).to_have_accessible_name("alchemical: small red plus, small green minus, big blue plus")
    check_screen(page, "reader-answers")
    phone.tap("See every mix").at("History")
    expect(phone.history(8).last).to_contain_text(re.compile("Healing.*Mushroom.*Toad"))
    check_screen(page, "reader-history-open", axe=False)


def test_a_new_game_shows_its_code_and_the_old_one_is_kept(phone):
    phone.tap("Start a new game")
    code = "".join(phone.main.locator(".reader-code").inner_text().split())
    phone.sees("have not tried it against the app")
    check_screen(phone.page, "reader-code")
    phone.tap("Compare on a throw-away code").at("A throw-away code")
    check_screen(phone.page, "reader-throw-away", axe=False)
    phone.back().tap("It is written down").at("Card reader")
    phone.sees(f"Game {code}")
    made = locales.name("potion", Reader(code).mix("fern", "toad"))
    assert phone.ask("student", "fern", "toad").lower() == made
    phone.tap("Game code", "Repeat a mix", "fern", "toad", "Mix").sees(made.capitalize()).tap("Done").back()

    phone.tap("New game").page.get_by_label("Golem").check()
    phone.tap("Start a new game").sees("Write it down")
    assert len(phone.stored_code()) == 5
    phone.back().tap("New game", f"Delete game {code}").sees_on_screen("deleted, with its 2 entries")
    phone.tap("Undo", "2 entries").sees(f"Game {code}")

    # A question is not put to a game that another tab has switched to.
    phone.tap("Drink", "fern")
    second = Phone(phone.page.context.new_page())
    second.page.goto("/reader/#new")
    second.enter("DEMO")
    phone.at("Card reader").sees("Game DEMO")


def test_the_golem(phone):
    phone.page.get_by_role("textbox").fill("ABCDE")
    phone.tap("Enter code").sees("We read it as Android does").back().tap("New game").enter("QUULF")
    assert phone.ask("Test the golem", "fern") == "Only the ears react"
    assert phone.ask("Animate", "fern", "toad") == "The golem does not stir"
    assert phone.ask("Animate", "bird claw", "raven feather") == "The golem lives!"
    assert phone.ask("library", "mushroom") == "Lunar"

    phone.page.go_forward()
    expect(phone.sees("only the one who asked").main).not_to_contain_text("Lunar")
    phone.tap("Done", "History").history(4)
    expect(phone.main).not_to_contain_text("Lunar")
    assert not phone.cards_on_page()
    phone.back().tap("Answers", "Show the answers").sees("ears react to a big blue")
    phone.tap("See every mix").sees("Lunar")


def test_the_next_player_cannot_find_the_last_ones_cards(phone):
    page = phone.enter("DEMO").page
    for question in (["student"], ["Sell", "poison"]):
        assert not phone.show(*question, "mushroom", "toad").cards_on_page()
        for move, title in [(page.go_back, "Card reader"), (page.go_forward, None), (page.reload, None)]:
            move()
            phone.at(title) if title else phone.sees("Done")
            assert not phone.cards_on_page()
        phone.tap("Done")
    phone.tap("History").history(2)
    assert not phone.cards_on_page()

    # Nor those that were tapped and then abandoned.
    phone.back().tap("Drink", "fern", "flower")
    check_screen(page, "reader-ask")
    page.go_back()
    phone.at("Card reader").page.go_forward()
    phone.at("Drink a potion")
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)


def test_a_locked_phone_wakes_with_no_secret_on_it(phone):
    phone.enter("QUULF").tap("Drink", "fern", "toad").lock()
    expect(phone.page.get_by_role("button", pressed=True)).to_have_count(0)
    phone.back().show("library", "mushroom").sees("Lunar").lock().sees("only the one who asked").tap("Done")
    for way in [
        ["Gamemaster triangle", "Lay out this game", "Show the triangle"],
        ["Answers", "Show the answers"],
        ["History"],
    ]:
        assert phone.tap(*way).cards_on_page()
        assert not phone.lock().cards_on_page()
        phone.back().at("Card reader")
    phone.tap("History").lock().tap("Show the cards again").sees("Mushroom")


def test_two_mixes_with_one_result_look_the_same(phone):
    phone.enter("DEMO")
    healing = [cards for cards in PAIRS if Reader("DEMO").mix(*cards) == "red+"][:2]
    screens = []
    for cards in healing:
        phone.show("student", *(locales.name("ingredient", card) for card in cards))
        screens.append(phone.main.inner_html())
        phone.tap("Done")
    assert screens[0] == screens[1]


def test_a_double_tap_keeps_the_result_and_a_keyboard_is_enough(phone):
    page = phone.enter("DEMO").page
    phone.show("Sell", "poison", "fern", "toad")
    redo = page.get_by_role("button", name="Strike out").bounding_box()
    # As if the tap on Mix had bounced, and landed again on a button of the next screen.
    page.mouse.move(redo["x"] + 20, redo["y"] + 20)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.evaluate("location.hash") == "#result"
    page.get_by_role("button", name="Done").press("Enter")
    phone.at("Card reader")
    for key in ["Tab", "Enter", "Tab", "Space", "Tab", "Tab", "Space", *["Tab"] * 6, "Enter"]:
        page.keyboard.press(key)
    phone.sees("Healing").tap("Done", "History").history(2)


@pytest.mark.parametrize(
    ("variant", "action", "choices"),
    [
        ("Apprentice", "Sell", ["wisdom", "mushroom", "toad"]),
        ("Apprentice", "Debunk", ["toad", "Green"]),
        ("Master", "Debunk", ["toad", "fern", "neutral"]),
        ("Master", "library", ["fern"]),
        ("Master", "Test the golem", ["fern"]),
        ("Master", "Animate", ["fern", "toad"]),
    ],
)
def test_each_question_and_its_result_fit(phone, variant, action, choices):
    name = f"reader-{variant}-{action.split()[-1]}".lower()
    phone.page.get_by_label(variant).check()
    check_screen(phone.enter("QUULF").page, "reader-desk-golem", axe=False)
    check_screen(phone.tap(action, *choices).page, name, axe=False)
    phone.main.locator(".button-primary").click()
    expect(phone.main.locator(".reader-result")).to_be_visible()
    check_screen(phone.page, f"{name}-result", axe=False)


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_gamemaster_triangle_answers_as_the_reader_does(phone):
    def assert_shows(code):
        reader = Reader(code)
        cells = [
            locales.text("reader-sheet-cell", {"first": a, "second": b, "potion": reader.mix(a, b)})
            for a, b in PAIRS
        ]
        expect(phone.sees(code).main.locator(".reader-pyramid title")).to_have_text(cells)
        blue = phone.main.locator(".reader-columns tbody tr").nth(2).get_by_role("img").all()
        assert [sign.get_attribute("aria-label") for sign in blue] == [
            "blue plus" if alchemical[2] == "+" else "blue minus" for alchemical in reader.answers().values()
        ]

    page = phone.enter("QUULF").page
    page.emulate_media(color_scheme="dark")
    phone.tap("Gamemaster triangle", "Lay out this game", "Show the triangle")
    assert_shows("QUULF")
    expect(page.locator(".reader-columns").get_by_role("img", name="animate")).to_have_count(2)
    expect(page.locator(".reader-sales tbody").get_by_role("img")).to_have_count(6 * 8)
    check_screen(page, "reader-triangle")
    assert pages_printed(page, "A4") == pages_printed(page, "Letter") == 1

    page.go_back()
    phone.tap("History").sees("The gamemaster triangle was opened").back()
    phone.tap("Gamemaster triangle", "Lay out at random")
    code = page.get_by_role("heading", level=2).inner_text().split()[-1]
    page.reload()
    assert not phone.sees("Lay out at random").cards_on_page()
    phone.tap("Lay out at random").sees(f"write down its code first: {code}").tap("Cancel", code)
    assert_shows(code)


def test_blank_sheets_fit_their_page(phone):
    page = phone.tap("Blank sheets").page
    expect(page.locator(".reader-cell")).to_have_count(28)
    expect(page.locator(".reader-columns td")).to_have_count(64)
    check_screen(page, "reader-blank-sheets", axe=False)
    assert pages_printed(page, "Letter") == 1
    page.get_by_label("4 small sheets").check()
    assert pages_printed(page, "Letter") == 1
    # 190 mm, which is A4 within its margins.
    page.set_viewport_size({"width": 718, "height": 1000})
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == 718


def test_a_stored_game_opens_in_polish(open_page):
    phone = Phone(open_page("/reader/", size=PHONE, language="pl", dark=True))
    stored = STORED.read_text(encoding="utf-8")
    phone.page.evaluate("(text) => { localStorage['alchemists.reader'] = text }", stored)
    phone.page.reload()
    phone.sees("Prezentacja mikstury")
    check_screen(phone.page, "reader-desk")
    phone.tap("Historia").sees("Czy ropucha i ptasi szpon dają miksturę neutralną?").sees("Żaneta").history(2)
