"""Plays at the table as a person would: by clicking its pieces, at random among those that are open."""

import json
import random
from contextlib import contextmanager

from tests.browser.waiting import READY, wait_until

# What the prompt is waiting for, once it has settled.
_STATE = """() => {
  if (document.querySelector("dialog[open]")) return { state: "dialog" };
  const prompt = document.querySelector("[data-area=prompt]:not([aria-busy=true])");
  return prompt && { ...prompt.dataset };
}"""
_OPEN_PIECES = """() => [...document.querySelectorAll("[data-choice=open]:not([aria-pressed=true])")]
  .filter((piece) => piece.offsetParent).map((piece) => piece.dataset.piece)"""
_ANSWERED = """(decision) => document.querySelector("[data-anyway], .prompt [role=alert]")
  || !document.querySelector(`[data-decision="${decision}"]`)"""
_WAY_TO = """(target) => target === document.activeElement ? ""
  : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""

# The kinds of piece to pick, in order. Any other question takes one piece of whatever kind, if it has any.
_PICKS = {
    "offer": ("potion", "guarantee", "hand", "hand"),
    "publish": ("theory", "alchemical", "seal"),
    "debunk": ("theory", "color"),
    "master debunk": ("theory", "theory", "potion"),
    "exhibit": ("exhibit", "hand", "hand"),
    "declare": ("space",) * 7 + ("associate",),
} | dict.fromkeys(
    ("student", "drink", "custodian", "thinking_cap", "sell_mix", "exhibit_mix"), ("hand", "hand")
)
_RANDOM = random.Random(1)


def set_pace(page, pace="instant"):
    """Takes effect at once in this tab, and stays for the device."""
    page.evaluate(
        """(value) => {
          localStorage.setItem("alchemists.pace", value);
          dispatchEvent(new StorageEvent("storage", { key: "alchemists.pace", newValue: value }));
        }""",
        json.dumps({"version": 1, "data": pace}),
    )


def prompt_of(page):
    """`state` is asking (with `question`), waiting, scene, handing-over, curtain, over or dialog."""
    return wait_until(page, _STATE)


def click(page, selector):
    page.locator(f"{selector} >> visible=true").last.click()


def sparing(rng):
    """A `click` that places about one action a round, for games that are about something else."""

    def tap(page, selector):
        if not selector.startswith('[data-piece="space ') or rng.random() < 0.17:
            click(page, selector)

    return tap


def press(page, selector):
    """Like `click`, with nothing but Tab and Enter."""
    target = page.locator(f"{selector} >> visible=true").last.element_handle()
    for tabs in range(200):
        if not (key := target.evaluate(_WAY_TO)):
            if not tabs:
                wait_until(page, READY)
            return page.keyboard.press("Enter")
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard does not reach {selector}")


def piece(name):
    return f'[data-piece="{name}"]'


def choose(page, rng=_RANDOM, tap=click):
    """Picks pieces for the open question, without confirming."""
    question = prompt_of(page)["question"]
    if page.locator("[data-act=unfold]").count():
        tap(page, "[data-act=unfold]")
    if question == "debunk" and page.locator(piece("potion neutral")).count():
        question = "master debunk"
    for kind in _PICKS.get(question, ("",)):
        if names := [name for name in page.evaluate(_OPEN_PIECES) if name.startswith(kind)]:
            tap(page, piece(rng.choice(names)))
            prompt_of(page)


def confirm(page, tap=click):
    """Sends the answer if it is whole, and otherwise declines. Goes ahead in spite of any warning."""
    decision = prompt_of(page)["decision"]
    ready = "[data-act=confirm][aria-disabled=false]"
    tap(page, ready if page.locator(ready).count() else "[data-act=refuse]")
    wait_until(page, _ANSWERED, decision)
    if page.locator("[data-anyway]").count():
        tap(page, "[data-anyway]")
        wait_until(page, _ANSWERED, decision)
    assert not page.locator(".prompt [role=alert]").all_inner_texts()


def play_turn(page, rng=_RANDOM, tap=click, seen=None):
    """Does the next thing that the table wants from this device. False if it wants nothing.

    With the prompt `seen` earlier, it leaves alone a question that has come since.
    """
    state = (seen or prompt_of(page))["state"]
    if state == "asking":
        choose(page, rng, tap)
        confirm(page, tap)
    elif state == "dialog":
        page.keyboard.press("Escape")
    elif page.locator(
        button := ".prompt :is([data-act=continue], [data-act=cover], [data-act=lift])"
    ).count():
        tap(page, button)
    else:
        return False
    return True


@contextmanager
def away(*pages):
    """While moves are made through the API, since a page would draw the table anew for each."""
    addresses = [page.url for page in pages]
    for page in pages:
        page.goto("about:blank")
    yield
    for page, address in zip(pages, addresses, strict=True):
        page.goto(address)


def play_to_end(pages, rng=_RANDOM, tap=click, enough=lambda: False):
    """Plays every device, with the others' moves shown at once, until all show the revelation."""
    for page in pages:
        set_pace(page)
    idle = 0
    while not (enough() or all(prompt_of(page)["state"] == "over" for page in pages)):
        moved = [play_turn(page, rng, tap) for page in pages]
        idle = 0 if any(moved) else idle + 1
        assert idle < 1200, "nobody is asked anything"
        if idle:
            pages[0].wait_for_timeout(50)
