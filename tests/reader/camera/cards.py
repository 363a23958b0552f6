"""A deck of our own that sets the real one's traps: one frame on all eight, and a small twin in a corner."""

import io
from functools import cache

import cv2
import numpy as np
import pillow_heif
from PIL import Image

from alchemists.alchemy import INGREDIENTS
from benchmarks.phone_photos import Conditions, photograph, teaching_photo

WIDTH, HEIGHT = 390, 600


def _points(array):
    return np.round(array).astype(np.int32)


def _ornaments(card, ink):
    rng = np.random.default_rng(99)
    for x, y in ((WIDTH - 58, 58), (58, HEIGHT - 58), (WIDTH - 58, HEIGHT - 58)):
        for _ in range(9):
            cv2.fillPoly(card, [_points(rng.uniform(-44, 44, (3, 2)) + np.array([x, y]))], ink, cv2.LINE_AA)
        for _ in range(7):
            spot = _points(rng.uniform(-26, 26, 2) + np.array([x, y])).tolist()
            cv2.circle(card, spot, int(rng.integers(3, 9)), (240, 230, 200), -1, cv2.LINE_AA)
    cv2.line(card, (20, HEIGHT - 22), (WIDTH - 20, HEIGHT - 22), ink, 9)


def _picture(card, seed, middle, size, ink):
    rng = np.random.default_rng(seed)
    for _ in range(7):
        stroke = _points(np.cumsum(rng.uniform(-0.4, 0.4, (3, 2)), axis=0) * (0.8, 1.2) * size + middle)
        cv2.polylines(card, [stroke], False, ink, max(1, int(size * rng.uniform(0.03, 0.15))), cv2.LINE_AA)
        for spot in stroke.tolist():
            shade = [int(rng.integers(20, 230))] * 3
            cv2.circle(card, spot, max(1, int(size * rng.uniform(0.03, 0.1))), shade, -1, cv2.LINE_AA)


@cache
def card(ingredient, ornaments=True):
    seed = INGREDIENTS.index(ingredient)
    rng = np.random.default_rng(seed)
    ink = rng.integers(15, 100, 3).tolist()
    clouds = cv2.resize(rng.uniform(0, 0.35, (9, 6)), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    face = np.clip(250 - clouds[..., None] * (250 - np.array(ink)), 0, 255).astype(np.uint8)
    _picture(face, seed, (WIDTH / 2, HEIGHT / 2), 190, ink)
    _picture(face, seed, (70, 75), 42, ink)
    if ornaments:
        _ornaments(face, ink)
    cv2.rectangle(face, (0, 0), (WIDTH - 1, HEIGHT - 1), (252, 252, 252), 24)
    return face


def file_of(picture, kind="PNG", **options):
    file, image = io.BytesIO(), Image.fromarray(picture)
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def cropped(ornaments=True):
    return {name: file_of(card(name, ornaments)) for name in INGREDIENTS}


@cache
def guided(table="wood"):
    rng = np.random.default_rng(1)
    return {name: teaching_photo(card(name), rng, table) for name in INGREDIENTS}


def photo(*names, seed=0, **conditions):
    return photograph([card(name) for name in names], np.random.default_rng(seed), Conditions(**conditions))
