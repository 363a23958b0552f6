"""A taught deck and its file.

The file holds only the eight straightened pictures. All else is worked out from them on opening, so a better
recognizer or another OpenCV needs no new teaching.
"""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

import cv2
import msgspec
import numpy as np

from alchemists.alchemy import INGREDIENTS, Ingredient
from alchemists.errors import Problem
from alchemists.reader.camera import photos, vision
from alchemists.reader.camera.photos import Gray
from alchemists.reader.camera.vision import Floats, Landmarks

VERSION = 1
_MOST_BYTES = 2 * 2**20


class _Header(msgspec.Struct):
    format: Literal["alchemists-deck"]
    version: int


class _File(_Header):
    cards: dict[Ingredient, bytes]


class Deck:
    """What the eight cards look like. `teach` makes one."""

    def __init__(self, cards: Mapping[Ingredient, bytes]) -> None:
        self._jpegs = {ingredient: cards[ingredient] for ingredient in INGREDIENTS}
        self._cards: list[Gray] = [photos.decode(jpeg) for jpeg in self._jpegs.values()]
        if any(card.shape[::-1] != vision.CARD for card in self._cards):
            raise Problem("not_a_deck")

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            version = msgspec.json.decode(data, type=_Header).version
            if version <= VERSION:
                return cls(msgspec.json.decode(data, type=_File).cards)
        except (msgspec.DecodeError, ValueError, KeyError, RecursionError):
            raise Problem("not_a_deck") from None
        raise Problem("deck_too_new")

    @classmethod
    def open(cls, path: Path | str) -> Self:
        with Path(path).open("rb") as file:
            return cls.from_bytes(file.read(_MOST_BYTES))

    def to_bytes(self) -> bytes:
        return msgspec.json.encode(_File("alchemists-deck", VERSION, self._jpegs))

    @cached_property
    def landmarks(self) -> Landmarks:
        """Those of all eight cards together: one on a shared ornament says where a card is, if not which."""
        sharp = [Landmarks.of(card, 300) for card in self._cards]
        # A blurred card has landmarks of its own.
        soft = [
            np.asarray(cv2.GaussianBlur(card, (0, 0), s), np.uint8) for card in self._cards for s in (2.5, 5)
        ]
        pooled = Landmarks.pooled([*sharp, *(Landmarks.of(card, 100) for card in soft)])
        if not len(pooled):
            raise Problem("not_a_deck")
        return pooled

    @cached_property
    def sketches(self) -> list[Floats]:
        return [vision.sketch(card) for card in self._cards]

    @cached_property
    def frame(self) -> Floats:
        """What the cards have in common. Its center counts for little: a thumb or glare may hide one."""
        return np.asarray(np.mean(self.sketches, axis=0) * np.where(vision.RIM, 1, 0.3), np.float32)
