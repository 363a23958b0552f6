"""Simulated phone photos of cards on a table, for the camera's benchmark and tests."""

import io
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import ExifTags, Image

# Each EXIF orientation that phones use, and how such a file's pixels are turned.
STORED = {1: None, 3: Image.Transpose.ROTATE_180, 6: Image.Transpose.ROTATE_90, 8: Image.Transpose.ROTATE_270}
TABLES = ("wood", "cloth", "dark", "white", "clutter")
CARD = np.array([[-0.325, -0.5], [0.325, -0.5], [0.325, 0.5], [-0.325, 0.5]])


@dataclass
class Conditions:
    table: str = "wood"
    tilt: float = 10  # degrees from straight above
    light: float = 1
    warmth: float = 0
    glare: float = 0
    blur: float = 0.7  # pixels, in a picture 1,280 long
    shake: int = 0
    overlap: float = 0  # of a card's width
    orientation: int = 1
    long_side: int = 1280

    @classmethod
    def random(cls, rng):
        def sometimes(chance, low, high, otherwise=0):
            return rng.uniform(low, high) if rng.random() < chance else otherwise

        return cls(
            table=str(rng.choice(TABLES)),
            tilt=rng.uniform(0, 35),
            light=sometimes(0.35, 0.2, 0.55, rng.uniform(0.75, 1.1)),
            warmth=sometimes(0.5, 0.3, 1),
            glare=sometimes(0.35, 0.4, 0.9),
            blur=sometimes(0.35, 1.5, 3, 0.7),
            shake=round(sometimes(0.2, 4, 11)),
            overlap=sometimes(0.35, 0.03, 0.2),
            orientation=int(rng.choice(list(STORED))),
            long_side=int(rng.choice([1280, 4032])),
        )


def photograph(cards, rng, conditions):
    """A JPEG of any number of cards in a loose row, each of them any way round."""
    placed, edge = [], 0.0
    for _ in cards:
        angle = (
            rng.normal(0, 0.12) + np.pi * rng.integers(2) if rng.random() < 0.6 else rng.uniform(0, 2 * np.pi)
        )
        corners = CARD @ _turn(angle)
        gap = -0.65 * conditions.overlap if conditions.overlap else rng.uniform(0.02, 0.2)
        placed.append(corners + np.array([edge + gap - corners[:, 0].min(), rng.uniform(-0.12, 0.12)]))
        edge = placed[-1][:, 0].max()
    size = (1280, 960) if rng.random() < 0.6 else (960, 1280)
    return _shoot(cards, placed, rng, conditions, size, rng.uniform(0, 2 * np.pi), rng.uniform(0.6, 0.95))


def teaching_photo(card, rng, table):
    """What the guide asks for: one card, filling most of the picture, from roughly above."""
    conditions = Conditions(table, rng.uniform(0, 15), rng.uniform(0.6, 1), rng.uniform(0, 0.6), blur=1)
    conditions.orientation = int(rng.choice(list(STORED)))
    return _shoot(
        [card], [CARD], rng, conditions, (960, 1280), rng.uniform(-0.15, 0.15), rng.uniform(0.55, 0.85)
    )


def _turn(angle):
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _shoot(cards, placed, rng, conditions, size, turn, fill):
    scene = _table(conditions.table, size, rng)
    seen = _in_perspective(placed, rng, conditions.tilt, size, turn, fill) if cards else []
    for index in rng.permutation(len(cards)):
        _lay(scene, cards[index], seen[index])
    glaring = seen[rng.integers(len(seen))] if cards else None
    return _develop(_light(scene, glaring, rng, conditions), rng, conditions)


def _in_perspective(placed, rng, tilt, size, turn, fill):
    points = np.concatenate(placed)
    axis = rng.uniform(0, 2 * np.pi)
    points = (points - points.mean(axis=0)) @ _turn(axis)
    depth = 1.6 * np.ptp(points, axis=0).max()
    nearness = depth / (depth + points[:, 1:] * np.sin(np.radians(tilt)))
    points = (points * [1, np.cos(np.radians(tilt))] * nearness) @ _turn(turn - axis)
    points = (points - points.min(axis=0)) * fill * min(size / np.ptp(points, axis=0))
    points += (size - points.max(axis=0)) * rng.uniform(0.25, 0.75, 2)
    return points.reshape(-1, 4, 2).astype(np.float32)


def _noise(rng, columns, rows, size):
    return cv2.resize(rng.standard_normal((rows, columns), np.float32), size, interpolation=cv2.INTER_CUBIC)


