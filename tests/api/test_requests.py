"""A retry must match the fingerprint that an earlier release stored with its table."""

import pytest

from alchemists.api.fields import read_body
from alchemists.api.requests import NewSeat, NewTable, position_fingerprint
from alchemists.replay.origins import DailyDeal

PLAIN = {"seats": [{"name": "Ada"}, {"open": True}]}
FULL = {
    "guided": True,
    "patience": 60,
    "grants": [{"points": 2, "ingredients": ["toad", "fern", "flower"]}],
    "first": "random",
    "variant": "master",
    "seats": [{"handicap": {"debunk": "master"}, "name": ' Ża"ba ', "help": "check"}, {"bot": "adept"}],
}
# As commit f267803 stored them.
STORED = [
    (PLAIN, "97f8fc10a0f00b1b1933fdb29941c134da0528cae6a57e0a65b23f4d5e767eb6"),
    (FULL, "dab90b2a69ddc443b6d7fbde2e1ce2395307d3c573b8baa968adf7685864b4c1"),
]


@pytest.mark.parametrize(("body", "stored"), STORED, ids=["plain", "full"])
def test_a_request_keeps_its_fingerprint(body, stored):
    assert read_body(NewTable, body).fingerprint() == stored


def test_a_later_field_counts_only_where_it_is_used():
    empty, used = (
        read_body(NewTable, PLAIN | {"promos": promos}).fingerprint() for promos in ([], ["publisher"])
    )
    assert empty == STORED[0][1] != used


def test_a_request_for_a_position_keeps_its_fingerprint():
    """As commit f752a1f stored it. A browser finds the day's table again by the same request."""
    day, ada = DailyDeal("2026-03-01"), NewSeat(name="Ada")
    plain, bold = (
        position_fingerprint(day, [ada, NewSeat(bot="adept", style=each)]) for each in (None, "bold")
    )
    assert plain == "553e72e4ca6f763839f6cebb1c1a58a55554beb1efe7ee3aa831ec417fd3c2fc" != bold
