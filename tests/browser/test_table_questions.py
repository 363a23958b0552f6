"""Each kind of question, and what the dialogs promise before a move is made."""

import random

import pytest
from playwright.sync_api import expect

from alchemists import Game
from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import choose, click, confirm, piece, press, prompt_of, set_pace
from tests.browser.positions import host
from tests.browser.waiting import record_texts
from tests.game.arranging import Table
from tests.game.saved import saves

pytestmark = pytest.mark.unpainted

WITH_AXE = {"declare", "offer", "publish", "master_debunk"}
SHARES = 3


@pytest.fixture
def seated(site, open_page):
    """Opens an arranged position as the seat that is to act."""

    def seated(arranged, **options):
        (table,) = host(site, arranged.game)
        page = open_page(table.link(arranged.game.to_act[0]), **options)
        prompt_of(page)
        return table, page

    return seated


def tap(page, *names):
    for name in names:
        click(page, piece(name))


@pytest.mark.parametrize("share", range(SHARES))
def test_every_kind_of_question_fits_a_phone_and_is_answered_by_keyboard(site, open_page, share):
    asking = [(kind, save) for kind, save in saves().items() if kind not in {"over", "half_bid", "conflict"}]
    games = {kind: Game.from_dict(save) for kind, save in asking[share::SHARES]}
    seats = [game.to_act[0] for game in games.values()]
    tables = host(site, *games.values())
    page = open_page("/", size=PHONE, language="pl")
    set_pace(page)
    for kind, seat, table in zip(games, seats, tables, strict=True):
        page.goto(table.link(seat))
        before = table.get(seat)
        assert prompt_of(page)["question"] == before["view"]["question"]["kind"]
        choose(page, random.Random(kind), press)

        expect(page.locator("#question")).to_be_in_viewport(ratio=1)
        expect(page.locator("[data-act=confirm][aria-disabled=false]"), kind).to_be_in_viewport(ratio=1)
        check_screen(page, f"table-{kind}", axe=kind in WITH_AXE)

        confirm(page, press)
        assert table.get(seat)["last_move"] > before["step"], kind


def test_cubes_are_laid_out_freely_and_sent_once(seated):
    table, page = seated(Table(players=4).give(3, "assistant associate").skip_order())
    start = table.get()["step"]

    tap(page, "space sell", "space forage", "associate forage", "space buy")
    expect(page.locator(piece("space drink"))).to_have_attribute("data-choice", "blocked")
    page.locator(piece("space drink")).click(force=True)
    expect(page.get_by_role("tooltip")).to_contain_text("You have no cubes left")
    tap(page, "back forage")
    page.get_by_label("Assistant: one more cube").click()
    expect(page.get_by_label("Assistant: one more cube")).to_be_checked()
    tap(page, "space drink", "space student")
    expect(page.locator(".prompt")).to_contain_text("All your cubes are placed")
    assert table.get()["step"] == start

    confirm(page)
    player = table.get()["view"]["players"][3]
    assert (player["declared"], player["associates"]) == (["sell", "buy", "student", "drink"], [])


def test_a_sale_can_be_changed_until_it_is_confirmed_and_then_brews(seated):
    arranged = Table().give(0, "mushroom toad fern barmaid", reputation=14).declare("sell", "forage")
    table, page = seated(arranged.play(1, "decline"), reduced_motion="no-preference")
    takings = page.locator(".prompt-taking .gains")

    tap(page, "potion blue-", "guarantee exact", "hand fern", "hand mushroom")
    expect(takings).to_have_text(["+4", "nothing", "−2", "−2"])
    tap(page, "potion red+", "guarantee neutral", "hand toad")
    page.get_by_label("Barmaid: the mix counts one better").check()
    expect(takings).to_have_text(["+2+1", "+2", "+2", "+2−2"])
    assert table.get()["view"]["blocked"] == []

    announced, flew = record_texts(page, "[data-announcer]"), record_texts(page, ".flight")
    confirm(page)
    expect(page.locator(".scene .cauldron")).to_have_attribute("aria-label", "healing (red plus)")
    sale = page.locator(".log [data-event=mixed]")
    expect(sale).to_have_text("Ada sells healing (quality: exact).+2+1")
    announced("Ada gains 2 gold")
    flew()
    check_screen(page, "table-cauldron", axe=False)
    click(page, "[data-act=continue]")
    expect(page.locator("[data-scene=mixed]")).to_have_count(0)

    page.locator("[data-player='0'] [data-account=reputation] .amount").click()
    expect(page.locator(".account[open] tr")).to_contain_text(["At the start14", "+1 Barmaid15"])
    check_screen(page, "table-account")


def test_a_master_debunk_shows_what_each_answer_would_prove(seated):
    arranged = Table(variant="master").theory("scorpion", "-++", "1 gold").theory("toad", "--+", "1 red")
    _, page = seated(arranged.declare("debunk"))
    proofs = page.locator(".prompt-proofs li")

    tap(page, "theory toad", "theory scorpion", "potion red+")
    expect(proofs.first).to_contain_text("YesThe theories about the scorpion and toad fall.+2")
    expect(proofs.last).to_contain_text("NoIt proves nothing against any theory.−1")
    tap(page, "potion red-")
    expect(proofs.last).to_contain_text("NoThe two theories are in conflict.+2")
    tap(page, "theory fern", "theory flower")
    expect(page.locator(".prompt")).to_contain_text("Neither answer would be a success")


def test_an_action_that_is_impossible_says_why(seated):
    _, page = seated(Table().give(0, "toad toad").declare("drink"))

    expect(page.locator(".prompt")).to_contain_text("You need two different ingredients")
    expect(page.locator(".prompt-actions button")).to_have_text(["Decline"])


def test_a_stand_in_grant_explains_itself_on_tap(seated):
    _, page = seated(Table(), size=PHONE, has_touch=True)

    page.get_by_role("button", name="Theories").tap()
    page.get_by_role("img", name="stand-in tile").first.tap()

    expect(page.get_by_role("tooltip")).to_contain_text("These tiles are stand-ins")
    check_screen(page, "table-explanation", axe=False)
    expect(page.locator("#question")).to_be_in_viewport(ratio=1)
