"""Where a game came from, if it was not dealt afresh. It is public, and kept with its table and file."""

from typing import Annotated

from msgspec import Meta, Struct


class _Origin(Struct, frozen=True, tag_field="kind"):
    pass


class Retry(_Origin, frozen=True, tag="retry"):
    """Played on from a decision in this round of a finished game."""

    round: Annotated[int, Meta(ge=1, le=6)]


class DailyDeal(_Origin, frozen=True, tag="daily"):
    date: Annotated[str, Meta(pattern="^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


class ChallengeTry(_Origin, frozen=True, tag="challenge"):
    name: Annotated[str, Meta(max_length=40)]


Origin = Retry | DailyDeal | ChallengeTry
