"""The guided first game, and the coach's warnings."""

import json
import random

import pytest
from playwright.sync_api import expect

from alchemists import locales
from tests.browser.checks import PHONE, check_screen
from tests.browser.learning import STORED
from tests.browser.playing import away, click, confirm, piece, play_turn, prompt_of, set_pace
from tests.browser.positions import host
from tests.browser.seats import ApiTable
from tests.game.arranging import Table
from tests.server.tables import hurry

pytestmark = pytest.mark.unpainted

# What every player must be told, by round and in this order, even one who never presses Next.
SYLLABUS = {
    1: "welcome order cubes row mixing",
    2: "new_round publishing",
    3: "conference",
    5: "last_conference",
    6: "scoring exhibition end",
}


class Pupil:
    """Makes a plain blunder in each of the first rounds, then plays at random. If hasty, it skips Next."""

    def __init__(self, page, hasty=False):
        self.page, self.rng, self.hasty = page, random.Random(1), hasty
        self.round, self.told, self.warned = 1, [], []

    def read(self):
        while tip := self.page.evaluate("document.querySelector('[data-tip]')?.dataset.tip"):
            if self.hasty and self.told[-1:] == [(self.round, tip)]:
                return
            self.told.append((self.round, tip))
            check_screen(self.page, f"coach-{tip}", axe=tip == "cubes")
            if tip == "conference" and not self.hasty:
                self.page.locator("[data-show]").click()
                expect(self.page.locator("[data-area=conference][data-coached]")).to_be_visible()
            for ringed in self.page.locator("[data-coached] >> visible=true").all():
                expect(ringed).to_be_in_viewport()
            if self.hasty:
                return
            self.page.locator(f"[data-tip={tip}] [data-next]").click()

    def tap(self, *names):
        for name in names:
            click(self.page, piece(name))
            prompt_of(self.page)

    def was_told(self, syllabus):
        due = [(round_, tip) for round_, tips in syllabus.items() for tip in tips.split()]
        told = list(dict.fromkeys(self.told))
        assert [each for each in told if each in due] == due
        assert len({tip for _, tip in told}) == len(told)

    def blunder(self, answer):
        click(self.page, "[data-act=confirm][aria-disabled=false]")
        warning = self.page.locator("[data-blunder]").first
        self.warned.append(warning.get_attribute("data-blunder"))
        check_screen(self.page, f"warning-{self.warned[-1]}", axe=False)
        self.page.locator(f"[data-{answer}]").click()

    def answered(self, decision):
        expect(self.page.locator(f'[data-decision="{decision}"]')).to_have_count(0)

    def turn(self, prompt):
        page, asked = self.page, (self.round, prompt.get("question"))
        if asked[1] == "order" and self.round <= 3:
            free = page.locator('[data-choice=open]:is([data-piece="order 3"], [data-piece="order 2"])')
            self.tap(free.last.get_attribute("data-piece"))
            confirm(page)
        elif asked == (1, "declare"):
            self.tap("space student", "space student", "space drink")
            self.blunder("reconsider")
            self.tap("back student", "space forage")
            confirm(page)
        elif asked == (2, "declare"):
            self.tap("space publish")
            confirm(page)
        elif asked == (2, "publish"):
            self.star_a_guess()
            click(page, "[data-act=refuse]")
            self.answered(prompt["decision"])
        elif asked == (3, "declare"):
            self.tap("space forage")
            self.blunder("anyway")
            self.answered(prompt["decision"])
        elif not play_turn(page, self.rng, seen=prompt):
            expect(page.locator("[data-area=prompt][data-state=waiting]")).to_have_count(0)

    def star_a_guess(self):
        untested = self.page.evaluate(
            """() => [...document.querySelectorAll("[data-choice=open][data-piece^=theory]")]
              .map((piece) => piece.dataset.piece)
              .filter((it) => !document.querySelector(`[data-cell^=${it.split(" ")[1]}][data-deduced]`))"""
        )
        for name in untested:
            self.tap(name)
            free = self.page.locator("[data-choice=open][data-piece^=alchemical] >> visible=true")
            if free.count():
                self.tap(free.first.get_attribute("data-piece"), "seal gold")
                self.blunder("reconsider")
                return

    def play(self, until="over"):
        """Until the prompt has this state or question, and its tips are read."""
        while True:
            prompt = prompt_of(self.page)
            self.round = max(self.page.locator(".log [data-event=round_started]").count(), 1)
            self.read()
            if until in (prompt["state"], prompt.get("question")):
                return
            self.turn(prompt)


