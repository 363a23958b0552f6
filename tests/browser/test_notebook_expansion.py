"""The golem's sheet, trust in theories and the exhibition, on the notebook's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.noting import cell, lines, pick, press, set_level, tab, type_notes

pytestmark = pytest.mark.unpainted


def topic(page, name):
    page.locator(f'.nb-advice [value="{name}"]').check()


def test_the_golem_is_noted_deduced_and_explained(open_page):
    page = open_page("/notebook/", size=PHONE)
    tab(page, "board")
    expect(page.locator('[data-tab="golem"]')).to_have_count(0)
    page.get_by_label("With The King’s Golem").check()
    tab(page, "golem")
    for ingredient, answer in (
        ("fern", "Nothing reacts"),
        ("toad", "Ears and chest"),
        ("fern", "Ears and chest"),
    ):
        page.locator(f'[data-test="{ingredient}"]').click()
        press(page, answer)
    press(page, "Replace")
    page.locator('[data-animator="fern flower"]').click()
    press(page, "It does not stir")
    assert lines(page) == ["golem fern = both", "golem toad = both", "golem fern + flower = no"]
    page.get_by_text("Ruled out, with reasons").click()
    page.locator('[data-animator="fern toad"][data-deduced="out"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("neutralize each other")
    page.keyboard.press("Escape")

    tab(page, "notes")
    type_notes(page, "fern is +++\nflower has red+")
    tab(page, "golem")
    page.locator('button[data-trigger="ears small red"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("the trigger of the ears is not small red")
    page.keyboard.press("Escape")
    set_level(page, "Advisor")
    expect(page.locator('[data-trigger="chest big blue"]')).to_have_text("36%")
    check_screen(page, "notebook-golem")

    tab(page, "advice")
    expect(page.locator('[data-inquiry="library"]')).to_have_count(6)
    topic(page, "encyclopedia")
    expect(page.locator('[data-article="red"]').first).to_contain_text("Safe with a hedge")
    check_screen(page, "notebook-encyclopedia")
    tab(page, "sheet")
    expect(cell(page, "toad ---")).to_have_attribute("data-deduced", "sure")
    page.get_by_label("Solar rows first").check()
    page.reload()
    expect(page.locator("[data-cell]").nth(3)).to_have_attribute("data-cell", "mushroom +++")


def test_trust_moves_the_chances_and_a_hand_is_planned_for_the_exhibition(open_page):
    page = open_page("/notebook/")
    set_level(page, "Advisor")
    type_notes(page, "theory toad +--")
    tab(page, "board")
    press(page, "Probably right")
    expect(cell(page, "toad +--")).to_have_text("≈73%")
    check_screen(page, "notebook-trust")
    press(page, "Type the odds")
    page.get_by_label("All wrong").fill("0")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("None can be 0")
    page.get_by_label("All wrong").fill("0,5")
    page.keyboard.press("Enter")
    expect(cell(page, "toad +--")).to_have_text("≈74%")
    assert lines(page) == ["theory toad +-- odds 60 5 5 5 2 2 2 0.5"]
    expect(page.locator("[data-deduced]")).to_have_count(0)

    tab(page, "notes")
    type_notes(page, "fern + flower = red+\nfern + scorpion = green-\nmushroom + bird_claw = red-")
    tab(page, "advice")
    topic(page, "exhibit")
    pick(page, "fern", "flower", "mushroom", "bird_claw", "scorpion", "fern")
    expect(page.get_by_text("Expected reputation")).to_contain_text("+5.0")
    page.locator('[data-held="scorpion"]').click()
    expect(page.get_by_text("Expected reputation")).to_contain_text("+4.0")
    page.get_by_text("Potions exhibited already").click()
    page.get_by_role("group", name="By rivals").locator('[data-pick="red+"]').click()
    expect(page.get_by_text("Expected reputation")).to_contain_text("+3.0")
    check_screen(page, "notebook-exhibition")
