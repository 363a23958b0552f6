"""The lesson, the puzzles and the reference page."""

import pytest
from playwright.sync_api import expect

from alchemists import locales
from alchemists.alchemy import Alchemical
from alchemists.deduction.puzzles import Puzzle
from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import CONFERENCES, ORDER_TRACK, Favor
from tests.browser.checks import PHONE, check_screen
from tests.browser.learning import DEVICES, STORED

pytestmark = pytest.mark.unpainted


def options(*names):
    return [f'[data-option="{name}"]' for name in names]


def column(ingredient, *alchemicals):
    return [f'[data-cell="{ingredient} {each}"]' for each in alchemicals]


def hole(pair):
    return [f'[data-pair="{pair}"]']


RED_MINUS = ("-+-", "-++", "--+", "---")
# Per task: wrong answers, each with words of its explanation in English and Polish, and the right answers.
COURSE = [
    ("mix", [(*options("fern"), "the fern", "paproć")], options("toad", "mushroom")),
    ("signs", [(*options("blue-"), "insanity", "szaleństwo")], options("red-")),
    ("alchemical", [(*options("green"), "small", "małych")], options("red")),
    ("match", [(*options("blue"), "signs differ", "różne znaki")], options("red")),
    (
        "quiz",
        [(*options("red-"), "both are small", "są małe"), (*options("green-"), "right color", "Kolor się")],
        options("green+"),
    ),
    ("cell", [(*hole("fern flower"), "fern and the flower", "paproci i kwiatu")], hole("mushroom toad")),
    ("record", [(*options("red-"), "poison", "trucizna")], options("red+")),
    (
        "cross",
        [(*column("fern", "---"), "column", "kolumna"), (*column("mushroom", "+++"), "could still", "nadal")],
        column("mushroom", *RED_MINUS),
    ),
    (
        "cross_again",
        [(*column("toad", "+--"), "still be the toad", "do ropuchy")],
        column("toad", *RED_MINUS),
    ),
    ("neutral", [(*options("---"), "make insanity", "szaleństwo")], options("--+")),
    ("brew", [(*options("flower"), "the flower", "kwiat")], options("toad", "bird_claw")),
    (
        "deduce",
        [(*options("+++"), "make speed", "szybkość"), (*options("-+-"), "taken", "zajęty")],
        options("+-+"),
    ),
    ("exam_cell", [(*hole("fern toad"), "fern", "paproci")], hole("mushroom toad")),
    ("exam", [(*options("blue+"), "shows healing", "jest leczenie")], options("red+")),
    ("exam_cell", [], hole("bird_claw scorpion")),
    ("exam", [], options("green+")),
    ("exam_cell", [], hole("toad bird_claw")),
    ("exam", [], options("neutral")),
]


@pytest.mark.parametrize(("language", "size", "dark"), DEVICES)
def test_the_lesson_from_start_to_end_with_wrong_answers(open_page, language, size, dark):
    page = open_page("/learn/", language=language, size=size, dark=dark)
    start = page.locator('main a[href$="lesson/"]')
    start.wait_for()
    check_screen(page, "learn")
    start.click()
    for number, (kind, mistakes, answers) in enumerate(COURSE):
        card = page.locator(f'[data-task="{kind}"]')
        for target, *words in mistakes:
            card.locator(target).click()
            expect(card.locator(".notice-warning")).to_contain_text(words[language == "pl"])
        assert not card.locator("[data-next]").count()
        if mistakes:
            check_screen(page, f"lesson-{number:02}-wrong", axe=False)
        for target in answers:
            card.locator(target).click()
        expect(card.locator(".notice-good")).to_be_in_viewport()
        check_screen(page, f"lesson-{number:02}", axe=kind in ("mix", "cross", "exam") and mistakes)
        card.locator("[data-next]").click()
    page.locator("[data-start=guided]").wait_for()
    check_screen(page, "lesson-end")
    page.goto("/learn/")
    expect(page.locator(".learn-door .badge")).to_have_text(locales.text("learn-done", language=language))


def test_stored_progress_opens(open_page):
    page, key = open_page("/learn/"), "alchemists.learning"
    store = "([key, value]) => localStorage.setItem(key, JSON.stringify(value))"
    page.evaluate(store, [key, STORED[key]])
    page.goto("/learn/lesson/")
    expect(page.locator("[data-task=quiz]")).to_be_visible()
    for _ in range(3):
        page.get_by_role("button", name="Previous step").click()
    page.reload()
    expect(page.locator("[data-task=signs]")).to_be_visible()
    expect(page.locator("progress")).to_have_attribute("value", "4")
    for _ in range(3):
        page.get_by_role("button", name="Following step").click()
    expect(page.get_by_role("button", name="Following step")).to_be_disabled()
    page.locator(*options("green+")).click()
    page.reload()
    expect(page.locator("[data-task=quiz] [data-next]")).to_be_visible()
    page.goto("/learn/puzzles/")
    expect(page.locator('[data-cell="toad ---"]')).to_have_attribute("data-mark", "out")
    expect(page.locator(".puzzle-hints li")).to_have_count(1)


