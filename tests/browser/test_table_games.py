"""Whole games against bots, by clicking. Every click or tap is made twice."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import LAPTOP, PHONE, check_screen
from tests.browser.playing import away, play_to_end
from tests.browser.seats import ApiTable

pytestmark = pytest.mark.unpainted


@pytest.mark.parametrize(
    ("variant", "bots", "language", "size"), [("apprentice", 1, "en", LAPTOP), ("master", 3, "pl", PHONE)]
)
def test_a_whole_game_ends_in_the_revelation(site, open_page, double, variant, bots, language, size):
    table = ApiTable.make(site, "Ada", *[{"bot": "adept"}] * bots, variant=variant)
    page = open_page(table.link(0), language=language, size=size)
    doubler = double("finger" if size == PHONE else "mouse")

    # The mouse plays one round, since the finger plays a whole game.
    rounds = 6 if size == PHONE else 1
    play_to_end([page], random.Random(variant), enough=lambda: table.get()["view"]["round"] > rounds)
    if not table.get()["view"]["is_over"]:
        with away(page):
            table.finish()
    play_to_end([page])

    assert doubler.doubled > 8 * rounds
    scores = [score["total"] for score in table.get()["view"]["revelation"]["scores"]]
    totals = page.locator(".scores-total td")
    expect(totals).to_have_count(bots + 1)
    shown = [int(text.split("\n")[0].replace("−", "-")) for text in totals.all_inner_texts()]
    assert shown == sorted(scores, reverse=True)
    expect(page.locator(".truth-alchemical")).to_have_count(8)
    expect(page.locator(".log [data-event=round_started]")).to_have_count(6)
    check_screen(page, "table-revelation")
