import sys
from base64 import b64encode

import pytest
from sqlalchemy import create_engine, select

from alchemists.server.storage.schema import all_tables
from tests.reader.camera.cards import card, file_of, guided, photo
from tests.serving import site


def error(response):
    return response.status_code, response.json()["error"]["code"]


def everything_in(url):
    engine = create_engine(url)
    with engine.connect() as connection:
        rows = [connection.execute(select(table)).all() for table in all_tables()]
    engine.dispose()
    return rows


def test_a_deck_outlives_the_server_and_scans_leave_nothing(sqlite_url):
    with site(sqlite_url) as client:
        small = {name: client.post("/api/decks/photo", content=big).content for name, big in guided().items()}
        photos = {name: b64encode(jpeg).decode() for name, jpeg in small.items()}
        deck = client.post("/api/decks", json={"photos": photos}).json()["id"]
    with site(sqlite_url) as client:
        before = everything_in(sqlite_url)
        scan = f"/api/decks/{deck}/scan"
        assert client.post(scan, content=photo("toad", "fern")).json() == {"ingredients": ["fern", "toad"]}
        assert error(client.post(scan, content=photo("toad"))) == (422, "scan_one_card")
        assert everything_in(sqlite_url) == before


def test_an_iphones_photo_is_read(client):
    reply = client.post("/api/decks/photo", content=file_of(card("toad"), "HEIF", tile_size=256))
    assert (reply.status_code, reply.headers["content-type"]) == (200, "image/jpeg")


@pytest.mark.parametrize(("language", "words"), [("en", "choose the cards by hand"), ("pl", "wybierz karty")])
def test_without_opencv_the_camera_says_why(client, monkeypatch, language, words):
    monkeypatch.setitem(sys.modules, "cv2", None)
    reply = client.post("/api/decks/photo", content=b"", headers={"Accept-Language": language})
    assert error(reply) == (501, "camera_not_installed")
    assert words in reply.json()["error"]["message"]


def test_refusals(client):
    assert error(client.post("/api/decks/unknown/scan", content=b"")) == (404, "no_such_deck")
    assert error(client.post("/api/decks/photo", content=bytes(32 * 2**20))) == (422, "not_a_photo")
    assert error(client.post("/api/decks/photo", content=bytes(32 * 2**20 + 1))) == (413, "body_too_large")
    assert error(client.post("/api/decks", json={"photos": {}})) == (422, "teach_missing")
    assert error(client.post("/api/decks", json={"photos": {"toad": "A"}})) == (422, "bad_field")