@pytest.mark.parametrize(("language", "size", "dark"), DEVICES)
def test_a_puzzle_with_hints_and_a_wrong_answer(open_page, language, size, dark):
    puzzle = Puzzle.new("medium", seed=3)
    page = open_page(f"/learn/puzzles/?p={puzzle.code}", language=language, size=size, dark=dark)
    expect(page.locator(".puzzle-clues li")).to_have_count(len(puzzle.clues))
    page.locator("[data-hint]").click()
    first = puzzle.explain().steps[0]
    expect(page.locator(".puzzle-hints li")).to_have_count(1)
    expect(page.locator("[data-deduced=out]")).to_have_count(len(first.cells))
    page.locator(*options(puzzle.answer.opposite)).click()
    expect(page.locator(".notice-warning li")).not_to_have_count(0)
    check_screen(page, "puzzle", full_page=True, axe=False)
    check_screen(page, "puzzle-wrong")
    page.locator(*options(puzzle.answer)).click()
    expect(page.locator(".notice-good")).to_contain_text(
        locales.text("puzzle-solved", {"hints": 1, "wrong": 1}, language)
    )

    page.get_by_role("radio", name=locales.text("puzzle-level-hard", language=language)).click()
    expect(page.locator("[data-puzzle]")).not_to_have_attribute("data-puzzle", puzzle.code)
    assert Puzzle.from_code(page.url.split("?p=")[1]).difficulty == "hard"
    page.go_back()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", puzzle.code)


def test_on_a_phone_each_puzzle_keeps_its_work_and_what_matters_is_in_sight(open_page):
    puzzle = Puzzle.new("hard", seed=7)
    page = open_page(f"/learn/puzzles/?p={puzzle.code}", size=PHONE)
    page.locator(*column("toad", "---")).click()
    newest, count = page.locator(".puzzle-hints > ol > li").last, len(puzzle.explain().steps)
    for _ in range(count):
        page.locator("[data-hint]").click()
        expect(newest).to_be_in_viewport()
        expect(page.locator(".puzzle-grid .learn-sheet")).to_be_in_viewport(ratio=0.98)
    check_screen(page, "puzzle-hints", axe=False)
    page.locator("[data-deal]").click()
    expect(page.locator("[data-puzzle]")).not_to_have_attribute("data-puzzle", puzzle.code)
    page.locator(*column("fern", "+++")).click()
    page.get_by_text("Unfinished puzzles (1)").click()
    check_screen(page, "puzzle-unfinished", axe=False)
    page.locator(".puzzle-unfinished button").click()
    expect(page.locator(*column("toad", "---"))).to_have_attribute("data-mark", "out")
    expect(page.locator(".puzzle-hints > ol > li")).to_have_count(count)

    for wrong in set(Alchemical) - {puzzle.answer}:
        page.locator(*options(wrong)).click()
    page.reload()
    page.locator(*options(puzzle.answer)).click()
    expect(page.locator(".puzzle-verdict")).to_contain_text("That was the only answer left")
    held = []
    page.route("**/api/puzzles?*", lambda route: held.append(route))
    with page.expect_request("**/api/puzzles?*"):
        page.locator(".puzzle-verdict button").click()
    expect(page.locator(".loading")).to_be_in_viewport()
    held[0].continue_()
    expect(page.locator(".puzzle-question")).to_be_in_viewport()


def test_a_running_guided_game_is_offered_again(open_page):
    page = open_page("/learn/", size=PHONE)
    page.locator("[data-start=guided]").click()
    page.wait_for_url("**/table/*")
    first = page.url
    page.go_back()
    page.locator("[data-start=guided]").click()
    expect(page.get_by_role("link", name="Go on with it")).to_have_attribute("href", first)
    check_screen(page, "learn-running", axe=False)


def test_a_shared_link_opens_the_same_puzzle_and_a_cut_one_says_so(open_page, start_site):
    site = start_site("--public-url", "http://lan.test:{port}")
    page = open_page(f"{site.url.rstrip('/')}/learn/puzzles/")
    code = page.locator("[data-puzzle]").get_attribute("data-puzzle")
    page.locator("[data-share]").click()
    link = page.get_by_label("Link to this puzzle").input_value()
    assert link.startswith("http://lan.test:")
    check_screen(page, "puzzle-share", axe=False)
    friend = open_page(link, allow="status of 422")
    expect(friend.locator("[data-puzzle]")).to_have_attribute("data-puzzle", code)
    friend.goto(link[:-4])
    expect(friend.locator(".notice-error")).to_contain_text("cut off")
    friend.locator("[data-deal]").click()
    expect(friend.locator("[data-puzzle]")).to_be_visible()


@pytest.mark.parametrize(("language", "size", "dark"), DEVICES)
def test_the_reference_shows_the_engines_figures(open_page, language, size, dark):
    page = open_page("/learn/rules/#rulings", language=language, size=size, dark=dark)
    expect(page.locator("#rulings h2")).to_be_in_viewport()
    expect(page.locator("#favors [data-entry]")).to_have_count(len(Favor))
    prices = page.locator("#artifacts [data-entry]").evaluate_all(
        "cards => cards.map((card) => [card.dataset.entry, +card.querySelector('.amount').textContent])"
    )
    assert dict(prices) == {name: card.cost for name, card in ARTIFACTS.items()}
    changes = page.locator("[data-table=conferences] td").all_text_contents()
    printed = [change for variants in CONFERENCES.values() for row in variants.values() for change in row]
    assert [int(change.replace("−", "-")) for change in changes] == printed
    page.locator("#round").get_by_role("radio", name="4").first.click()
    expect(page.locator("[data-table=order] tbody tr")).to_have_count(len(ORDER_TRACK[4]) + 1)
    assert "*" not in page.locator("main").inner_text()
    check_screen(page, "rules", full_page=True, axe=False)
    check_screen(page, "rules-top")

    page.get_by_role("searchbox").fill({"en": "hedges", "pl": "asekuracja"}[language])
    expect(page.locator("#hedge")).to_be_visible()
    expect(page.locator("#selling")).to_be_hidden()
    check_screen(page, "rules-search")
    page.locator("[data-contents], [href='#artifacts']").locator("visible=true").click()
    expect(page.locator("#contents")).to_be_in_viewport()
    expect(page.locator("[data-entry=periscope] .rules-ruling")).to_be_visible()
