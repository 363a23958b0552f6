"""A hint, the review that marks it, finding a better move, and playing on from there."""

import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import click, confirm, piece, play_to_end, prompt_of, set_pace
from tests.browser.positions import host
from tests.browser.seats import ApiTable
from tests.game.arranging import Table


def act(name):
    return f"[data-act={name}]"


def test_from_a_hint_through_the_review_to_another_try(site, open_page):
    game = Table(round=6).give(0, "toad", gold=8).sell("bronze_cup").declare("transmute, buy").game
    [table] = host(site, game, names=("Ada", {"bot": "adept", "style": "merchant"}), hints=True)
    page = open_page(table.link(0), size=PHONE)
    set_pace(page)
    click(page, act("hint"))
    expect(page.locator(".remark")).to_contain_text("Transmute toad.")
    expect(page.locator(piece("hand toad"))).to_have_attribute("aria-pressed", "true")
    check_screen(page, "table-hint")
    confirm(page)
    page.locator("[data-question=buy]").wait_for()
    expect(page.locator(".remark")).to_have_count(0)
    confirm(page)
    play_to_end([page])

    page.get_by_role("link", name="Replay and review").click()
    page.locator("[data-review=done]").wait_for()
    analysis = site.server.http.get(f"/api/analyses/{table.id}-0").json()["analysis"]
    [best] = analysis["decisions"][-1]["best"]
    card = page.locator(".review-costliest > li")
    expect(card.locator("[data-choice-made]")).to_have_text(["Decline"])
    expect(card.locator("[data-grade]")).to_contain_text(f"−{analysis['cost']}")
    assert f'"cost":{analysis["cost"]:g},' in page.evaluate("Object.values(localStorage).join()")
    page.locator(".review-every summary").click()
    expect(page.locator(".review-every button:has([data-hinted])")).to_contain_text("Transmute toad")

    page.locator(".review-mark").click()
    click(page, f"dialog {act('study')}")
    expect(page).to_have_url(re.compile("decision=1"))
    page.reload()
    click(page, act("refuse"))
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "same")
    expect(page.locator("[data-choice-made=other]")).to_have_count(0)
    click(page, act("stay"))
    click(page, piece(best.replace("buy", "artifact")))
    check_screen(page, "review-on-the-table")
    click(page, act("confirm"))
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "found")
    expect(page.locator("dialog .answer-reasons")).to_contain_text("Artifacts: −")
    check_screen(page, "review-verdict", axe=False)

    click(page, act("play-on"))
    page.get_by_role("radio", name="Novice").check()
    click(page, act("begin"))
    retried = ApiTable.opened_in(site, page).get()["table"]
    seated = [(seat["name"], seat["bot"], seat["style"]) for seat in retried["seats"]]
    assert seated == [("Ada", None, None), (None, "novice", "merchant")]
    page.locator("[data-question=buy]").wait_for()
    assert prompt_of(page)["state"] == "asking"
    expect(page.locator(".log-round")).to_have_text("Round 6")


def test_among_people_hints_are_an_option_that_a_guest_sees(site, open_page):
    page = open_page("/friends/")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_text("More options").click()
    page.get_by_label("Allow hints").check()
    page.locator("[type=submit]").click()
    guest = open_page(ApiTable.opened_in(site, page).page)
    expect(guest.get_by_text("Hints are allowed at this table.")).to_be_visible()

    guest.goto(ApiTable.make(site, "Ada", "Bo").link(1))
    guest.locator(act("confirm")).wait_for()
    expect(guest.locator(act("hint"))).to_have_count(0)
