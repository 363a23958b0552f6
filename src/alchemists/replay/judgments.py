"""What a review says of one decision."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from alchemists.errors import Message
from alchemists.replay.decisions import Decision

# Each is named by `severity-NAME` and `topic-NAME` in the catalog.
Severity = Literal["good", "inaccuracy", "mistake", "blunder"]
Topic = Literal[
    "order",
    "planning",
    "ingredients",
    "experiments",
    "selling",
    "shopping",
    "debunking",
    "publishing",
    "exhibiting",
    "favors",
]

# The points lost from which a choice is called so.
_MISTAKE, _BLUNDER = 3, 5


class Judgment(Struct, frozen=True, tag_field="type", tag="judgment"):
    """`number` is the decision's place among the seat's, and `kind` that of its question.

    `cost` is the expected lead over the rivals that was lost, in points. Where there is none, `best` is what
    was played, and `equal` is another choice, if one was tried against it and did about as well.
    A mistake has a `topic`, and `reasons`, whose sentences are `reason-CODE`.
    """

    number: int
    position: int
    step: int
    last_step: int
    round: int
    kind: str
    played: tuple[str, ...]
    best: tuple[str, ...]
    cost: float
    grade: Severity
    # There was no other legal move.
    forced: bool
    equal: tuple[str, ...] | None
    topic: Topic | None
    reasons: tuple[Message, ...]


def blameless(number: int, decision: Decision) -> Judgment:
    view, played = decision.view, tuple(map(str, decision.played))
    assert view.question
    return Judgment(
        number,
        decision.position,
        decision.step,
        decision.last_step,
        view.round,
        view.question.kind,
        played,
        best=played,
        cost=0.0,
        grade="good",
        forced=len(view.moves) == 1 and len(played) == 1,
        equal=None,
        topic=None,
        reasons=(),
    )


def severity(cost: float) -> Severity:
    return (
        "blunder" if cost >= _BLUNDER else "mistake" if cost >= _MISTAKE else "inaccuracy" if cost else "good"
    )