def _table(kind, size, rng):
    color, texture = {
        "wood": (
            (150, 105, 65),
            lambda: 0.12 * _noise(rng, 8, 220, size) + 0.05 * _noise(rng, 90, 500, size),
        ),
        "cloth": ((50, 105, 75), lambda: 0.15 * _noise(rng, 330, 330, size)),
        "dark": ((35, 32, 36), lambda: 0.1 * _noise(rng, 30, 30, size)),
        "white": ((243, 243, 240), lambda: 0.01 * _noise(rng, 30, 30, size)),
        "clutter": ((170, 145, 110), lambda: 0.15 * _noise(rng, 40, 40, size)),
    }[kind]
    table = np.clip((1 + texture())[..., None] * np.float32(color), 0, 255).astype(np.uint8)
    for _ in range(45 if kind == "clutter" else 0):
        x, y, reach = (int(rng.uniform(0, most)) for most in (*size, 60))
        paint = rng.integers(0, 256, 3).tolist()
        cv2.circle(table, (x, y), reach, paint, int(rng.choice([-1, 3])), cv2.LINE_AA)
        cv2.rectangle(table, (y, x), (y + reach, x + 30), paint, -1)
        cv2.putText(table, str(rng.integers(999)), (x, y), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (20, 20, 20), 2)
    return table


def _lay(scene, card, corners):
    height = round(float(np.linalg.norm(corners[0] - corners[3])))
    width = round(0.65 * height)
    face = cv2.resize(card, (width, height), interpolation=cv2.INTER_AREA)
    shape = np.zeros((height, width), np.uint8)
    rounding = height // 30
    shape[rounding:-rounding, rounding:-rounding] = 255
    shape = cv2.dilate(shape, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * rounding + 1,) * 2))
    pose = cv2.getPerspectiveTransform(
        np.float32([[0, 0], [width, 0], [width, height], [0, height]]), corners
    )
    size = scene.shape[1::-1]
    cover = cv2.warpPerspective(shape, pose, size).astype(np.float32) / 255
    shade = 1 - 0.25 * np.roll(cv2.blur(cover, (7, 7)), (3, 2), (0, 1))
    table = (scene * shade[..., None]).astype(np.uint8)
    face = cv2.warpPerspective(face, pose, size, borderMode=cv2.BORDER_REPLICATE)
    scene[:] = cv2.blendLinear(face, table, cover, 1 - cover)


def _light(scene, glaring, rng, conditions):
    height, width = scene.shape[:2]
    uneven = np.clip(0.92 + 0.13 * _noise(rng, 3, 3, (width, height)), 0.5, 1.15)
    tint = np.float32([1, 1 - 0.2 * conditions.warmth, 1 - 0.55 * conditions.warmth])
    lit = scene * (uneven * np.float32(conditions.light))[..., None] * tint
    if conditions.glare and glaring is not None:
        x, y = rng.dirichlet(np.ones(4)) @ glaring
        reach = np.linalg.norm(glaring[0] - glaring[3]) * rng.uniform(0.1, 0.28, 2)
        across = np.exp(-(((np.arange(width) - x) / reach[0]) ** 2))
        down = np.exp(-(((np.arange(height) - y) / reach[1]) ** 2))
        lit += (255 * conditions.glare * np.outer(down, across)).astype(np.float32)[..., None]
    return np.minimum(lit, 255)


def _develop(lit, rng, conditions):
    lit = cv2.GaussianBlur(lit, (0, 0), conditions.blur)
    if conditions.shake:
        streak = np.zeros((15, 15), np.float32)
        x, y = (_turn(rng.uniform(0, np.pi))[0] * conditions.shake / 2).round().astype(int).tolist()
        cv2.line(streak, (7 - x, 7 - y), (7 + x, 7 + y), 1)
        lit = cv2.filter2D(lit, -1, streak / streak.sum())
    lit += (rng.standard_normal(lit.shape[:2], np.float32) * (5.5 - 3.5 * conditions.light))[..., None]
    scale = conditions.long_side / max(lit.shape)
    photo = Image.fromarray(cv2.resize(np.clip(lit, 0, 255).astype(np.uint8), None, fx=scale, fy=scale))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = conditions.orientation
    if (turned := STORED[conditions.orientation]) is not None:
        photo = photo.transpose(turned)
    file = io.BytesIO()
    photo.save(file, "JPEG", quality=int(rng.integers(70, 93)), exif=exif)
    return file.getvalue()
