"""What a picture's header says: its size, and the memory that its decoder will take.

The costs are those of the libraries' buffers, and `benchmarks/photo_memory.py` holds them against real use.
"""

import io
import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, JpegImagePlugin, PngImagePlugin

from alchemists.errors import Problem

Size = tuple[int, int]

_HEIC_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"}
_STRIP_ROWS = 64


@dataclass(frozen=True)
class Unopened:
    format: str
    size: Size
    # In bytes, beside the file itself.
    memory: float
    # Decodes it in gray, no smaller than the size given. EXIF says how it is still to be turned.
    load: Callable[[Size], Image.Image]


def examine(data: bytes) -> Unopened:
    if data.startswith(b"\xff\xd8\xff"):
        return _jpeg(data)
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return _png(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        return _heic(data)
    raise Problem("not_a_photo")


def _jpeg(data: bytes) -> Unopened:
    # Not by `Image.open`, which refuses 200 megapixels although a draft decodes only one pixel in 64.
    file = io.BytesIO(data)
    photo = JpegImagePlugin.JpegImageFile(file)
    per_pixel = 4 / 64
    # Pillow stops after the first scan's header, whose length tells whether it covers all the colors.
    in_one_scan = data.startswith(b"\xff\xda", file.tell() - 8 - 2 * len(photo.layer))
    if photo.info.get("progressive") or not in_one_scan:
        # Two bytes for every sample are then kept until the last scan, draft or not.
        samples = [across * down for _, across, down, _ in photo.layer]
        per_pixel += 2 * sum(samples) / max(samples)

    def load(least: Size) -> Image.Image:
        photo.draft("L", least)
        return _in_gray(photo, least)

    return Unopened("JPEG", photo.size, photo.width * photo.height * per_pixel, load)


def _png(data: bytes) -> Unopened:
    photo = PngImagePlugin.PngImageFile(io.BytesIO(data))
    per_pixel = {"1": 1, "L": 1, "P": 1, "I;16": 2}.get(photo.mode, 4) * (3 if b"acTL" in data else 1)
    # Packed texts are unpacked too, at up to four bytes a letter.
    texts = (data.count(b"zTXt") + data.count(b"iTXt")) * 4 * PngImagePlugin.MAX_TEXT_CHUNK
    memory = photo.width * photo.height * per_pixel + texts
    return Unopened("PNG", photo.size, memory, lambda least: _in_gray(photo, least))


def _webp(data: bytes) -> Unopened:
    """By OpenCV: Pillow takes 16 bytes a pixel, and asks for half of them just to tell the size."""
    kinds = set(_riff_chunks(data))
    if data[12:16] == b"VP8X":
        width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    elif data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    per_pixel = 24 if b"ANIM" in kinds else 10 if b"ALPH" in kinds else 8.5 if b"VP8L" in kinds else 4.2

    def load(least: Size) -> Image.Image:
        gray = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_GRAYSCALE)
        if gray is None:
            raise Problem("photo_damaged")
        return _in_gray(Image.fromarray(gray), least)

    return Unopened("WebP", (width, height), width * height * per_pixel, load)


def _riff_chunks(data: bytes) -> Iterator[bytes]:
    at, end = 12, 8 + int.from_bytes(data[4:8], "little")
    if end > len(data):
        raise Problem("photo_damaged")
    while at < end:
        kind, length = struct.unpack_from("<4sI", data, at)
        yield kind
        if kind in (b"VP8 ", b"VP8L", b"ANIM"):
            return
        at += 8 + length + length % 2


def _heic(data: bytes) -> Unopened:
    import pillow_heif

    photo = pillow_heif.open_heif(data, remove_stride=False)
    # The picture may be cut out of a larger one, and every part declares its size in such a box.
    parts = (struct.unpack(">II", box[1]) for box in re.finditer(rb"ispe\0\0\0\0(.{8})", data, re.DOTALL))
    pixels = max(width * height for width, height in parts)
    # The decoder keeps working copies of each piece that it is busy with.
    busy = pixels
    if tiles := photo.info.get("tiling"):
        at_once = min(pillow_heif.options.DECODE_THREADS, tiles["num_columns"] * tiles["num_rows"])
        busy = at_once * tiles["tile_width"] * tiles["tile_height"]
    samples = {420: 1.5, 422: 2}.get(photo.info.get("chroma", 444), 3) + photo.has_alpha
    per_pixel = 3 * samples * (2 if photo.info["bit_depth"] > 8 else 1)

    def strip_of(top: int, bottom: int) -> Image.Image:
        rows = photo.data[top * photo.stride : bottom * photo.stride]
        return Image.frombytes(
            photo.mode, (photo.size[0], bottom - top), rows, "raw", photo.mode, photo.stride
        )

    def load(least: Size) -> Image.Image:
        # The library turns it upright. Its `to_pillow` would copy it whole, at four bytes a pixel.
        return _by_strips(photo.size, least, strip_of)

    return Unopened("HEIC", photo.size, (pixels + 0.4 * busy) * per_pixel, load)


def _in_gray(photo: Image.Image, least: Size) -> Image.Image:
    gray = _by_strips(photo.size, least, lambda top, bottom: photo.crop((0, top, photo.width, bottom)))
    gray.info = photo.info
    return gray


def _by_strips(size: Size, least: Size, strip_of: Callable[[int, int], Image.Image]) -> Image.Image:
    """Shrinks by a whole factor, a few rows at a time, so that there is never a second full-size copy."""
    width, height = size
    factor = max(1, max(size) // (2 * max(least)))
    gray = Image.new("L", (-(-width // factor), -(-height // factor)))
    for top in range(0, height, _STRIP_ROWS * factor):
        strip = strip_of(top, min(height, top + _STRIP_ROWS * factor))
        if strip.mode.startswith("I"):
            # Sixteen bits a pixel, which `convert` would clip to white.
            strip = strip.point(lambda value: value / 256)
        gray.paste(strip.convert("L").reduce(factor), (0, top // factor))
    return gray
