"""Where cards might lie. Each landmark that resembles one of a card's votes for the pose that it implies."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from alchemists.reader.camera import vision
from alchemists.reader.camera.vision import Landmarks, Mask, Pose

_GUESSES = 3
_LEAST_SIMILARITY = 0.86
_LEAST_VOTERS = 4
_MOST_VOTES = 1000


class Votes(NamedTuple):
    seen: Landmarks
    taught: Landmarks


def vote(card: Landmarks, photo: Landmarks) -> Votes:
    """Pairs each of the photo's landmarks with the few most like it on the card, the best pairs first."""
    similarity = photo.descriptors @ card.descriptors.T
    rows = np.arange(len(photo))
    guesses, strengths = [], []
    for _ in range(_GUESSES):
        guesses.append(similarity.argmax(axis=1))
        strengths.append(similarity[rows, guesses[-1]])
        similarity[rows, guesses[-1]] = 0
    strength = np.concatenate(strengths)
    kept = np.argsort(-strength)[: int((strength > _LEAST_SIMILARITY).sum())]
    return Votes(photo[np.tile(rows, _GUESSES)[kept]], card[np.concatenate(guesses)[kept]])


class Ballot:
    """Counts the best votes, but for those cast on the cards already `found`."""

    def __init__(self, votes: Votes, found: Iterable[Pose] = ()) -> None:
        valid = np.ones(len(votes.seen), bool)
        for pose in found:
            valid &= ~vision.covers(pose, votes.seen.points, margin=0.04)
        kept = np.flatnonzero(valid)[:_MOST_VOTES]
        self._seen, self._taught = votes.seen[kept], votes.taught[kept]
        # SIFT may give one spot several landmarks, and each has several guesses. A spot counts once.
        self._spots = np.unique(self._seen.points.round(), axis=0, return_inverse=True)[1].ravel()
        self._agree = self._agreement()

    def _agreement(self) -> Mask:
        """Which votes put a card in about the same place, size and direction."""
        seen, taught = self._seen, self._taught
        scale, turn = seen.sizes / taught.sizes, seen.angles - taught.angles
        arm = (vision.MIDDLE - taught.points) @ np.array([1, 1j]) * scale * np.exp(1j * turn)
        middle = (seen.points @ np.array([1, 1j]) + arm).astype(np.complex64)
        heading = np.exp(1j * turn).astype(np.complex64)
        size = np.log(scale)
        return np.asarray(
            (abs(middle[:, None] - middle) < 0.2 * vision.HEIGHT * scale[:, None])
            & (abs(heading[:, None] - heading) < 0.45)
            & (abs(size[:, None] - size) < 0.35)
            & (scale[:, None] > 0.22)
        )

    def poses(self, most: int) -> Iterator[tuple[Pose, int]]:
        """The most voted first, each with the number of spots that fit it."""
        unspent = np.ones(len(self._seen), bool)
        agree = self._agree.astype(np.float32)
        for _ in range(most):
            support = unspent * (agree @ unspent.astype(np.float32))
            if support.max(initial=0) < _LEAST_VOTERS:
                return
            party = self._agree[support.argmax()] & unspent
            unspent &= ~party
            if fitted := self._fit(party):
                yield fitted

    def _fit(self, party: Mask) -> tuple[Pose, int] | None:
        taught, seen = self._taught.points, self._seen.points
        scale = float(np.median(self._seen.sizes[party] / self._taught.sizes[party]))
        rough, _ = cv2.estimateAffinePartial2D(taught[party], seen[party], ransacReprojThreshold=14 * scale)
        if rough is None:
            return None
        pose: Pose = np.vstack([np.asarray(rough, np.float64), [0, 0, 1]])
        # Perspective shows only across the whole card, so it is fitted as votes from farther off come in.
        for reach in (45, 25):
            near = self._fitting(pose, reach * scale)
            if near.sum() < 8 or cv2.contourArea(cv2.convexHull(taught[near])) < 0.15 * np.prod(vision.CARD):
                break
            finer, _ = cv2.findHomography(taught[near], seen[near], cv2.RANSAC, 2 + 3 * scale, maxIters=500)
            if finer is not None and vision.is_card_shaped(np.asarray(finer, np.float64)):
                pose = np.asarray(finer, np.float64)
        spots = len(np.unique(self._spots[self._fitting(pose, 10 * scale)]))
        return (pose, spots) if spots >= 3 and vision.is_card_shaped(pose) else None

    def _fitting(self, pose: Pose, reach: float) -> Mask:
        miss = np.linalg.norm(vision.project(pose, self._taught.points) - self._seen.points, axis=1)
        return np.asarray(miss < reach)
