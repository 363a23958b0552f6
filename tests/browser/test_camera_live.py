"""The live camera, fed by Chromium's fake video device."""

from base64 import b64encode

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.reader_phone import Phone
from tests.browser.waiting import wait_until
from tests.reader.camera.cards import guided, photo

KEEP_STREAMS = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.tracks = [];
navigator.mediaDevices.getUserMedia = (wish) =>
  open(wish).then((stream) => (tracks.push(...stream.getTracks()), stream));
undefined
"""


@pytest.fixture(scope="module")
def chromium_flags(tmp_path_factory):
    picture = cv2.imdecode(np.frombuffer(photo("toad", "mushroom"), np.uint8), cv2.IMREAD_COLOR)
    height, width, _ = picture.shape
    # Unlike Motion JPEG, this format names its rate. Thirty frames a second would fill a core.
    head = f"YUV4MPEG2 W{width} H{height} F3:1 Ip A1:1 C420jpeg\n".encode()
    film = tmp_path_factory.mktemp("camera") / "two-cards.y4m"
    film.write_bytes(head + 2 * (b"FRAME\n" + cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes()))
    return ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]


def with_deck(page, deck):
    Phone(page).enter("DEMO")
    page.evaluate(
        """(deck) => {
          const kept = JSON.parse(localStorage["alchemists.reader"]);
          Object.assign(kept.data, { deck, byCamera: true });
          localStorage["alchemists.reader"] = JSON.stringify(kept);
        }""",
        deck,
    )
    page.reload()
    return Phone(page)


def test_finds_the_cards_by_itself_and_turns_the_camera_off(open_page):
    page = open_page("/reader/", size=PHONE, permissions=["camera"], allow="status of 422")
    photos = {name: b64encode(picture).decode() for name, picture in guided().items()}
    phone = with_deck(page, page.request.post("/api/decks", data={"photos": photos}).json()["id"])
    page.evaluate(KEEP_STREAMS)
    phone.tap("Drink").sees("Are these your cards?").tap("No, scan again")
    phone.tap("Yes, these two").sees("Healing")
    wait_until(page, "tracks.every((track) => track.readyState === 'ended')")
    assert page.evaluate("tracks.length") == 2


def test_teaching_takes_its_photos_from_the_live_picture(open_page):
    page = open_page("/reader/#teach", size=PHONE, permissions=["camera"])
    expect(page.get_by_role("button", name="Use a photo")).to_be_visible()
    Phone(page).tap("Take a photo").sees("Photograph the fern")
    check_screen(page, "camera-teach-live")


def test_without_permission_it_offers_a_photo(open_page):
    page = open_page("/reader/#teach", language="pl", size=PHONE, dark=True)
    expect(page.get_by_role("main")).to_contain_text("nie ma dostępu do aparatu")
    expect(page.get_by_role("button", name="Zrób zdjęcie")).to_be_enabled()
    check_screen(page, "camera-denied")


def test_a_deck_that_the_server_has_lost_can_be_taught_again(open_page):
    page = open_page("/reader/", permissions=["camera"], allow="status of 404")
    with_deck(page, "forgotten").tap("Drink", "Teach the camera").sees("Photograph the mushroom")
