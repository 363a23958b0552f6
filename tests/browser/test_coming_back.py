"""The challenges, the daily deal and puzzle, and the record."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alchemists.practice.daily import daily_puzzle
from tests.browser.checks import PHONE, check_screen
from tests.browser.fitting import out_of_sight
from tests.browser.playing import away, click, confirm, piece, prompt_of, set_pace
from tests.browser.seats import ApiTable
from tests.server.tables import hurry

pytestmark = pytest.mark.unpainted

RECORD = Path(__file__).parent / "fixtures" / "record-1.json"
SMALLEST = [(640, 360), (320, 560)]


def begin(page, *pieces):
    page.locator("[data-act=begin]").click()
    for name in pieces:
        click(page, piece(name))
        prompt_of(page)


def test_a_challenge_is_gambled_then_solved_and_leaves_no_table_behind(open_page):
    page = open_page("/", size=PHONE)
    set_pace(page)
    page.get_by_role("link", name="Challenges").click()
    page.get_by_role("button", name="Hedge your bet").click()
    for seal, verdict, onward in [
        ("gold", "That was a gamble", "Try again"),
        ("green", "Solved!", "All challenges"),
    ]:
        begin(page, "theory scorpion", "alchemical -+-", f"seal {seal}")
        confirm(page)
        dialog = page.get_by_role("dialog", name=verdict)
        expect(dialog.get_by_text("differ only in their green sign")).to_be_visible(visible=seal == "green")
        dialog.wait_for()
        check_screen(page, f"challenge-{seal}", axe=seal == "green")
        dialog.get_by_text(onward).click()
    expect(page.get_by_text("Solved: 1 of")).to_be_visible()
    check_screen(page, "challenges", full_page=True)
    page.goto("/")
    expect(page.locator(".home-newcomer")).to_be_visible()
    expect(page.locator(".home-tables a")).to_have_count(0)


def test_a_goal_fits_the_smallest_windows_beside_the_largest_questions(open_page):
    page = open_page("/", language="pl", size=SMALLEST[-1])
    for name, pieces in {
        "hedge": ["theory scorpion", "alchemical -+-", "seal green"],
        "exhibition": ["exhibit blue+", "hand fern", "hand raven_feather"],
        "grant": ["order 1"],
    }.items():
        page.goto("/learn/challenges/")
        page.locator(f"[data-challenge={name}]").click()
        begin(page, *pieces)
        for size in SMALLEST:
            assert out_of_sight(page, size) == [], (name, size)
            expect(page.locator(".challenge-goal")).to_be_in_viewport(ratio=1)


def test_two_days_make_a_streak_a_result_to_share_and_a_record(open_page, site):
    page = open_page("/", size=PHONE, timezone_id="Pacific/Auckland")
    # There it is already the next day.
    page.clock.set_fixed_time(datetime(2026, 3, 1, 20, tzinfo=UTC))
    page.get_by_role("link", name="Daily deal and puzzle").click()
    expect(page.get_by_text("Monday, March 2, 2026")).to_be_visible()
    page.locator(f'[data-option="{daily_puzzle(date(2026, 3, 2)).answer}"]').click()
    expect(page.get_by_role("heading", name="1-day streak")).to_be_visible()

    page.clock.set_fixed_time(datetime(2026, 3, 2, 20, tzinfo=UTC))
    page.reload()
    page.get_by_role("button", name="Play the deal").click()
    table = ApiTable.opened_in(site, page)
    prompt_of(page)
    table.tokens = [
        json.loads(page.evaluate("localStorage['alchemists.tables']"))["data"][table.id]["tokens"]["0"],
        None,
    ]
    page.goto("/learn/daily/")
    page.get_by_role("button", name="Go on with the deal").click()
    assert ApiTable.opened_in(site, page).id == table.id
    with away(page):
        table.play_until(lambda view: view["is_over"], hurry)
    page.get_by_role("link", name="Daily result").click()
    result = page.locator(".daily-result").inner_text().strip()
    page.locator("[data-option]").first.wait_for()
    check_screen(page, "daily", full_page=True)
    page.get_by_role("button", name="Share your result").click()
    shared = f"⚗️ Alchemists, March 3, 2026\nDeal: {result}\n🔥 2-day streak"
    expect(page.get_by_role("textbox", name="Your result")).to_have_value(shared)

    page.goto("/record/")
    expect(page.get_by_text("This fills only from reviews")).to_be_visible()
    review = page.get_by_role("link", name=f"Review: {result}")
    expect(review).to_have_attribute("href", f"{site.url}/replay/?id={table.id}#tab=review")


def test_a_stored_record_names_the_costliest_mistake_and_the_next_opponent(open_page, site):
    page = open_page("/", size=PHONE)
    for key, value in json.loads(RECORD.read_text(encoding="utf-8")).items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"alchemists.{key}", json.dumps(value)]
        )
    page.goto("/record/")
    expect(page.get_by_text("1 of 1 game won, best score 44")).to_be_visible()
    expect(page.locator(".record-kinds li")).to_have_text(["Planning the round 4.5", "Selling 3"])
    expect(page.get_by_role("button", name="Practice it: Ready for the conference")).to_be_visible()
    check_screen(page, "record", full_page=True)
    page.get_by_role("button", name="Play: Magister").click()
    seats = ApiTable.opened_in(site, page).get()["table"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "magister"]
