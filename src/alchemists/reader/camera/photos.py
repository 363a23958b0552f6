"""Takes in a photo from anyone: checks it by its header, and only then decodes it, small and upright."""

import io
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from alchemists.errors import Problem

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_MEGAPIXELS = 50
FORMATS = ("JPEG", "PNG", "WEBP")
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
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as photo:
            if photo.width * photo.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            return _shrink(photo)
    except Problem:
        raise
    except Image.DecompressionBombError:
        raise Problem("photo_too_many_pixels", most=MOST_MEGAPIXELS) from None
    except UnidentifiedImageError:
        raise Problem("not_a_photo") from None
    except Exception:
        # Decoders fail on damaged files in more ways than they document.
        raise Problem("photo_damaged") from None


def encode(picture: Gray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=90)
    return file.getvalue()


def _shrink(photo: Image.Image) -> Gray:
    scale = min(1, LONG_SIDE / max(photo.size))
    size = round(photo.width * scale), round(photo.height * scale)
    if min(size) < _LEAST_SIDE:
        raise Problem("photo_too_small")
    photo.draft("L", size)
    if photo.mode.startswith("I"):
        # Sixteen bits a pixel, which `convert` would clip to white.
        photo = photo.point(lambda value: value / 256)
    small = photo.convert("L").resize(size, Image.Resampling.BICUBIC)
    return np.asarray(ImageOps.exif_transpose(small))
