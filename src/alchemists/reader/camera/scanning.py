"""Finds the cards in a photo by their landmarks, and names each by its center alone."""

from collections.abc import Iterator

import cv2
import numpy as np

from alchemists.alchemy import INGREDIENTS, Ingredient
from alchemists.errors import Problem
from alchemists.reader.camera import photos, sweep, vision
from alchemists.reader.camera.deck import Deck
from alchemists.reader.camera.photos import Gray
from alchemists.reader.camera.vision import CENTER, RIM, Floats, Landmarks, Pose
from alchemists.reader.camera.voting import Ballot, vote

# A card is named only if its center is this like one of the deck, and this much less like any other.
_SURE = 0.68
_LEAD = 0.3
# Its rim must fit too: the small picture in a card's corner is not a second card.
_RIM = 0.35
# A rim this like the shared one is a card that could not be named. Tables reach 0.4, and cards 0.8.
_SUSPECT = 0.48
_HOPELESS = 0.12


class Unsure(Problem):
    """A good photo that does not clearly show two different cards. It never says what it did see."""


def scan(photo: bytes, deck: Deck) -> tuple[Ingredient, Ingredient]:
    """The two cards in a photo, in sheet order."""
    named, unnamed = _survey(photos.decode(photo), deck)
    if len(named) + unnamed > 2:
        raise Unsure("scan_too_many")
    if unnamed:
        raise Unsure("scan_unclear")
    if len(named) < 2:
        raise Unsure("scan_one_card") if named else Unsure("scan_no_card")
    first, second = sorted(named, key=INGREDIENTS.index)
    if first == second:
        raise Unsure("scan_equal_cards")
    return first, second


def _survey(picture: Gray, deck: Deck) -> tuple[list[Ingredient], int]:
    """The cards that can be named, and how many more seem to be there."""
    named: list[Ingredient] = []
    places: list[Pose] = []
    doubtful: list[Pose] = []
    for rough in _guesses(picture, deck, places):
        pose, seen = vision.settle(picture, rough, deck.frame)
        framed = vision.likeness(seen, deck.frame)
        if framed < _HOPELESS or _is_taken(pose, places):
            continue
        ingredient, exact = _name(picture, pose, int(np.argmax(_scores(seen, deck))), deck)
        if ingredient is not None:
            named.append(ingredient)
            places.append(exact)
        else:
            doubtful.append(pose)
    for pose in doubtful:
        if not _is_taken(pose, places) and _has_own_frame(picture, pose, places, deck):
            places.append(pose)
    return named, len(places) - len(named)


def _guesses(picture: Gray, deck: Deck, places: list[Pose]) -> Iterator[Pose]:
    """Where to look next, given the `places` of the cards named so far, which grow meanwhile."""
    votes = vote(deck.landmarks, Landmarks.of(picture, 3000))
    # After each card the votes are counted anew, so that a clear card cannot drown out a faint one.
    for known in range(3):
        for pose, _ in Ballot(votes, places).poses(5 if known == 2 else 10):
            yield pose
            if len(places) > known:
                break
        else:
            break
    for card in places:
        if len(places) > 2:
            return
        yield from sweep.beside(card, places, picture, deck.frame)


def _is_taken(pose: Pose, places: list[Pose]) -> bool:
    middle = vision.project(pose, vision.MIDDLE[None])
    return any(vision.covers(place, middle, margin=-0.7)[0] for place in places)


def _has_own_frame(picture: Gray, pose: Pose, places: list[Pose], deck: Deck) -> bool:
    """Whether it still looks like a card without the ornaments that belong to its neighbors."""
    seen = vision.sketch(vision.straighten(picture, pose))
    free = vision.straighten(vision.uncovered(picture, places), pose)[:: vision.SHRINK, :: vision.SHRINK]
    return vision.likeness((seen * free)[RIM], deck.frame[RIM]) > _SUSPECT


def _name(picture: Gray, pose: Pose, hunch: int, deck: Deck) -> tuple[Ingredient | None, Pose]:
    """The card of the hunch, if a closer look puts it beyond doubt, and exactly where it lies."""
    pose, seen = vision.settle(picture, pose, deck.sketches[hunch])
    scores = _scores(seen, deck)
    score = scores.pop(hunch)
    rim = vision.likeness(seen[RIM], deck.sketches[hunch][RIM])
    sure = score > _SURE and score - max(scores) > _LEAD and rim > _RIM
    return INGREDIENTS[hunch] if sure else None, pose


def _scores(seen: Floats, deck: Deck) -> list[float]:
    """How like each card's center the one seen is, give or take a small shift."""
    rows, columns = CENTER
    window = seen[rows.start - 4 : rows.stop + 4, columns.start - 4 : columns.stop + 4]
    return [
        float(cv2.matchTemplate(window, card[CENTER], cv2.TM_CCOEFF_NORMED).max()) for card in deck.sketches
    ]
