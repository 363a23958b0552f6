import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.playing import away, play_to_end
from tests.browser.seats import ApiTable

MARKUP = "<img src=x>李𝒜 & Bo"


@pytest.fixture
def shared_site(start_site):
    return start_site("--public-url", "http://lan.test:{port}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scan(page):
    picture = cv2.imdecode(
        np.frombuffer(page.locator(".qr-code").last.screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE
    )
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.resize(picture, None, fx=3, fy=3))[0]


def test_three_people_meet_by_qr_code_and_link_play_and_start_a_rematch(open_page, shared_site):
    ada = open_page(shared_site.url + "/friends/")
    ada.get_by_label("Name").fill("Ada")
    button(ada, "Add a seat").click()
    button(ada, "Make the table and invite").click()
    table = ApiTable.opened_in(shared_site, ada)
    invitation = scan(ada)
    assert invitation == shared_site.plain_url + table.page
    check_screen(ada, "lobby")

    bo = open_page(invitation)
    bo.get_by_label("Your name").fill(MARKUP)
    button(bo, "Take a seat").dblclick()
    private_link = bo.get_by_role("textbox", name="Private link").input_value()
    expect(ada.locator(".friends-seats bdi")).to_have_text(["Ada", MARKUP, "Open seat"])
    token = private_link.partition("#seat=")[2]
    assert token
    assert token not in ada.evaluate("JSON.stringify(localStorage)")
    bo.context.close()

    written = ada.get_by_role("textbox", name="Link to the table").input_value()
    cyryl = open_page(written, language="pl", size=PHONE)
    assert cyryl.evaluate("[location.href, isSecureContext]") == [invitation, False]
    cyryl.get_by_label("Twoje imię").fill("Cyryl")
    check_screen(cyryl, "invited")
    button(cyryl, "Zajmij miejsce").click()
    expect(cyryl.get_by_role("textbox", name="Prywatny link")).to_be_visible()
    check_screen(cyryl, "private-link")
    button(cyryl, "Rozumiem").click()

    bo = open_page(private_link)
    expect(bo).to_have_url(invitation)

    def all_have_an_order_space():
        return [event["type"] for event in table.events()].count("order_chosen") == 3

    play_to_end([ada, bo, cyryl], enough=all_have_an_order_space)
    held = "(id) => Object.values(JSON.parse(localStorage['alchemists.tables']).data[id].tokens)[0]"
    table.tokens = [page.evaluate(held, table.id) for page in (ada, bo, cyryl)]
    with away(ada, bo):
        cyryl.context.close()
        table.finish()
    play_to_end([ada, bo])

    button(ada, "Rematch").click()
    button(bo, "Go to the rematch").click()
    rematch = table.get()["table"]["rematch"]
    expect(bo).to_have_url(f"{shared_site.plain_url}/table/?id={rematch}")
    expect(bo).to_have_title("● Your turn · Alchemists")


def test_every_option_reaches_the_table_and_the_tiles_are_remembered(open_page, site):
    page = open_page("/friends/", size=PHONE)
    page.get_by_label("Name").wait_for()
    check_screen(page, "friends", axe=False)
    page.get_by_text("More options").click()
    button(page, "Edit the tiles").click()
    tile = page.get_by_role("group", name="Tile 1")
    button(tile, "toad").click()
    expect(button(page, "Remember these")).to_be_disabled()
    page.reload()
    button(page, "Edit the tiles").click()
    expect(button(page, "Remember these")).to_be_disabled()
    button(tile, "fern").click()
    tile.get_by_role("radio", name="1 victory point").check()
    check_screen(page, "grant-editor")
    button(page, "Remember these").click()

    page.reload()
    page.get_by_label("Name").fill("𝒜" * 41)
    page.get_by_text("Notebook help and handicaps").first.click()
    page.get_by_role("radio", name="Advisor").first.check()
    page.get_by_label("Way of debunking").first.select_option("apprentice")
    page.get_by_role("radio", name="Master variant").check()
    page.get_by_text("More options").click()
    page.get_by_label("Who starts").select_option(label="Seat 2")
    page.get_by_label("How long to wait").select_option(label="1 hour")
    check_screen(page, "new-table")
    page.reload()
    button(page, "Make the table and invite").click()
    table = ApiTable.opened_in(site, page)

    expect(page.get_by_text("Only this computer can reach the game")).to_be_visible()
    expect(page.locator(".qr-code").or_(page.get_by_label("Link to the table"))).to_have_count(0)
    button(page, "Seat a bot").click()
    button(page, "Give it to the bot").click()
    expect(page).to_have_title("● Your turn · Alchemists")

    state = table.get()
    own, bot = state["table"]["seats"]
    assert (own["name"], own["help"], bot["bot"]) == ("𝒜" * 40, "advisor", "adept")
    assert bot["style"]
    assert own["handicap"] == {"hand": "master", "conference": "master", "debunk": "apprentice"}
    assert (state["view"]["first"], state["table"]["patience"]) == (1, 3600)
    assert state["view"]["grant_tiles"][0] == {"ingredients": ["mushroom", "fern", "scorpion"], "points": 1}


def test_a_wifi_invitation_says_so_and_copies_without_a_clipboard(open_page, site):
    table = ApiTable.make(site, "Ada", {"open": True})
    page = open_page(site.plain_url, size=PHONE)
    page.route("**/api/site", lambda route: route.fulfill(json={"reach": "lan", "url": site.plain_url + "/"}))
    page.goto(table.link(0))
    expect(page.get_by_text("works only on the same Wi-Fi")).to_be_visible()
    expect(page.get_by_text("offers no notifications at this address")).to_be_visible()
    check_screen(page, "lobby-wifi")

    assert page.evaluate("navigator.clipboard") is None
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    page.get_by_text("Seat someone on this device").click()
    page.get_by_label("Name").press("ControlOrMeta+v")
    expect(page.get_by_label("Name")).to_have_value((site.plain_url + table.page)[:40])

    page.get_by_role("link", name="How to play over the internet").click()
    expect(page.get_by_label("Command").first).to_have_value(
        f"cloudflared tunnel --url http://localhost:{site.port}"
    )
    check_screen(page, "internet")


def test_a_private_link_stays_out_of_addresses_and_a_wrong_one_is_told(open_page, site):
    table = ApiTable.make(site, "Ada", "Bo")
    page = open_page(table.page, allow="status of 401")
    expect(page).to_have_title("Round 1 · Alchemists")
    sent = []
    page.on("request", lambda request: sent.append(request.url + request.headers.get("referer", "")))

    for wrong in (table.link(0)[:-1], table.link(0) + "ż"):
        page.goto(wrong)
        expect(page.locator("h1")).to_have_text("This key no longer opens a seat")
        check_screen(page, "wrong-key", axe=False)
        button(page, "Go on without it").click()
        expect(page).to_have_title("Round 1 · Alchemists")

    page.goto(table.link(0))
    expect(page).to_have_title("● Your turn · Alchemists")
    expect(page).to_have_url(site.url + table.page)
    assert sent
    assert not [each for each in sent if table.tokens[0][:-1] in each]

    for missing in ("/table/?id=nothing", "/table/?id=../site", "/table/"):
        page.goto(missing)
        expect(page.locator("h1")).to_have_text("This table cannot be opened")
    check_screen(page, "no-table", axe=False)


def test_a_seat_goes_to_a_bot_and_comes_back(open_page, site):
    table = ApiTable.make(site, "Ada", "Bo", patience=1)
    ada, bo = open_page(table.link(0, host=True)), open_page(table.link(1), size=PHONE)
    button(ada, "Seat a bot").click()
    button(ada, "Give it to the bot").click()
    expect(bo.get_by_text("A bot (Adept) is playing for Bo.")).to_be_visible()
    expect(button(bo, "Seat a bot")).to_have_count(0)
    check_screen(bo, "standin")
    button(bo, "Take the seat back").click()
    expect(button(bo, "Take the seat back")).to_be_hidden()
    assert table.get()["table"]["seats"][1]["standin"] is None

    button(bo, "Menu").click()
    check_screen(bo, "seat-menu")
    button(bo, "Let a bot play for me").click()
    bo.get_by_role("radio", name="Novice").check()
    check_screen(bo, "hand-over", axe=False)
    button(bo, "Give it to the bot").click()
    expect(bo.get_by_text("Bot: Novice")).to_be_visible()
