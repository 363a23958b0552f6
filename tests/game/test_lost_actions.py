"""A declined action says why it was lost, but only if everyone could tell."""

import msgspec
import pytest

from alchemists.game.events import Declined
from tests.game.arranging import Table


def lacking(table, seat=0):
    return table.game.play(seat, "decline").events[0].lacks


@pytest.mark.parametrize(
    ("space", "cards", "fields", "lacks"),
    [
        ("transmute", "", {}, "card"),
        ("drink", "toad", {}, "cards"),
        ("sell", "toad", {}, "cards"),
        ("buy", "", {"gold": 0}, "gold"),
        ("publish", "", {"gold": 0}, "gold"),
        ("publish", "", {"seals": ()}, "seal"),
        ("debunk", "", {}, "theory"),
        ("forage", "", {}, None),
        ("publish", "", {}, None),
    ],
)
def test_a_lost_action_names_what_was_lacking(space, cards, fields, lacks):
    assert lacking(Table().give(0, cards, **fields).declare(space)) == lacks


def test_the_second_seller_of_two_finds_no_buyer():
    table = Table().give(0, "mushroom toad").give(1, "fern flower").declare("sell", "sell")
    table.play(0, "bid 1").play(1, "bid 0").play(0, "offer red+ exact", "mix mushroom toad")
    assert lacking(table, 1) == "buyer"


@pytest.mark.parametrize(
    ("space", "able", "unable"), [("drink", "toad fern", "toad toad"), ("buy", "shopkeeper", "sage")]
)
def test_a_hidden_hand_gives_no_reason(space, able, unable):
    tables = [Table().sell("periscope").give(0, hand, gold=2).declare(space) for hand in (able, unable)]
    assert [len(table.moves(0)) > 1 for table in tables] == [True, False]
    assert list(map(lacking, tables)) == [None, None]


def test_an_event_stored_without_a_reason_still_reads():
    stored = b'{"type": "declined", "seat": 1, "space": "buy", "cubes": 1}'
    assert msgspec.json.decode(stored, type=Declined) == Declined(1, "buy", 1, None)
