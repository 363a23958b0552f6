"""A real Chromium and a real server. The client must have been built, which scripts/test does."""

import os
import re
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.browser.checks import LAPTOP
from tests.browser.doubling import Doubler
from tests.browser.engines import Firefox, WebKit
from tests.browser.pocket import Pocket
from tests.browser.site import PLAIN_HOST, Site, launch
from tests.browser.waiting import PATIENCE_MS

OWN_HOSTS = {"127.0.0.1", "localhost", PLAIN_HOST}
# These say again, a moment sooner or later, what the rest of the page says.
_ECHOES = ".log *, [data-announcer], [data-announcer] *"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(autouse=True)
def _no_echoes(monkeypatch):
    """`page.get_by_text` passes over the log, or it would find one element or two by the luck of timing."""
    anywhere = Page.get_by_text

    def get_by_text(page, text, **options):
        return anywhere(page, text, **options).and_(page.locator(f":not({_ECHOES})"))

    monkeypatch.setattr(Page, "get_by_text", get_by_text)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that a worker's tests share."""
    running = Site(tmp_path_factory.mktemp("site")).start()
    yield running
    running.stop()


@pytest.fixture
def start_site(tmp_path_factory):
    """Starts a server of the test's own with these options, which it may `stop()` and `start()` again."""
    with ExitStack() as stack:

        def start(*options):
            running = Site(tmp_path_factory.mktemp("site"), *options).start()
            stack.callback(running.stop)
            return running

        yield start


@pytest.fixture
def double(monkeypatch):
    """After `double("finger")` or `double("mouse")`, each click is made twice, and fails if it acts twice."""

    def start(by):
        doubler = Doubler(by)
        monkeypatch.setattr(Locator, "click", lambda locator: doubler.click(locator))
        return doubler

    return start


@pytest.fixture(params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    """Each of the other two engines, newly started. The test fails on any script error."""
    with closing(request.param(tmp_path_factory.mktemp("engine"))) as browser:
        browser.start()
        yield browser
        assert not browser.errors()


@pytest.fixture
def pocket(tmp_path):
    """The pocket edition, exported to a plain host."""
    host = Pocket(tmp_path / "host")
    yield host
    host.stop()


@pytest.fixture(scope="module")
def chromium_flags():
    """A module that needs more, such as a fake camera, overrides this."""
    return []


# Per module, because while Playwright runs, no other test in the process can start an event loop.
@pytest.fixture(scope="module")
def browser(chromium_flags, request):
    painted = "SCREENSHOTS" in os.environ or not request.node.get_closest_marker("unpainted")
    with sync_playwright() as playwright:
        chromium = launch(playwright, *chromium_flags, painted=painted)
        yield chromium
        chromium.close()


# It names start_site so that pages close before their server stops.
@pytest.fixture
def open_page(browser, start_site, request):
    """Opens a path of `site`, or a full URL, as a new device; `page.context.new_page()` is a second tab.

    The test fails on a request to another host, and on any console error that does not match the
    pattern `allow`. Chromium logs every refused request, so a test of one passes `allow="status of 422"`.
    """
    faults = []
    with ExitStack() as stack:

        def open_page(path="/", *, language="en", size=LAPTOP, dark=False, allow=None, **options):
            def complain(text):
                if not (allow and re.search(allow, text)):
                    faults.append(text)

            def check_host(sent):
                if sent.url.startswith("http") and urlsplit(sent.url).hostname not in OWN_HOSTS:
                    faults.append(f"a request to another host: {sent.url}")

            base = path if "://" in path else request.getfixturevalue("site").url
            defaults = {
                "base_url": base,
                "locale": language,
                "viewport": {"width": size[0], "height": size[1]},
                "color_scheme": "dark" if dark else "light",
                "reduced_motion": "reduce",
                # Each new device would first store the whole site.
                "service_workers": "block",
            }
            context = stack.enter_context(browser.new_context(**defaults | options))
            context.set_default_timeout(PATIENCE_MS)
            context.on("console", lambda line: line.type == "error" and complain(line.text))
            context.on("weberror", lambda error: complain(str(error.error)))
            context.on("request", check_host)
            page = context.new_page()
            page.goto(path)
            return page

        yield open_page
    assert not faults, "\n".join(faults)
