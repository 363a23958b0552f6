"""Whether the game screen fits a window."""

import json
from pathlib import Path

from tests.browser.crowded import NAMES
from tests.browser.playing import piece, prompt_of
from tests.browser.positions import host

# What browsers leave of real screens.
SIZES = [(320, 560), (360, 610), (390, 664), (640, 360), (768, 950), (1280, 600), (1366, 650), (1920, 950)]
SIGHT = Path(__file__).with_name("sight.js").read_text(encoding="utf-8")
# The board is then laid out only once for a new size, after the page has shared out the room.
_PUT_OFF = "document.querySelector('.game')?.toggleAttribute('data-measuring', true)"


def sit_down_at_each(site, page, positions):
    """Opens each game as the seat that is to act, with the coach on, taps its pieces, and gives its name."""
    tables = host(
        site,
        *(game for game, _ in positions.values()),
        names=NAMES,
        hints=True,
        patience=86_400,
        standin="adept",
    )
    coaching = {"version": 1, "data": [{"table": table.id, "on": True, "seen": []} for table in tables]}
    page.evaluate("(text) => localStorage.setItem('alchemists.coach', text)", json.dumps(coaching))
    for table, (name, (game, taps)) in zip(tables, positions.items(), strict=True):
        page.goto(table.link(game.to_act[0] if game.to_act else 0))
        prompt_of(page)
        for tap in taps:
            page.locator(piece(tap)).last.dispatch_event("click")
            prompt_of(page)
        yield name


def set_text_size(page, percent):
    """As the browser's own setting does."""
    sizes = {"standard": 16 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def out_of_sight(page, size, *, scrolling=False, asked=True):
    """The parts that are clipped, covered or collapsed in a window of this size."""
    if tuple(page.viewport_size.values()) != size:
        page.evaluate(_PUT_OFF)
        page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(SIGHT, {"scrolling": scrolling, "asked": asked})
