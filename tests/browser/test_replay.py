import gzip
import random
import re

import pytest
from playwright.sync_api import expect

from alchemists.locales import name
from alchemists.replay.wrappings import MOST_BYTES
from tests.browser.checks import LAPTOP, PHONE, check_screen
from tests.browser.seats import ApiTable
from tests.browser.waiting import PATIENCE_MS


@pytest.fixture(scope="module")
def finished(site):
    """A game in which both publish at random, and Ada is sure of one alchemical twice."""
    table = ApiTable.make(site, "Ada", "<b>Bo</b>")
    table.send("PUT", "/marks", 0, {"marks": {"toad": {"+++": "sure"}, "fern": {"+++": "sure"}}})
    rng = random.Random(1)

    def choose(view):
        # Nothing here costs gold, so both can pay to publish in round 2.
        wanted = [move for move in ("place publish", "place drink", "place forage") if move in view["moves"]]
        doing = [move for move in view["moves"] if move not in ("decline", "order 1")]
        placing = "done" in view["moves"]
        return (wanted or ["done"])[0] if placing else rng.choice(doing or view["moves"])

    table.finish(choose)
    return table


def test_stepping_through_from_all_eyes(open_page, finished):
    frames = finished.get(path="/replay")["frames"]
    last = len(frames) - 1
    page = open_page(finished.page)
    page.get_by_role("link", name="Replay and review").click()
    position, hands = page.locator(".replay-transport p"), page.locator(".replay-hand h2")
    expect(position).to_have_text(f"Round 1, move 0 of {last}")
    expect(hands).to_have_text(["Ada", "<b>Bo</b>"])

    page.get_by_role("button", name="A round on").click()
    page.get_by_role("button", name="Next move").click()
    at = next(at for at, frame in enumerate(frames) if frame["view"]["round"] == 2) + 1
    page.get_by_role("radio", name="Bo").check()
    expect(page).to_have_url(re.compile(f"move={at}&eyes=1"))
    page.reload()
    expect(hands).to_have_text(["<b>Bo</b>"])
    expect(position).to_have_text(f"Round 2, move {at} of {last}")
    for card in frames[at]["hands"][1]["ingredients"]:
        expect(
            page.locator(".replay-hand").get_by_role("img", name=name("ingredient", card)).first
        ).to_be_visible()

    page.get_by_role("slider").fill(str(last - 1))
    page.get_by_role("button", name="Play", exact=True).click()
    expect(position).to_have_text(f"Round 6, move {last} of {last}")

    page.get_by_role("tab", name="Replay").press("ArrowRight")
    totals = [str(score["total"]) for score in frames[-1]["view"]["revelation"]["scores"]]
    expect(page.locator(".replay-figures td:last-child")).to_have_text(totals)


def test_a_downloaded_game_opens_elsewhere_with_its_review(open_page, finished, tmp_path):
    page = open_page(finished.page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    page = open_page("/replay/", allow="status of 422")
    # The deductions do not wait for the review of decisions.
    page.route("**/api/analysis?*", lambda _: None)
    for wrong, told in (
        (file.read_bytes()[:-40], "or it is damaged"),
        (bytes(MOST_BYTES + 1), "far larger"),
    ):
        page.set_input_files("[type=file]", {"name": "x", "mimeType": "text/plain", "buffer": wrong})
        expect(page.locator(".notice-error")).to_have_text([re.compile(told)])
    check_screen(page, "replay-open", axe=False)

    file.write_bytes(gzip.decompress(file.read_bytes()).ljust(3 * 2**20))
    page.set_input_files("[type=file]", file)
    page.get_by_role("tab", name="Review").click()
    expect(page.get_by_text("A slip: the last marks").first).to_be_visible()
    page.get_by_role("radio", name="Bo").check()
    guesses = finished.get(path="/review")["reviews"][1]["guesses"]
    entries = page.locator("section", has_text="Seals placed on a guess").get_by_role("listitem")
    expect(entries).to_have_count(len(guesses))
    entries.first.get_by_role("button").click()
    expect(page.get_by_role("radio", name="Bo")).to_be_checked()
    steps = [frame["step"] for frame in finished.get(path="/replay")["frames"]]
    expect(page.get_by_role("slider")).to_have_value(str(steps.index(guesses[0]["at"]["step"])))
    page.go_back()
    expect(entries).to_have_count(len(guesses))
    expect(page.get_by_role("radio", name="Bo")).to_be_checked()


def test_an_unfinished_game_shows_nothing(open_page, site):
    table = ApiTable.make(site, "Ada", "Bo")
    page = open_page(f"/replay/?id={table.id}", allow="status of 409")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("tab")).to_have_count(0)


@pytest.mark.parametrize(("language", "size", "dark"), [("en", LAPTOP, False), ("pl", PHONE, True)])
def test_every_tab_suits_everyone(open_page, finished, language, size, dark):
    page = open_page(f"/replay/?id={finished.id}", language=language, size=size, dark=dark)
    page.get_by_role("slider").fill("90")
    for tab, shown in (
        ("moves", ".replay-log"),
        ("scores", ".replay-chart svg"),
        ("review", ".review[data-review=done] ~ .replay-review .replay-findings"),
    ):
        page.locator(f"[data-tab={tab}]").click()
        # A whole review is many seconds of work, even on an idle machine.
        expect(page.locator(shown).first).to_be_visible(timeout=5 * PATIENCE_MS)
        check_screen(page, f"replay-{tab}")
