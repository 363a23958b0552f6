"""Planning ahead, on the smallest phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.fitting import out_of_sight
from tests.browser.playing import piece, prompt_of, set_pace
from tests.browser.positions import host
from tests.game.arranging import Table

pytestmark = pytest.mark.unpainted
UPRIGHT, SIDEWAYS = (320, 560), (640, 360)


def plan(page, action, *pieces):
    page.locator(f'[data-action="{action}"] [data-act=plan-pick]').click()
    page.locator(".game-planning [data-state=asking]").wait_for()
    for each in pieces:
        page.locator(piece(each)).last.dispatch_event("click")
    assert [out_of_sight(page, size) for size in (SIDEWAYS, UPRIGHT)] == [[], []]
    page.locator("[data-act=confirm][aria-disabled=false]").click()


def test_moves_are_planned_with_the_tables_pieces_and_played_or_asked_in_their_turn(site, open_page):
    arranged = Table().give(0, "fern bird_claw").give(1, "mushroom toad", gold=5)
    (table,) = host(site, arranged.declare("forage, student", "forage, transmute, student").game)
    row = [*map(str, arranged.state.ingredient_row)]
    first, second = [card for card in row if row.count(card) == 1 and card not in ("mushroom", "toad")][:2]
    page = open_page(table.link(1), size=UPRIGHT)
    set_pace(page)
    page.get_by_role("button", name="Plan ahead").click()
    page.locator("[data-act=plan-pick]").first.click()
    page.locator(".game-planning").wait_for()
    page.go_back()
    plan(page, "forage 1", f"row {row.index(first)}")
    plan(page, "forage 1", f"row {row.index(second)}")
    page.get_by_role("button", name="Else draw").click()
    expect(page.locator('[data-action="forage 1"] .plan-face')).to_have_count(3)
    # A card that is still in the row can be spent already.
    plan(page, "transmute 1", f"hand {first}")
    plan(page, "transmute 1", f"hand {second}")
    plan(page, "student 1", "hand mushroom", "hand toad")
    expect(page.locator(".plan-face")).to_have_count(6)
    check_screen(page, "table-plan")
    page.locator('[data-action="forage 1"]').get_by_label("Remove from the plan").last.click()
    expect(page.locator(".plan-face")).to_have_count(5)

    page.reload()
    page.get_by_role("button", name="Your plan (3)").click()
    table.play(0, f"take {first}")
    expect(page.locator(".plan-action")).to_have_count(1)
    assert table.get(1)["view"]["players"][1]["gold"] == 6
    table.play(0, "mix fern bird_claw")
    expect(page.get_by_text("The terms have got worse since you planned this.")).to_be_visible()
    assert prompt_of(page)["question"] == "student"
    assert [out_of_sight(page, size) for size in (SIDEWAYS, UPRIGHT)] == [[], []]
    expect(page.locator(".log-planned")).to_have_count(2)
