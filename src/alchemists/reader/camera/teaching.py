"""Learns a deck from one photo of each card.

A card's edge says roughly where it is. The ornaments that all eight share then lay them exactly over one
another, the same way up, and find the cards whose edge does not show.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import cast

import cv2
import numpy as np

from alchemists.alchemy import INGREDIENTS, Ingredient
from alchemists.errors import Problem
from alchemists.reader.camera import outline, photos, vision
from alchemists.reader.camera.deck import Deck
from alchemists.reader.camera.photos import Gray
from alchemists.reader.camera.vision import CENTER, RIM, Floats, Landmarks, Pose
from alchemists.reader.camera.voting import Ballot, vote

_LEAST_LANDMARKS = 30
_LEAST_SHARED_SPOTS = 10
_SAME_FRAME = 0.4
_SAME_CARD = 0.7
_HALF_TURN = vision.pose_of(np.roll(vision.CORNERS, 2, axis=0))


@dataclass(frozen=True)
class _Shot:
    picture: Gray
    # By the card's edge where that shows, and else the whole picture.
    pose: Pose
    outlined: bool
    landmarks: Landmarks


def teach(pictures: Mapping[Ingredient, bytes] | Mapping[str, bytes]) -> Deck:
    """Each photo shows one card, lying on a table or cropped to its edge."""
    # Each photo is fetched only in its turn, because a mapping may read it from a file.
    files = cast(Mapping[str, bytes], pictures)
    given = {Ingredient.parse(name): name for name in files}
    shots = {}
    for ingredient in INGREDIENTS:
        if ingredient not in given:
            raise Problem("teach_missing", ingredient=ingredient)
        try:
            shots[ingredient] = _shoot(photos.decode(files[given[ingredient]]))
        except Problem as problem:
            raise Problem("teach_bad_photo", ingredient=ingredient, reason=problem.message) from problem
    cards = {name: vision.straighten(shots[name].picture, pose) for name, pose in _align(shots).items()}
    centers = {name: vision.sketch(card)[CENTER] for name, card in cards.items()}
    for one, other in combinations(INGREDIENTS, 2):
        if vision.likeness(centers[one], centers[other]) > _SAME_CARD:
            raise Problem("teach_same_card", ingredient=other, other=one)
    return Deck({name: photos.encode(card) for name, card in cards.items()})


def prepare(photo: bytes) -> bytes:
    """A small copy of a teaching photo, or at once the reason why it will not do."""
    return photos.encode(_shoot(photos.decode(photo)).picture)


def _shoot(picture: Gray) -> _Shot:
    edge = outline.find_outline(picture)
    pose = vision.pose_of(outline.whole(picture) if edge is None else edge)
    if len(Landmarks.of(vision.straighten(picture, pose), 100)) < _LEAST_LANDMARKS:
        raise Problem("teach_no_card")
    landmarks = Landmarks.of(picture, 1500)
    # The table is the same in all eight photos, and must not be taken for an ornament.
    return _Shot(
        picture, pose, edge is not None, landmarks[vision.covers(pose, landmarks.points, margin=0.1)]
    )


def _align(shots: dict[Ingredient, _Shot]) -> dict[Ingredient, Pose]:
    """Lays every card over one of them, the model, trying the straightest first."""
    best: dict[Ingredient, Pose] = {}
    for model in sorted(shots.values(), key=_crookedness)[:4]:
        pose = model.pose if model.outlined else _extent(model, list(shots.values()))
        card = vision.straighten(model.picture, pose)
        landmarks, sketch = Landmarks.of(card, 600), vision.sketch(card)
        found = {name: _locate(landmarks, sketch, shot) for name, shot in shots.items()}
        placed = {name: pose for name, pose in found.items() if pose is not None}
        if len(placed) == len(shots):
            return placed
        best = max(best, placed, key=len)
    if len(best) > len(shots) // 2:
        raise Problem("teach_odd_card", ingredient=next(name for name in shots if name not in best))
    # Home-made cards may share no ornament. Then each must show its own edge, or be cropped to it.
    for name, shot in shots.items():
        if not shot.outlined and not 0.58 < outline.proportion(outline.whole(shot.picture)) < 0.74:
            raise Problem("teach_odd_card", ingredient=name)
    return {name: shot.pose for name, shot in shots.items()}


def _crookedness(shot: _Shot) -> float:
    """How far the edge is from a parallelogram. One that strayed onto the table seldom is one."""
    a, b, c, d = vision.project(shot.pose, vision.CORNERS)
    return float(np.linalg.norm(a + c - b - d) / np.linalg.norm(a - c)) if shot.outlined else np.inf


def _locate(landmarks: Landmarks, sketch: Floats, shot: _Shot) -> Pose | None:
    def fit(pose: Pose) -> float:
        return vision.likeness(vision.sketch(vision.straighten(shot.picture, pose))[RIM], sketch[RIM])

    ballot = Ballot(vote(landmarks, shot.landmarks))
    poses = [pose for pose, spots in ballot.poses(4) if spots >= _LEAST_SHARED_SPOTS]
    if not poses:
        return None
    best = max(poses, key=fit)
    # Two of the three ornaments also fit with the card upside down.
    settled = [vision.settle(shot.picture, each, sketch * RIM)[0] for each in (best, best @ _HALF_TURN)]
    best = max([best, *settled], key=fit)
    return best if fit(best) > _SAME_FRAME else None


def _extent(model: _Shot, shots: list[_Shot]) -> Pose:
    """Where a card with no visible edge lies: around the landmarks that the other cards have too."""
    shared = np.zeros(len(model.landmarks))
    for shot in shots:
        if shot is not model and len(shot.landmarks):
            similarity = model.landmarks.descriptors @ shot.landmarks.descriptors.T
            close = np.flatnonzero(similarity.max(axis=1) > 0.9)
            if len(close) >= _LEAST_SHARED_SPOTS:
                there = shot.landmarks.points[similarity.argmax(axis=1)[close]]
                _, fitting = cv2.findHomography(model.landmarks.points[close], there, cv2.RANSAC, 3)
                shared[close] += np.ravel(fitting)
    ornaments = model.landmarks.points[shared >= 3]
    if len(ornaments) < _LEAST_SHARED_SPOTS:
        return model.pose
    middle, (width, height), angle = cv2.minAreaRect(ornaments)
    box = cv2.boxPoints((middle, (1.14 * width, 1.14 * height), angle))
    corners = outline.upright(np.asarray(box, np.float32))
    # A cropped picture is all card already.
    inset = 0.08 < cv2.contourArea(corners) / model.picture.size < 0.75
    return vision.pose_of(corners) if inset and 0.5 < outline.proportion(corners) < 0.8 else model.pose
