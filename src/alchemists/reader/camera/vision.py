"""What teaching and scanning share: landmarks, poses, and comparing pictures whatever the light."""

from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from alchemists.reader.camera.photos import Gray

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
# A homography from the upright card, CARD pixels big, to a photo.
Pose = Floats

WIDTH, HEIGHT = CARD = 264, 408
CORNERS = np.array([[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]], np.float32)
MIDDLE = CORNERS.mean(axis=0)

# Cards are compared as sketches: a third of the size, so that blur and small misfits hardly matter.
SHRINK = 3
SKETCH = WIDTH // SHRINK, HEIGHT // SHRINK
# The ingredient's picture, clear of the ornaments that all cards share.
CENTER = np.s_[28:104, 10:78]
RIM = np.ones(SKETCH[::-1], bool)
RIM[CENTER] = False


@dataclass(frozen=True)
class Landmarks:
    """SIFT features, a row each."""

    points: Floats
    sizes: Floats
    angles: Floats
    descriptors: Floats

    @classmethod
    def of(cls, picture: Gray, most: int) -> Self:
        # The finest landmarks are mostly noise and wood grain, and would crowd out the cards'.
        even = cv2.GaussianBlur(_even_light(picture), (0, 0), 0.6)
        found, rows = cv2.SIFT.create(most, contrastThreshold=0.018).detectAndCompute(even, None)
        descriptors = np.asarray(rows if found else np.empty((0, 128)), np.float32)
        return cls(
            np.array([each.pt for each in found], np.float32).reshape(-1, 2),
            np.array([each.size for each in found], np.float32),
            np.radians(np.array([each.angle for each in found], np.float32)),
            # Square roots make a dot product the Hellinger similarity, which suits histograms.
            np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1e-6)),
        )

    @classmethod
    def pooled(cls, parts: list[Self]) -> Self:
        return cls(
            *(np.concatenate(column) for column in zip(*(vars(p).values() for p in parts), strict=True))
        )

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, rows: NDArray[Any]) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))


def _even_light(picture: Gray) -> Gray:
    """Brightness relative to the surroundings, so that a dim corner shows as much as a lit one."""
    light = np.log(picture.astype(np.float32) + 0.15 * float(picture.mean()) + 1)
    coarse = cv2.blur(cv2.blur(light, (41, 41)), (41, 41))
    return np.asarray(np.clip(128 + 110 * (light - coarse), 0, 255), np.uint8)


def project(pose: Pose, points: Floats) -> Floats:
    moved = points @ pose[:, :2].T + pose[:, 2]
    return np.asarray(moved[:, :2] / np.where(abs(moved[:, 2:]) < 1e-9, 1e-9, moved[:, 2:]), np.float32)


def pose_of(corners: Floats) -> Pose:
    return np.asarray(cv2.getPerspectiveTransform(CORNERS, np.asarray(corners, np.float32)), np.float64)


def is_card_shaped(pose: Pose) -> bool:
    """Whether a camera could see a card like that: face up, and not absurdly stretched."""
    corners = project(pose, CORNERS)
    if not np.isfinite(corners).all() or cv2.contourArea(corners, oriented=True) < 2500:
        return False
    scales = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1) / (CARD * 2)
    return bool(cv2.isContourConvex(corners) and scales.max() < 2 * scales.min())


def covers(pose: Pose, points: Floats, margin: float = 0) -> Mask:
    """Which of a photo's points lie on the card."""
    on_card = project(np.linalg.inv(pose), points)
    return np.asarray((abs(on_card - MIDDLE) < MIDDLE * (1 + margin)).all(axis=1))


def uncovered(picture: Gray, cards: list[Pose]) -> Gray:
    """1 where none of the cards lies, else 0."""
    free = np.ones_like(picture)
    for pose in cards:
        cv2.fillConvexPoly(free, project(pose, CORNERS).astype(np.int32), 0)
    return free


def scale_of(pose: Pose) -> float:
    return float(np.sqrt(cv2.contourArea(project(pose, CORNERS)) / (WIDTH * HEIGHT)))


def straighten(picture: Gray, pose: Pose) -> Gray:
    scale = min(scale_of(pose), 4)
    smooth = cv2.GaussianBlur(picture, (0, 0), 0.4 * scale) if scale > 1.4 else picture
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    card = cv2.warpPerspective(smooth, pose, CARD, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(card, np.uint8)


def sketch(card: Gray) -> Floats:
    return shapes(cv2.resize(card, SKETCH, interpolation=cv2.INTER_AREA).astype(np.float32))


def shapes(picture: Floats, scale: float = 1) -> Floats:
    """A picture without its lighting, and with its contrast evened out."""
    detail = cv2.GaussianBlur(picture, (0, 0), scale) - cv2.GaussianBlur(picture, (0, 0), 5 * scale)
    contrast = np.sqrt(cv2.GaussianBlur(detail * detail, (0, 0), 8 * scale))
    return np.asarray(detail / (contrast + 0.5 * contrast.mean() + 0.1), np.float32)


def likeness(one: Floats, other: Floats) -> float:
    """Correlation: 1 for the same picture, about 0 for unrelated ones."""
    one, other = one - one.mean(), other - other.mean()
    return float((one * other).sum() / (np.sqrt((one * one).sum() * (other * other).sum()) + 1e-6))


def settle(picture: Gray, pose: Pose, expected: Floats) -> tuple[Pose, Floats]:
    """Nudges a pose until the card's sketch best fits the one `expected`, and gives that sketch too."""
    seen = sketch(straighten(picture, pose))
    stop = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 2e-3
    try:
        _, nudge = cv2.findTransformECC(
            expected, seen, np.eye(3, dtype=np.float32), cv2.MOTION_HOMOGRAPHY, stop
        )
    except cv2.error:
        # It did not converge.
        return pose, seen
    grow = np.array([[SHRINK, 0, 1], [0, SHRINK, 1], [0, 0, 1]], np.float64)
    settled: Pose = pose @ grow @ np.asarray(nudge, np.float64) @ np.linalg.inv(grow)
    if not is_card_shaped(settled):
        return pose, seen
    # The search can also run away from a fit that was good already.
    tries = (pose, seen), (settled, sketch(straighten(picture, settled)))
    return max(tries, key=lambda each: likeness(each[1], expected))
