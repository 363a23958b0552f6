from unittest import mock

import cv2
import numpy as np
import pytest

from alchemists.reader.camera import Unsure, outline, photos, scan, vision
from benchmarks.phone_photos import Conditions, photograph
from tests.reader.camera.cards import card, file_of, photo


@pytest.mark.parametrize(
    ("pair", "conditions"),
    [
        (("mushroom", "fern"), {"tilt": 35, "table": "cloth"}),
        (("toad", "bird_claw"), {"light": 0.25, "warmth": 1}),
        (("flower", "mandrake"), {"glare": 0.8, "table": "white"}),
        (("scorpion", "raven_feather"), {"blur": 2.5, "shake": 6}),
        (("fern", "scorpion"), {"overlap": 0.2, "table": "clutter", "orientation": 6}),
    ],
    ids=["perspective", "dim and warm", "glare", "blur", "overlap"],
)
def test_reads_a_pair(deck, pair, conditions):
    assert scan(photo(*reversed(pair), seed=len(pair[0]), **conditions), deck) == pair


def refusal(picture, deck):
    with pytest.raises(Unsure) as caught:
        scan(picture, deck)
    assert not caught.value.params
    return caught.value.code


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ((), "scan_no_card"),
        (("toad",), "scan_one_card"),
        (("toad", "toad"), "scan_equal_cards"),
        (("toad", "fern", "flower"), "scan_too_many"),
    ],
)
def test_refuses_what_is_not_a_pair(deck, names, code):
    assert refusal(photo(*names, table="clutter"), deck) == code


@pytest.mark.parametrize(
    ("others", "code"), [(["fern"], "scan_unclear"), (["fern", "flower"], "scan_too_many")]
)
def test_a_card_under_a_thumb_is_counted_but_not_named_by_its_corner(deck, others, code):
    covered = card("toad").copy()
    cv2.ellipse(covered, (195, 300), (160, 200), 0, 0, 360, (215, 165, 140), -1)
    picture = photograph([covered, *map(card, others)], np.random.default_rng(3), Conditions())
    assert refusal(picture, deck) == code


def test_a_covered_lens_shows_no_card(deck):
    assert refusal(file_of(np.zeros((480, 640), np.uint8)), deck) == "scan_no_card"


def test_settling_never_spoils_a_fit(deck):
    picture = photos.decode(file_of(card("toad")))
    whole = vision.pose_of(outline.whole(picture))
    runaway = np.array([[1, 0.1, 6], [0, 0.9, 6], [0, 0, 1]], np.float32)
    with mock.patch.object(cv2, "findTransformECC", return_value=(0, runaway)):
        pose, _ = vision.settle(picture, whole, deck.frame)
    assert pose is whole
