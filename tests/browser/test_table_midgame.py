"""A table in the thick of a real game: every part of it, and what each opens."""

import pytest
from playwright.sync_api import expect

from alchemists import Game
from alchemists.bots import make_bot
from tests.browser.checks import LAPTOP, PHONE, check_screen
from tests.browser.playing import click, piece, prompt_of
from tests.browser.positions import host

pytestmark = pytest.mark.unpainted


def play_until(table, game, stop):
    """Adepts play the table, and `game` follows as its twin. The server answers forced questions itself."""
    while not game.is_over:
        seat = game.to_act[0]
        if not (move := game.forced_move(seat)):
            view = game.view(seat)
            if stop(view):
                return
            table.play(seat, str(move := make_bot("adept", seat).choose(view)))
        game.play(seat, move)


def test_every_part_is_in_sight_or_one_tap_away(site, open_page):
    game = Game.new(3, "apprentice", seed=4)
    (table,) = host(site, game.copy())
    play_until(table, game, lambda view: (view.round, view.seat, view.question.kind) == (4, 0, "declare"))
    page = open_page(table.link(0), size=LAPTOP)
    prompt_of(page)
    click(page, piece("space publish"))
    expect(page.locator(piece("back publish"))).to_be_visible()
    expect(page.locator("[data-deduced]").first).to_be_visible()
    for area in ("prompt", "hand", "order", "spaces", "theories", "reputation", "notebook", "log"):
        expect(page.locator(f"[data-area={area}]")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".game-board [data-more]")).to_have_count(0)
    check_screen(page, "table")

    page.set_viewport_size({"width": 1280, "height": 600})
    expect(page.locator(".nb-sheet-foot .segmented")).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 768, "height": 1024})
    assert page.locator(".board-town").evaluate("(town) => town.scrollHeight <= town.clientHeight")

    page.set_viewport_size({"width": 844, "height": 390})
    click(page, ".game-tabs [data-tab=log]")
    expect(page.locator(".log-line").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#question")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for pane in ("theories", "notebook", "log"):
        click(page, f".game-tabs [data-tab={pane}]")
        expect(page.locator(f"[data-area={pane}]")).to_be_in_viewport()
        expect(page.locator("#question")).to_be_in_viewport(ratio=1)
        check_screen(page, f"table-pane-{pane}", axe=False)
    click(page, ".game-tabs [data-tab=board]")

    dialog = page.locator("dialog[open]").last
    click(page, "[data-player='1']")
    expect(dialog.locator(".player-result")).to_have_count(len(game.view(None).players[1].results))
    check_screen(page, "table-player", axe=False)
    page.keyboard.press("Escape")
    click(page, ".on-sale-later")
    expect(dialog.locator(".text-card")).to_have_count(sum(map(len, game.view(None).artifacts)))
    check_screen(page, "table-artifacts", axe=False)
    page.keyboard.press("Escape")

    play_until(table, game, lambda view: False)
    page.reload()
    expect(page.locator(".truth-alchemical")).to_have_count(8)
    check_screen(page, "table-end", axe=False)
