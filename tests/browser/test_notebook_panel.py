"""The notebook beside the table."""

from unittest import mock

import pytest
from playwright.sync_api import expect

from alchemists import Game
from tests import serving
from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import click, piece
from tests.browser.seats import ApiTable
from tests.game.arranging import Table
from tests.server.tables import until

pytestmark = pytest.mark.unpainted


@pytest.fixture
def table(site):
    """An advised seat that is about to drink, and a seat with a pencil that has drunk."""
    arranged = Table().give(0, "mushroom toad fern flower").give(1, "fern bird_claw")
    arranged.theory("toad", "---", "1 gold").declare("drink", "student")
    arranged.play(1, "mix fern bird_claw")
    seats = [{"name": "Ada", "help": "advisor"}, {"name": "Bo", "help": "pencil"}]
    with serving.site(site.database) as client, mock.patch.object(Game, "new", return_value=arranged.game):
        made = ApiTable.new(client, *seats)
    return ApiTable(site.server.http, made.id, made.tokens)


def test_the_advisor_follows_the_game(open_page, table):
    page = open_page(table.link(0))
    panel = page.locator(".nb-panel")
    expect(panel).to_contain_text("40,320 solutions remain")
    table.play(0, "mix mushroom toad")
    expect(panel.get_by_role("img", name="Mushroom and toad make healing")).to_be_visible()
    expect(panel).to_contain_text("5,760 solutions remain")
    expect(panel.locator('[data-cell="toad +++"]')).to_be_in_viewport(ratio=1)
    check_screen(page, "notebook-panel", axe=False)
    panel.locator('[data-cell="toad ---"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("both have a red plus")
    page.keyboard.press("Escape")

    panel.get_by_role("tab", name="Advice").click()
    panel.get_by_label("Debunk").check()
    expect(panel).to_contain_text("Certainly wrong.Ask for the red aspect")
    panel.get_by_role("tab", name="Notes").click()
    panel.get_by_role("button", name="Suppose that…").click()
    for pick in ("toad", "---"):
        page.locator(f'[data-pick="{pick}"]').click()
    page.get_by_role("button", name="It is this one").click()
    expect(panel).to_contain_text("The facts disprove this assumption")
    check_screen(page, "notebook-panel-notes", axe=False)
    assert until(lambda: table.get(0, "/marks")["notes"]) == "suppose toad is ---"


def test_an_advised_seat_weighs_a_theory_and_plans_its_exhibits(open_page, table):
    page = open_page(table.link(0))
    panel = page.locator(".nb-panel")
    panel.get_by_role("tab", name="Trust").click()
    panel.get_by_role("button", name="Probably right").click()
    check_screen(page, "notebook-panel-trust", axe=False)
    panel.get_by_role("tab", name="Sheet").click()
    expect(panel.locator('[data-cell="toad ---"]')).to_have_text("≈73%")
    assert until(lambda: table.get(0, "/marks")["notes"]) == "theory toad --- odds 60 5 5 5 2 2 2 1"
    panel.get_by_role("tab", name="Advice").click()
    panel.get_by_label("Exhibit", exact=True).check()
    expect(panel).to_contain_text("No exhibit from this hand is worth its risk")


def test_marks_show_on_the_seats_other_device_even_after_an_outage_and_a_reload(open_page, table):
    page = open_page(table.link(1), language="pl", size=PHONE, allow="ERR_INTERNET_DISCONNECTED")
    laptop = open_page(table.link(1))
    page.locator('[data-tab="notebook"]').click()
    expect(page.locator(".nb-hole-filled")).to_have_count(1)
    page.locator('[data-cell="fern +++"]').click()
    expect(laptop.locator('[data-mark="out"]')).to_have_count(1)
    laptop.locator('[data-cell="toad +++"]').click()
    expect(page.locator('[data-mark="out"]')).to_have_count(2)
    check_screen(page, "notebook-panel")

    page.context.set_offline(True)
    page.locator('[data-cell="fern ---"]').click()
    expect(page.get_by_text("Twoje wpisy są zachowane")).to_be_in_viewport(ratio=1)
    check_screen(page, "notebook-panel-away", axe=False)
    address = page.url
    page.goto("about:blank")
    laptop.locator('[data-cell="toad ---"]').click()
    page.context.set_offline(False)
    page.goto(address)
    for device in (page, laptop):
        expect(device.locator('[data-mark="out"]')).to_have_count(4)
    expect(laptop.locator("[data-deduced]")).to_have_count(0)


@pytest.mark.parametrize(("level", "crosses"), [("auto", 4), ("pencil", 0)])
def test_questions_show_what_the_notebook_says_and_no_more(open_page, site, level, crosses):
    arranged = Table().give(0, "mushroom toad mushroom toad fern custodian")
    arranged.declare("custodian, sell, publish").play(0, "mix mushroom toad")
    with serving.site(site.database) as client, mock.patch.object(Game, "new", return_value=arranged.game):
        made = ApiTable.new(client, {"name": "Ada", "help": level}, {"name": "Bo"})
    page = open_page(made.link(0), size=PHONE)
    glances = page.locator(".prompt [data-glance]")

    for name in ("hand toad", "hand mushroom"):
        click(page, piece(name))
    expect(glances).to_have_accessible_name("Your notebook says that these make healing")
    check_screen(page, "table-known-mix", axe=False)
    click(page, piece("hand fern"))
    expect(glances).to_have_count(0)

    click(page, "[data-act=refuse]")
    page.locator("[data-question=publish]").wait_for()
    click(page, piece("theory toad"))
    click(page, '.game-tabs [data-tab="notebook"]')
    page.locator('[data-cell="toad +++"]').click()
    click(page, "[data-act=unfold]")
    expect(glances).to_have_count(crosses + 1)
    expect(page.locator(f"{piece('alchemical +++')} [data-glance=out]")).to_be_visible()
    check_screen(page, "table-crosses", axe=False)
