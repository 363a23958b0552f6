"""Finds the edge of a single card that lies in the middle of a photo."""

from collections.abc import Iterator

import cv2
import numpy as np

from alchemists.reader.camera.photos import Gray
from alchemists.reader.camera.vision import Floats

_WORKING_SIDE = 450


def find_outline(picture: Gray) -> Floats | None:
    """The card's corners, or None on a table of its own color and in a picture cropped to the card."""
    scale = _WORKING_SIDE / max(picture.shape)
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    even = cv2.normalize(cv2.GaussianBlur(small, (0, 0), 1.2), np.empty(0), 0, 255, cv2.NORM_MINMAX)
    smooth = np.asarray(even, np.uint8)
    found = [corners for corners in _quadrilaterals(smooth) if _is_card(corners, smooth)]
    if not found:
        return None
    # Several ways of looking find the same edge, and some add a bit of table. Take the most typical.
    largest = max(map(cv2.contourArea, found))
    edges = np.array([corners for corners in found if cv2.contourArea(corners) > 0.85 * largest])
    typical: Floats = min(edges, key=lambda corners: float(abs(edges - corners).sum()))
    return np.asarray(typical / scale, np.float32)


def whole(picture: Gray) -> Floats:
    height, width = picture.shape
    return upright(np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32))


def upright(corners: Floats) -> Floats:
    """The same corners clockwise, starting with the upper of the two short sides."""
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    sides = _sides(corners)
    short = int(sides[0] + sides[2] > sides[1] + sides[3])
    start = min(short, short + 2, key=lambda side: corners[side, 1] + corners[(side + 1) % 4, 1])
    return np.roll(corners, -start, axis=0)


def proportion(corners: Floats) -> float:
    sides = _sides(corners)
    return float((sides[0] + sides[2]) / (sides[1] + sides[3]))


def _sides(corners: Floats) -> Floats:
    return np.asarray(np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1))


def _quadrilaterals(picture: Gray) -> Iterator[Floats]:
    regions = [
        cv2.dilate(cv2.Canny(picture, low, 2 * low), np.ones((2, 2), np.uint8)) for low in (15, 40, 80)
    ]
    regions += [(picture > level).astype(np.uint8) for level in range(50, 250, 25)]
    for region in regions:
        for contour in cv2.findContours(region, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            hull = cv2.convexHull(contour)
            if len(hull) >= 4 and 0.08 < cv2.contourArea(hull) / picture.size < 0.92:
                # The smallest one around the hull, which restores the card's rounded corners.
                corners = np.asarray(cv2.approxPolyN(hull, 4), np.float32).reshape(-1, 2)
                if len(corners) == 4 and cv2.contourArea(corners) < 1.06 * cv2.contourArea(hull):
                    yield upright(corners)


def _is_card(corners: Floats, picture: Gray) -> bool:
    height, width = picture.shape
    sides = _sides(corners)
    return bool(
        0.52 < proportion(corners) < 0.8
        and 0.75 < sides[0] / sides[2] < 1.33
        and 0.75 < sides[1] / sides[3] < 1.33
        and (corners > 1).all()
        and (corners < (width - 2, height - 2)).all()
        and cv2.pointPolygonTest(corners, (width / 2, height / 2), measureDist=False) > 0
    )
