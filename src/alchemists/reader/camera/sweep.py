"""Looks beside a card for others that are too blurred to have landmarks.

One card gives away the table's plane and a card's size on it, which leaves only place and direction to try.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from alchemists.reader.camera import vision
from alchemists.reader.camera.photos import Gray
from alchemists.reader.camera.vision import Floats, Pose

_SHRINK = 8
_TABLE = 256
_STENCIL = 64
_DIRECTIONS = range(0, 360, 10)
_GUESSES = 4


def beside(card: Pose, taken: list[Pose], picture: Gray, frame: Floats) -> Iterator[Pose]:
    """The likeliest poses for a card with this `frame`, clear of those `taken`."""
    to_photo = card @ np.linalg.inv(_placing((_TABLE / 2, _TABLE / 2), 0))
    table = _from_above(picture, to_photo, card, taken)
    soft = np.asarray(cv2.GaussianBlur(frame - frame.mean(), (0, 0), 2), np.float32)
    fits = np.array([cv2.filter2D(table, -1, _stencil(soft, angle)) for angle in _DIRECTIONS])
    for _ in range(_GUESSES):
        turn, y, x = map(int, np.unravel_index(fits.argmax(), fits.shape))
        pose = to_photo @ _placing((x, y), _DIRECTIONS[turn])
        if vision.is_card_shaped(pose):
            yield pose
        near = np.arange(turn - 2, turn + 3) % len(_DIRECTIONS)
        fits[near, max(y - 6, 0) : y + 7, max(x - 6, 0) : x + 7] = 0


def _placing(middle: tuple[float, float], degrees: float) -> Pose:
    """From the upright card to a plan in which it lies shrunk and turned."""
    turned = np.array(cv2.getRotationMatrix2D(vision.MIDDLE.tolist(), degrees, 1 / _SHRINK), np.float64)
    turned[:, 2] += middle - vision.MIDDLE
    return np.vstack([turned, [0, 0, 1]])


def _stencil(frame: Floats, degrees: float) -> Floats:
    to_card = np.diag([vision.SHRINK, vision.SHRINK, 1])
    placing = _placing((_STENCIL / 2, _STENCIL / 2), degrees) @ to_card
    return np.asarray(cv2.warpPerspective(frame, placing, (_STENCIL, _STENCIL)), np.float32)


def _from_above(picture: Gray, to_photo: Pose, card: Pose, taken: list[Pose]) -> Floats:
    """The table's shapes, blank outside the photo and under the cards already found."""
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (_TABLE, _TABLE)
    smooth = cv2.GaussianBlur(picture, (0, 0), 0.3 * _SHRINK * vision.scale_of(card))
    table = cv2.warpPerspective(smooth, to_photo, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    free = vision.uncovered(picture, taken)
    shapes = vision.shapes(np.asarray(table, np.float32), vision.SHRINK / _SHRINK)
    return np.asarray(shapes * cv2.warpPerspective(free, to_photo, size, flags=flags), np.float32)
