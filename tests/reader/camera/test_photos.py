import io
import struct
import sys
import zlib

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageFile

from alchemists.errors import Problem
from alchemists.reader.camera import photos, scan
from tests.reader.camera.cards import card, file_of, photo

KINDS = ("JPEG", "PNG", "WEBP", "HEIF")


def claiming(width, height, kind="PNG", **options):
    """A small file whose header claims another size."""
    data = file_of(np.zeros((64, 64, 3), np.uint8), kind, **options)
    if kind == "PNG":
        header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    if kind == "WEBP":
        return data[:21] + struct.pack("<I", width - 1 | height - 1 << 14) + data[25:]
    if kind == "HEIF":
        return data.replace(
            b"ispe" + struct.pack(">III", 0, 64, 64), b"ispe" + struct.pack(">III", 0, width, height)
        )
    return data.replace(struct.pack(">BHH", 8, 64, 64), struct.pack(">BHH", 8, height, width))


def color_by_color(jpeg):
    """Its first scan claims to hold only one of the three colors."""
    start = jpeg.index(b"\xff\xda")
    return jpeg[:start] + b"\xff\xda\0\x08\x01\x01\0\0\x3f\0" + jpeg[start + 14 :]


def refusal(data):
    with pytest.raises(Problem) as caught:
        photos.decode(data)
    return caught.value


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (lambda: b"", "not_a_photo"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_a_photo"),
        (lambda: file_of(card("toad"), "TIFF"), "not_a_photo"),
        (lambda: file_of(card("toad")).ljust(photos.MOST_BYTES + 1), "photo_too_big"),
        (lambda: claiming(16_000, 16_000, "JPEG"), "photo_too_many_pixels"),
        (lambda: claiming(12_000, 9_000), "photo_too_heavy"),
        (lambda: claiming(12_000, 9_000, "JPEG", progressive=True), "photo_too_heavy"),
        (lambda: color_by_color(claiming(12_000, 9_000, "JPEG")), "photo_too_heavy"),
        (lambda: claiming(8_000, 6_000, "WEBP", lossless=True), "photo_too_heavy"),
        (lambda: claiming(12_000, 9_000, "HEIF"), "photo_too_heavy"),
        (lambda: claiming(60_000, 60_000), "photo_too_many_pixels"),
        (lambda: claiming(30_000, 200), "photo_too_small"),
    ],
)
def test_refuses_before_decoding(data, code, monkeypatch):
    data = data()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    monkeypatch.setattr(cv2, "imdecode", lambda *_: pytest.fail("decoded"))
    assert refusal(data).code == code


def test_a_heavy_picture_is_told_what_would_do():
    told = refusal(claiming(12_000, 9_000)).message
    assert "PNG picture would take too much memory" in told
    assert "ordinary JPEG, or make it smaller than 62 megapixels" in told


def test_a_missing_decoder_is_not_called_damage(monkeypatch):
    data = file_of(card("toad"), "HEIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    assert refusal(data).code == "photo_no_heic"


def test_a_lack_of_memory_is_not_called_damage(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    data = file_of(card("toad"), "WEBP")
    monkeypatch.setattr(np, "empty", exhausted)
    assert refusal(data).code == "photo_no_memory"


@pytest.mark.parametrize(
    ("size", "mode", "kind"),
    [((8160, 6144), "RGB", "JPEG"), ((16320, 12240), "L", "JPEG"), ((4001, 3001), "L", "PNG")],
)
def test_reads_the_largest_photos_of_phones(size, mode, kind, deck):
    small = Image.open(io.BytesIO(photo("toad", "fern"))).convert(mode)
    size = size if small.width > small.height else size[::-1]
    file = io.BytesIO()
    small.resize(size, Image.Resampling.NEAREST).save(file, kind)
    assert scan(file.getvalue(), deck) == ("fern", "toad")


@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_file_is_damaged(kind):
    data = file_of(card("toad"), kind)
    assert photos.decode(data).shape == (600, 390)
    assert {refusal(data[:length]).code for length in (20, 100, len(data) // 2)} == {"photo_damaged"}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (2, np.fliplr),
        (3, lambda p: np.rot90(p, 2)),
        (6, np.rot90),
        (7, lambda p: p[::-1, ::-1].swapaxes(0, 1)),
    ],
)
def test_follows_exif_orientation(orientation, stored, kind):
    upright = photos.decode(file_of(card("toad")))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = file_of(stored(card("toad")), kind, exif=exif.tobytes(), quality=95)
    assert np.abs(photos.decode(data).astype(int) - upright).mean() < 2


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize("mode", ["L", "LA", "RGBA"])
def test_gray_and_transparent_pictures_read_alike(kind, mode):
    picture = np.asarray(Image.fromarray(card("toad")).convert(mode))
    plain = photos.decode(file_of(card("toad")))
    assert np.abs(photos.decode(file_of(picture, kind, quality=95)).astype(int) - plain).mean() < 2


def test_sixteen_bit_pictures_keep_their_shades():
    gray = photos.decode(file_of(card("toad")))
    assert np.array_equal(photos.decode(file_of(gray.astype(np.uint16) * 256)), gray)
