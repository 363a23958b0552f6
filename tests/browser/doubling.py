"""Every click of a test made twice, by the `double` fixture."""

import time

from playwright.sync_api import Locator

from tests.browser.waiting import wait_until

_CLICK = Locator.click
_LISTEN = """() => {
  window.clicked = [];
  document.addEventListener("click", (window.hear ??= (event) => clicked.push(event.target)), true);
}"""
# The worst case: the page has answered the first half before the second comes.
_ANSWERED = "() => clicked.length && !document.querySelector('[aria-busy=true]') && clicked.splice(0).length"
_REPEATABLE = "(control) => control.hasAttribute('data-repeatable')"


class Doubler:
    """Its events say themselves when they were made, so a busy machine cannot draw two halves apart."""

    def __init__(self, by):
        self.by = by
        self.doubled = 0
        self._clock = time.time()
        self._sessions = {}

    def click(self, locator):
        page = locator.page
        if locator.evaluate(_REPEATABLE):
            return _CLICK(locator)
        _CLICK(locator, trial=True)
        box = locator.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        page.evaluate(_LISTEN)
        self._clock = max(self._clock + 1, time.time())
        self._press(page, spot, 1)
        wait_until(page, _ANSWERED)
        self._clock += 0.14
        self._press(page, spot, 2)
        assert not page.evaluate("clicked.map((it) => it.outerHTML)"), f"{locator} acted twice"
        self.doubled += 1
        return None

    def _press(self, page, spot, count):
        if page not in self._sessions:
            self._sessions[page] = page.context.new_cdp_session(page)
        send, when = self._sessions[page].send, {"timestamp": self._clock}
        if self.by == "finger":
            send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot], **when})
            send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **when})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                send(
                    "Input.dispatchMouseEvent",
                    {"type": kind, "button": "left", "clickCount": count} | spot | when,
                )
