"""Where points come from. Both the gap at a game's end and the reason for a choice are told in these."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from alchemists.game import Event
from alchemists.game.events import Cause, ReputationChanged
from alchemists.game.records import Score

# Each is named by `source-NAME` in the catalog. The last four promise points, and are gone at the end.
Source = Literal[
    "publications",
    "seals",
    "grants",
    "conferences",
    "top_alchemist",
    "debunks",
    "fallen_seals",
    "sales",
    "exhibition",
    "artifacts",
    "ailments",
    "gold",
    "reputation",
    "ingredients",
    "favors",
    "knowledge",
    "later_theories",
]

_SOURCE_OF: dict[Cause, Source] = {
    "publication": "publications",
    "conference": "conferences",
    "top_alchemist": "top_alchemist",
    "debunk": "debunks",
    "failed_debunk": "debunks",
    "fallen_seal": "fallen_seals",
    "neutral_sale": "sales",
    "wrong_sign_sale": "sales",
    "favor": "sales",
    "first_exhibit": "exhibition",
    "both_signs": "exhibition",
    "missed_exhibit": "exhibition",
    "artifact": "artifacts",
    "insanity": "ailments",
}


def score_by_source(score: Score) -> dict[Source, float]:
    return {
        "reputation": score.reputation,
        "artifacts": score.artifacts,
        "grants": score.grants,
        "gold": score.gold,
        "seals": score.seals,
    }


def trace_reputation(points: dict[Source, float], events: Iterable[Event], seat: int) -> dict[Source, float]:
    """The same total, with the reputation that these events brought credited to what brought it."""
    traced = dict(points)
    for event in events:
        if isinstance(event, ReputationChanged) and event.seat == seat:
            source: Source = "reputation"
            for reason in event.reasons:
                # What a zone or the end of the track does to a loss belongs to that loss.
                source = _SOURCE_OF.get(reason.cause, source)
                traced[source] = traced.get(source, 0) + reason.amount
                traced["reputation"] -= reason.amount
    return traced
