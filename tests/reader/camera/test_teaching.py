import json

import numpy as np
import pytest

from alchemists.errors import Problem
from alchemists.reader.camera import Deck, scan, teach
from tests.reader.camera.cards import card, cropped, file_of, guided, photo


def test_learns_from_photos_on_a_table_as_white_as_the_cards():
    assert scan(photo("toad", "flower"), teach(guided("white"))) == ("toad", "flower")


def test_learns_from_cropped_pictures_whichever_way_up():
    pictures = cropped() | {
        "toad": file_of(np.rot90(card("toad"))),
        "fern": file_of(np.rot90(card("fern"), 2)),
    }
    reopened = Deck.from_bytes(teach(pictures).to_bytes())
    assert scan(photo("toad", "fern"), reopened) == ("fern", "toad")


@pytest.mark.parametrize(
    ("toad", "code"),
    [
        (lambda: b"a toad", "teach_bad_photo"),
        (lambda: file_of(np.full((600, 400), 200, np.uint8)), "teach_bad_photo"),
        (lambda: file_of(card("fern")), "teach_same_card"),
        (lambda: photo(table="clutter"), "teach_odd_card"),
    ],
    ids=["text", "blank", "the fern again", "just the table"],
)
def test_names_the_photo_to_take_again(toad, code):
    with pytest.raises(Problem) as caught:
        teach(cropped() | {"toad": toad()})
    assert (caught.value.code, caught.value.params["ingredient"]) == (code, "toad")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda file: file | {"version": 2, "cards": []}, "deck_too_new"),
        (lambda file: file | {"format": "other"}, "not_a_deck"),
        (lambda file: file | {"cards": {"toad": file["cards"]["toad"]}}, "not_a_deck"),
        (lambda file: file | {"cards": file["cards"] | {"toad": "AAAA"}}, "not_a_deck"),
        (lambda file: [file], "not_a_deck"),
    ],
)
def test_refuses_other_deck_files(deck_file, change, code):
    with pytest.raises(Problem) as caught:
        Deck.from_bytes(json.dumps(change(json.loads(deck_file.read_bytes()))).encode())
    assert caught.value.code == code
