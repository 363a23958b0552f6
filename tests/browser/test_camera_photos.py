"""The camera where a phone usually meets it: on a plain LAN address, with only the take-a-photo input."""

import pytest
from playwright.sync_api import expect

from alchemists import locales
from alchemists.alchemy import INGREDIENTS
from tests.browser.checks import PHONE, check_screen
from tests.browser.reader_phone import Phone
from tests.reader.camera.cards import guided, photo

pytestmark = pytest.mark.unpainted


def take(page, picture):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Take a photo").click()
    sent = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture}
    chooser.value.set_files(sent if isinstance(picture, bytes) else picture)


def test_teach_once_and_scan(open_page, site, tmp_path):
    page = open_page(f"{site.plain_url}/reader/", size=PHONE, allow="status of 422|INTERNET_DISCONNECTED")
    phone = Phone(page).enter("DEMO").tap("Test on a student", "Teach the camera")
    phone.sees("only over HTTPS")
    page.set_viewport_size({"width": 640, "height": 360})
    take(page, b"not a picture")
    phone.sees_on_screen("not a JPEG")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for card in INGREDIENTS:
        phone.sees(f"Photograph the {locales.name('ingredient', card)}")
        if card == "toad":
            check_screen(page, "camera-teach")
            page.go_back()
            page.reload()
            phone.tap("Teach the camera", "Discard the photos").sees("Photograph the mushroom")
            phone.sees_on_screen("photos were discarded").tap("Undo").sees("Photograph the toad")
        take(page, guided()["fern" if card == "toad" else card])
    phone.sees("Does each photo match")
    check_screen(page, "camera-review")
    phone.tap("Learn this deck").sees("show the same card").sees("Photograph the toad")
    page.context.set_offline(True)
    take(page, guided()["toad"])
    phone.sees("Send that photo again")
    page.context.set_offline(False)
    phone.tap("Send that photo again", "Learn this deck").sees("Show both cards")

    page.reload()
    take(page, photo("toad"))
    phone.sees_on_screen("Only one card")
    check_screen(page, "camera-refusal")
    # By their paths, because Playwright is very slow to hand over so many bytes.
    (tmp_path / "junk.jpg").write_bytes(bytes(32 * 2**20 + 1))
    take(page, tmp_path / "junk.jpg")
    phone.sees("at most 32 MB")
    # Too large to send, so the page must shrink it.
    (tmp_path / "large.jpg").write_bytes(photo("toad", "mushroom", orientation=6).ljust(33 * 2**20, b"\0"))
    take(page, tmp_path / "large.jpg")
    for card in ("mushroom", "toad"):
        expect(page.get_by_role("img", name=card)).to_be_visible()
    check_screen(page, "camera-confirm")
    assert not phone.lock().sees("Show both cards").cards_on_page()
    take(page, photo("toad", "mushroom"))
    phone.tap("Yes, these two").sees("Healing")
    assert not phone.cards_on_page()
