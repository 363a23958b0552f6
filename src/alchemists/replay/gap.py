"""Where the final gap came from."""

from __future__ import annotations

from typing import get_args

from msgspec import Struct

from alchemists.bots.sources import Source, score_by_source, trace_reputation
from alchemists.errors import Problem
from alchemists.replay.game_file import GameFile


class GapPart(Struct, frozen=True):
    """Each seat's points from one source, whose name is `source-NAME`. `lead` is over the rival."""

    source: Source
    points: tuple[int, ...]
    lead: int


class Gap(Struct, frozen=True):
    """A seat's final `lead` over its best `rival`. The parts add up to it, the greatest loss first.

    Reputation is credited to what brought it, so the source `reputation` is what the seats started with.
    """

    rival: int
    lead: int
    scores: tuple[int, ...]
    parts: tuple[GapPart, ...]


def gap_of(record: GameFile, seat: int) -> Gap:
    end = record.frames[-1].game().view(None).revelation
    if end is None:
        raise Problem("not_a_game_file")
    events = [event for frame in record.frames[1:] for event in frame.events]
    points = [trace_reputation(score_by_source(score), events, each) for each, score in enumerate(end.scores)]
    scores = tuple(score.total for score in end.scores)
    others = [each for each in range(len(scores)) if each != seat]
    rival = max(others, key=lambda each: (each in end.winners, scores[each]))
    parts = []
    for source in get_args(Source):
        if any(row := tuple(int(each.get(source, 0)) for each in points)):
            parts.append(GapPart(source, row, row[seat] - row[rival]))
    return Gap(rival, scores[seat] - scores[rival], scores, tuple(sorted(parts, key=lambda part: part.lead)))
