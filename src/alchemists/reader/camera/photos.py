"""Takes in a photo from anyone: checks it by its header, and only then decodes it, small and upright."""

import io
import traceback
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from alchemists.errors import Problem
from alchemists.reader.camera import formats

MOST_MEGABYTES = 100
MOST_BYTES = MOST_MEGABYTES * 2**20
# Phones make up to 200.
MOST_MEGAPIXELS = 250
# For decoding one picture. It leaves as much again for the rest of a server.
MOST_MEMORY = 250 * 10**6
LONG_SIDE = 800
_LEAST_SIDE = 100

Gray = NDArray[np.uint8]


def read(path: Path) -> bytes:
    """A photo's file, or just enough of it for `decode` to see that it is too big."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def decode(data: bytes) -> Gray:
    """The photo in shades of gray, at most `LONG_SIDE` long."""
    if len(data) > MOST_BYTES:
        raise Problem("photo_too_big", most=MOST_MEGABYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _shrink(formats.examine(data), len(data))
    except Problem:
        raise
    except ImportError:
        raise Problem("photo_no_heic") from None
    except Exception as error:
        # The half-decoded picture must not live as long as the refusal does.
        traceback.clear_frames(error.__traceback__)
        # Decoders fail on damaged files in more ways than they document.
        raise Problem("photo_no_memory" if isinstance(error, MemoryError) else "photo_damaged") from None


def encode(picture: Gray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=90)
    return file.getvalue()


def _shrink(photo: formats.Unopened, file_bytes: int) -> Gray:
    width, height = photo.size
    megapixels = width * height / 10**6
    if megapixels > MOST_MEGAPIXELS:
        raise Problem("photo_too_many_pixels", most=MOST_MEGAPIXELS)
    scale = min(1, LONG_SIDE / max(photo.size))
    size = round(width * scale), round(height * scale)
    if min(size) < _LEAST_SIDE:
        raise Problem("photo_too_small")
    # Decoders copy the file, or what it holds beside the picture.
    memory = photo.memory + file_bytes
    if memory > MOST_MEMORY:
        most = int(megapixels * MOST_MEMORY / memory)
        raise Problem("photo_too_heavy", format=photo.format, most=most)
    # A decoder that runs out of memory calls the file damaged. Asking first gives the true reason.
    np.empty(int(memory), np.uint8)
    gray = photo.load(size)
    if (gray.width > gray.height) != (width > height):
        # The decoder has turned it already.
        size = size[1], size[0]
    return np.asarray(ImageOps.exif_transpose(gray.resize(size, Image.Resampling.BICUBIC)))
