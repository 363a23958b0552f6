"""The promotional Publisher, from the form for a new table to the log."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import click, confirm, piece, prompt_of
from tests.browser.positions import host
from tests.browser.seats import ApiTable
from tests.game.arranging import Table

pytestmark = pytest.mark.unpainted


def test_the_publisher_is_off_until_chosen_and_the_lobby_says_so(site, open_page):
    page = open_page("/friends/", size=PHONE)
    page.get_by_label("Name").fill("Ada")
    page.get_by_text("More options").click()
    switch = page.get_by_label("Add the Publisher")
    expect(switch).not_to_be_checked()
    switch.check()
    check_screen(page, "friends-publisher", axe=False)
    page.get_by_role("button", name="Make the table and invite").click()

    assert ApiTable.opened_in(site, page).get()["table"]["promos"] == ["publisher"]
    expect(page.locator("[data-promo]")).to_contain_text("With the Publisher")
    check_screen(page, "lobby-publisher", axe=False)


def test_a_theory_is_revised_in_place_of_a_debunk(site, open_page):
    arranged = Table(promos=["publisher"]).give(0, "publisher").theory("fern", "+++", "1 red")
    arranged.theory("toad", "---", "0 gold").theory("flower", "+-+", "0 gold", "1 blue")
    (table,) = host(site, arranged.declare("debunk", "forage").play(1, "decline").game)
    page = open_page(table.link(0), size=PHONE)
    prompt_of(page)

    def choice(name):
        return page.locator(f".prompt {piece(name)}")

    page.get_by_label("Publisher: revise your own theory instead").check()
    expect(choice("theory fern")).to_have_attribute("data-choice", "blocked")
    click(page, piece("theory flower"))
    expect(choice("alchemical +--")).to_have_attribute("data-choice", "blocked")
    click(page, piece("theory toad"))
    expect(choice("alchemical ---")).to_have_attribute("aria-pressed", "true")
    expect(choice("seal gold")).to_have_attribute("data-choice", "open")
    click(page, piece("alchemical +--"))
    click(page, piece("seal green"))
    expect(page.locator("[data-act=confirm][aria-disabled=false]")).to_be_in_viewport(ratio=1)
    check_screen(page, "table-revise")
    confirm(page)

    revised = next(each for each in table.get(0)["view"]["theories"] if each["ingredient"] == "toad")
    assert (revised["alchemical"], revised["seals"]) == ("+--", [{"seat": 0, "kind": "green"}])
    expect(page.locator(".log")).to_contain_text("gives the theory about the toad another alchemical")
