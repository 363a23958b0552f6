"""Whatever a question needs is in sight together, in every window that people really have."""

import pytest

from tests.browser.crowded import NAMES, positions
from tests.browser.fitting import SIZES, out_of_sight, set_text_size, sit_down
from tests.browser.playing import confirm
from tests.browser.seats import ApiTable

SHARES = 2


def faults_of(page, name, sizes=SIZES, **options):
    return [f"{name} at {size}: {fault}" for size in sizes for fault in out_of_sight(page, size, **options)]


@pytest.mark.parametrize("share", range(SHARES))
def test_every_kind_of_question_fits_every_window(site, open_page, share):
    page = open_page("/", language="pl")
    faults, tips = [], 0
    for name, position in list(positions().items())[share::SHARES]:
        sit_down(site, page, *position)
        tips += page.locator(".coach").count()
        faults += faults_of(page, name)
        if name == "master_debunk":
            confirm(page)
            page.locator(".scene-fallen").nth(1).wait_for()
            faults += faults_of(page, "two fallen theories")
    assert not faults, "\n".join(faults)
    assert tips >= 5


def test_with_text_at_twice_its_size_everything_can_be_scrolled_to(site, open_page):
    page = open_page("/", language="pl")
    set_text_size(page, 200)
    faults, crowded = [], positions()
    for name in ("declare", "offer", "publish", "over"):
        sit_down(site, page, *crowded[name])
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        faults += faults_of(page, name, [(360, 610), (640, 360), (1366, 650)], scrolling=True)
    assert not faults, "\n".join(faults)


def test_the_replay_fits_every_window(site, open_page):
    table = ApiTable.make(site, *NAMES)
    table.finish(lambda view: "done" if "done" in view["moves"] else view["moves"][-1])
    page = open_page(f"/replay/?id={table.id}", language="pl")
    slider = page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    page.locator(".scores").wait_for()
    assert faults_of(page, "replay", scrolling=True, asked=False) == []


def test_the_check_finds_what_is_clipped_covered_or_collapsed(site, open_page):
    page = open_page("/")
    sit_down(site, page, *positions()["offer"])
    for selector, style, fault in [
        (".prompt-body", "max-height: 40px; overflow: hidden", "guarantee exact: clipped"),
        (".coach", "position: fixed; z-index: 9; inset: 0", "confirm: covered by"),
        ("[data-act=confirm]", "height: 8px; min-height: 0; padding: 0", "confirm: collapsed"),
    ]:
        assert out_of_sight(page, (390, 664)) == []
        page.locator(selector).evaluate("(part, style) => (part.style.cssText = style)", style)
        assert any(found.startswith(fault) for found in out_of_sight(page, (390, 664)))
        page.locator(selector).evaluate("(part) => (part.style.cssText = '')")
