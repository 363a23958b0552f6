"""Whatever a question needs is in sight together, in every window that people really have."""

from functools import partial

import pytest
from playwright.sync_api import expect

from alchemists.errors import Message
from alchemists.preview.choices import notated
from alchemists.tables.wire import encode
from tests.browser.crowded import NAMES, positions
from tests.browser.fitting import SIZES, out_of_sight, set_text_size, sit_down_at_each
from tests.browser.playing import confirm, prompt_of
from tests.browser.seats import ApiTable

pytestmark = pytest.mark.unpainted
SHARES = 2


@pytest.fixture
def page(open_page):
    return open_page("/", language="pl", size=SIZES[0])


def faults_of(page, name, sizes=SIZES, **options):
    """It starts at the end of the sizes at which the window already is."""
    sizes = sizes[::-1] if tuple(page.viewport_size.values()) == sizes[-1] else sizes
    return [f"{name} at {size}: {fault}" for size in sizes for fault in out_of_sight(page, size, **options)]


@pytest.mark.parametrize("share", range(SHARES))
def test_every_kind_of_question_fits_every_window(site, page, share):
    faults, tips = [], 0
    for name in sit_down_at_each(site, page, dict(list(positions().items())[share::SHARES])):
        tips += page.locator(".coach").count()
        faults += faults_of(page, name)
        if name == "master_debunk":
            confirm(page)
            page.locator(".scene-fallen").nth(1).wait_for()
            faults += faults_of(page, "two fallen theories")
    assert not faults, "\n".join(faults)
    assert tips >= 5


def test_a_long_hint_fits_the_smallest_windows(site, page):
    answers = {
        "declare": ["assistant", "place forage", "place publish", "associate publish", "done"],
        "offer": ["offer red+ right_sign barmaid merchant", "mix mandrake raven_feather"],
        "publish": ["publish raven_feather ++-", "seal silver"],
        "master_debunk": ["debunk toad scorpion blue+"],
    }
    reasons = [Message("ahead", {"against": "other", "count": 12}), *[Message("needless_hedge")] * 5]
    faults = []
    for name in sit_down_at_each(site, page, {name: (positions()[name][0], []) for name in answers}):
        draft = [*map(notated, answers[name])]
        hint = {"decision": prompt_of(page)["decision"], "draft": draft, "instead": [], "reasons": reasons}
        page.route("**/hint", partial(lambda body, route: route.fulfill(body=body), encode(hint)), times=1)
        page.locator("[data-act=hint]").click()
        page.locator("[data-hint]").wait_for()
        prompt_of(page)
        assert page.locator("[data-act=confirm]").get_attribute("aria-disabled") == "false"
        faults += faults_of(page, name, [(320, 560), (640, 360)])
    assert not faults, "\n".join(faults)


def test_with_text_at_twice_its_size_everything_can_be_scrolled_to(site, page):
    set_text_size(page, 200)
    faults = []
    for name in sit_down_at_each(site, page, positions("declare", "offer", "publish", "over")):
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        if name != "over":
            expect(page.locator("#question")).to_be_in_viewport()
        faults += faults_of(page, name, [(360, 610), (640, 360), (1366, 650)], scrolling=True)
    assert not faults, "\n".join(faults)


def test_the_replay_fits_every_window(site, page):
    table = ApiTable.make(site, *NAMES)
    table.finish(lambda view: "done" if "done" in view["moves"] else view["moves"][-1])
    page.goto(f"/replay/?id={table.id}")
    slider = page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    page.locator(".scores").wait_for()
    assert faults_of(page, "replay", scrolling=True, asked=False) == []


def test_the_check_finds_what_is_clipped_covered_or_collapsed(site, page):
    next(sit_down_at_each(site, page, positions("offer")))
    for selector, style, fault in [
        (".prompt-body", "max-height: 40px; overflow: hidden", "guarantee exact: clipped"),
        (".coach", "position: fixed; z-index: 9; inset: 0", "confirm: covered by"),
        ("[data-act=confirm]", "height: 8px; min-height: 0; padding: 0", "confirm: collapsed"),
    ]:
        assert out_of_sight(page, (390, 664)) == []
        page.locator(selector).evaluate("(part, style) => (part.style.cssText = style)", style)
        assert any(found.startswith(fault) for found in out_of_sight(page, (390, 664)))
        page.locator(selector).evaluate("(part) => (part.style.cssText = '')")
