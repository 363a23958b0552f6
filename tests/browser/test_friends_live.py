import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import play_turn, set_pace
from tests.browser.seats import ApiTable
from tests.browser.waiting import wait_until

pytestmark = pytest.mark.unpainted

MY_TURN, THEIR_TURN = "● Your turn · Alchemists", "Round 1 · Alchemists"

LISTEN = """
  window.heard = { notes: [], tones: 0 };
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title, { body }) { heard.notes.push(body) }
    close() {}
  };
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.tones++;
"""


def waiting_for_bo(site):
    """Both have kept a favor, and Bo is to choose an order space."""
    table = ApiTable.make(site, "Ada", "Bo", first=1)
    table.reach("order")
    return table


def test_a_restart_heals_by_itself(open_page, start_site):
    site = start_site("--public-url", "http://lan.test:{port}")
    table = waiting_for_bo(site)
    ada = open_page(site.url + table.link(0), size=PHONE, allow="ERR_CONNECTION|WebSocket connection")
    ada.get_by_role("button", name="Send a “your turn” message").click()
    message = f"Bo, it’s your turn in Alchemists (round 1): {site.plain_url}{table.page}"
    expect(ada.get_by_label("Paste this into your chat")).to_have_value(message)
    check_screen(ada, "nudge")
    ada.keyboard.press("Escape")

    site.stop()
    expect(ada.get_by_text("The connection is lost")).to_be_visible()
    check_screen(ada, "reconnecting")
    table.http = site.start().server.http
    table.play(1, "order 2")
    expect(ada).to_have_title(MY_TURN)
    expect(ada.get_by_text("The connection is lost")).to_be_hidden()


def test_a_move_whose_reply_is_lost_counts_once_and_shows_in_a_second_tab(open_page, site):
    table = waiting_for_bo(site)
    bo = open_page(table.link(1), allow="ERR_FAILED")
    expect(bo).to_have_title(MY_TURN)
    second_tab = bo.context.new_page()
    second_tab.goto(table.page)
    expect(second_tab).to_have_title(MY_TURN)
    set_pace(bo)
    expect(bo.locator("[data-state=asking]")).to_be_visible()
    before = table.get()["step"]

    bo.route("**/moves?*", lambda route: (route.fetch(), route.abort()), times=1)
    with bo.expect_response("**/moves?*") as second_try:
        assert play_turn(bo)
    assert second_try.value.ok
    assert table.get()["step"] == before + 1
    expect(second_tab).to_have_title(THEIR_TURN)


def test_my_turn_sounds_and_notifies_once_asked_to(open_page, site):
    table = waiting_for_bo(site)
    page = open_page("/")
    page.add_init_script(LISTEN)
    page.goto(table.link(0))
    # The page that shows while the table loads has a menu too.
    expect(page).to_have_title(THEIR_TURN)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Sounds of the table").uncheck()
    page.get_by_label("Play a sound").check()
    page.get_by_label("Notify me").check()
    sample = page.evaluate("heard")
    assert sample["notes"] == []

    table.play(1, "order 2")
    expect(page).to_have_title(MY_TURN)
    wait_until(page, "heard.notes.length")
    assert page.evaluate("heard") == {"notes": ["Your turn"], "tones": 2 * sample["tones"]}
    assert sample["tones"]
