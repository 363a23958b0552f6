"""The table with other people at it: one device, spectators, undo, returning, and the pace of bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import choose, click, confirm, piece, prompt_of
from tests.browser.positions import host
from tests.browser.seats import ApiTable
from tests.game.arranging import Table
from tests.server.tables import until

pytestmark = pytest.mark.unpainted

SECRETS = ".hand, .log-private, [data-cell], .book [aria-label*=starred], .book [aria-label*=hedge]"


def test_the_curtain_hides_each_seats_secrets_and_bids(site, open_page):
    arranged = Table().give(0, "mushroom toad").give(1, "fern flower").theory("toad", "---", "0 gold")
    (table,) = host(site, arranged.declare("sell, drink", "sell").game)
    page = open_page(f"{table.link(0)}&seat={table.tokens[1]}", size=PHONE, dark=True)

    def lift(name):
        expect(page.locator("#question")).to_have_text(f"Pass the device: {name} is next")
        expect(page.locator(SECRETS)).to_have_count(0)
        assert "discount of" not in page.locator(".prompt").inner_text()
        assert "You mixed" not in page.content()
        page.get_by_role("button", name=f"I am {name}").click()
        expect(page.locator(".prompt-lead")).to_have_text(f"{name}, your turn")

    assert prompt_of(page)["state"] == "curtain"
    check_screen(page, "table-curtain")
    lift("Ada")
    expect(page.locator(piece("hand toad"))).to_be_visible()
    click(page, piece("bid 2"))
    confirm(page)

    lift("Bo")
    expect(page.locator(piece("hand fern"))).to_be_visible()
    expect(page.locator(f"{piece('hand toad')}, .book [aria-label*=starred]")).to_have_count(0)
    expect(page.locator(".prompt [aria-pressed=true]")).to_have_count(0)
    click(page, piece("bid 0"))
    confirm(page)

    # Her own result stays up until she has drawn the curtain herself.
    lift("Ada")
    choose(page)
    confirm(page)
    click(page, "[data-act=continue]")
    expect(page.locator(".log [aria-label=toad]")).to_have_count(1)
    click(page, "[data-tab=log]")
    click(page, ".log [data-event=mixed]")
    check_screen(page, "table-log")
    expect(page.locator(".log [data-event=you_mixed]")).to_have_text("You mixed the mushroom with the toad.")
    click(page, "[data-act=cover]")
    lift("Bo")
    expect(page.locator(".log-entry[data-event=mixed]")).to_have_count(1)
    expect(page.locator(".log [aria-label=toad]")).to_have_count(0)
    expect(page.locator(".log [data-event=you_mixed]")).to_have_count(0)


def test_a_double_click_plays_once_and_undo_takes_it_back(site, open_page):
    (table,) = host(site, Table().declare("forage, forage, forage").game)
    page = open_page(table.link(0))
    decline, declined = page.locator("[data-act=refuse]"), page.locator(".log [data-event=declined]")
    first = prompt_of(page)["decision"]
    expect(page.locator("[data-act=undo]")).to_be_disabled()

    # The server is quicker than the finger: the second click lands on the next question's button.
    decline.click()
    expect(page.locator(f"[data-state=asking]:not([data-decision='{first}'])")).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    click(page, "[data-act=undo]")

    expect(page.locator(".log [data-event=undone]")).to_have_text("Ada takes a move back.")
    expect(declined).to_have_count(1)
    expect(page.locator(".log-undone [data-event=declined]")).to_have_count(1)
    expect(page.locator("[data-area=space-forage] .space-queue li")).to_have_count(3)


def test_a_spectator_follows_and_a_returning_player_sees_what_is_new(site, open_page):
    (table,) = host(site, Table(players=3).give(0, "toad").game)
    table.play(0, "order 3")
    spectator = open_page(table.page)
    expect(spectator.locator("#question")).to_have_text("Bo is choosing an order space")

    table.play(1, "order 1")
    table.send("PUT", "/seats/1/bot", 1, {"bot": "novice"})
    expect(spectator.locator("#question")).to_have_text("Cy is choosing an order space")
    expect(spectator.locator(".log")).to_contain_text("Bo hands the seat to a bot")
    expect(spectator.locator(f"{SECRETS}, [data-choice], [data-act=undo]")).to_have_count(0)
    check_screen(spectator, "table-spectator", axe=False)

    page = open_page(table.link(0))
    expect(page.locator(".log-fresh").first).to_contain_text("Bo takes order space 1.")
    expect(page.locator(".log-step:not(.log-fresh)").last).to_contain_text("Ada takes order space 3.")
    page.get_by_role("button", name="PL – polski").click()
    expect(page.locator(".log-fresh").first).to_contain_text("Bo zajmuje pole kolejności 1.−1")


def test_moves_of_bots_wait_their_turn_until_they_are_skipped(site, open_page):
    table = ApiTable.make(site, "Ada", {"bot": "random"}, {"bot": "random"}, {"bot": "random"})
    table.reach("order")
    page = open_page(table.page)
    page.clock.install()
    page.goto(table.link(0))
    # Only the fragment changes, so the spectator's board is still there for a moment.
    click(page, piece("order 1") + "[data-choice=open]")
    expect(page.locator("[data-act=confirm]")).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    click(page, "[data-act=confirm]")
    until(lambda: table.turn()["view"]["question"]["kind"] == "declare")
    chosen = page.locator(".log [data-event=order_chosen]")
    while not chosen.count():
        page.clock.run_for(20)
    assert chosen.count() == 1

    click(page, "[data-act=skip]")
    page.clock.resume()
    expect(page.locator("#question")).to_have_text("Place your cubes")
    expect(chosen).to_have_count(4)
