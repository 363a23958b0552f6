import io
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageFile

from alchemists.errors import Problem
from alchemists.reader.camera import photos
from tests.reader.camera.cards import card, file_of


def claiming(width, height):
    """A small PNG whose header claims another size."""
    png = file_of(np.zeros((8, 8), np.uint8))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (lambda: b"", "not_a_photo"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_a_photo"),
        (lambda: file_of(card("toad"), "TIFF"), "not_a_photo"),
        (lambda: file_of(card("toad")).ljust(photos.MOST_BYTES + 1), "photo_too_big"),
        (lambda: claiming(7072, 7072), "photo_too_many_pixels"),
        (lambda: claiming(60_000, 60_000), "photo_too_many_pixels"),
        (lambda: claiming(30_000, 200), "photo_too_small"),
    ],
)
def test_refuses_before_decoding(data, code, monkeypatch):
    data = data()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(Problem) as caught:
        photos.decode(data)
    assert caught.value.code == code


@pytest.mark.parametrize("kind", photos.FORMATS)
def test_a_cut_file_is_damaged(kind):
    data = file_of(card("toad"), kind)
    assert photos.decode(data).shape == (600, 390)
    with pytest.raises(Problem) as caught:
        photos.decode(data[: len(data) // 2])
    assert caught.value.code == "photo_damaged"


@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, np.fliplr), (3, lambda p: np.rot90(p, 2)), (6, np.rot90), (7, lambda p: p[::-1, ::-1].T)],
)
def test_follows_exif_orientation(orientation, stored):
    upright = photos.decode(file_of(card("toad")))
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(stored(upright)).save(file, "JPEG", exif=exif, quality=95)
    assert np.abs(photos.decode(file.getvalue()).astype(int) - upright).mean() < 2


def test_sixteen_bit_pictures_keep_their_shades():
    gray = photos.decode(file_of(card("toad")))
    assert np.array_equal(photos.decode(file_of(gray.astype(np.uint16) * 256)), gray)