def test_a_pupil_who_blunders_and_never_presses_next_is_told_all(open_page):
    page = open_page("/learn/", language="pl", size=PHONE, dark=True)
    set_pace(page)
    page.locator("[data-start=guided]").click()
    page.locator("[data-tip=welcome]").wait_for()
    pupil = Pupil(page, hasty=True)
    pupil.play()

    pupil.was_told(SYLLABUS)
    assert pupil.warned == ["lacks_cards", "star_on_guess", "conference"]
    expect(page.locator("[data-area=revelation]")).to_be_visible()


def test_next_leads_from_tip_to_tip_and_one_shows_what_is_elsewhere(site, open_page):
    table = ApiTable.make(site, "Ada", {"bot": "novice"}, guided=True)
    page = open_page(table.link(0))
    set_pace(page)
    page.locator("[data-tip=welcome]").wait_for()
    pupil = Pupil(page)
    pupil.play(until="declare")
    with away(page):
        table.play_until(lambda view: (view["round"], view["question"]["kind"]) == (3, "declare"), hurry)
    page.locator("[data-tip]").wait_for()
    pupil.play(until="declare")

    pupil.was_told({1: "welcome order cubes", 3: "conference"})


def test_the_coach_is_remembered_and_turned_off_per_table(site, open_page):
    first, second = (ApiTable.make(site, "Ada", {"bot": "novice"}, guided=True) for _ in range(2))
    page = open_page(first.link(0))
    page.locator("[data-tip=welcome]").wait_for()
    stored = json.dumps(STORED["alchemists.coach"]).replace("TABLE", first.id)
    page.evaluate("(text) => localStorage.setItem('alchemists.coach', text)", stored)
    page.reload()
    page.locator("[data-tip=favor] [data-dismiss]").click()
    expect(page.locator("[data-tip]")).to_have_count(0)
    play_turn(page)
    expect(page.locator("[data-tip=order], [data-tip=herbalist]")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_label(locales.text("coach-switch")).click()
    page.reload()
    page.locator("[data-state=asking]").wait_for()
    assert not page.locator("[data-tip]").count()

    page.get_by_role("button", name="Menu").click()
    page.get_by_label(locales.text("coach-switch")).click()
    expect(page.locator("[data-tip]")).to_be_attached()
    page.goto(second.link(0))
    expect(page.locator("[data-tip=welcome]")).to_be_visible()


def test_without_a_coach_only_a_hopeless_master_debunk_is_questioned(site, open_page):
    position = Table(variant="master").theory("toad", "+++", "1 gold").declare("debunk, publish")
    (table,) = host(site, position.game)
    page = open_page(table.link(0))
    set_pace(page)
    page.locator("[data-question=debunk]").wait_for()
    pupil = Pupil(page)
    pupil.tap("theory fern", "theory flower", "potion red-")
    pupil.blunder("anyway")
    assert pupil.warned == ["hopeless_debunk"]
    while prompt_of(page).get("question") != "publish":
        page.locator("[data-question=publish], [data-act=continue]").first.click()
    pupil.tap("theory fern", "alchemical ---", "seal gold")
    click(page, "[data-act=confirm][aria-disabled=false]")
    expect(page.locator(".log [data-event=published]")).to_have_count(1)
    assert not page.locator("[data-tip]").count()
