"""Whether the game screen fits a window."""

import json
from pathlib import Path

from tests.browser.crowded import NAMES
from tests.browser.playing import piece, prompt_of
from tests.browser.positions import host

# What browsers leave of real screens.
SIZES = [(320, 560), (360, 610), (390, 664), (640, 360), (768, 950), (1280, 600), (1366, 650), (1920, 950)]
_SIGHT = Path(__file__).with_name("sight.js").read_text(encoding="utf-8")
_SETTLED = "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"


def sit_down(site, page, game, taps=()):
    """Opens a game as the seat that is to act, with the coach on, and taps these pieces."""
    seat = game.to_act[0] if game.to_act else 0
    (table,) = host(site, game, names=NAMES)
    coaching = json.dumps({"version": 1, "data": [{"table": table.id, "on": True, "seen": []}]})
    page.evaluate("(text) => localStorage.setItem('alchemists.coach', text)", coaching)
    page.goto(table.link(seat))
    prompt_of(page)
    for name in taps:
        page.locator(piece(name)).last.dispatch_event("click")
        prompt_of(page)
    return table


def set_text_size(page, percent):
    """As the browser's own setting does."""
    sizes = {"standard": 16 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def out_of_sight(page, size, *, scrolling=False, asked=True):
    """The parts that are clipped, covered or collapsed in a window of this size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(_SETTLED)
    return page.evaluate(_SIGHT, {"scrolling": scrolling, "asked": asked})
