"""A playout that keeps its books: each seat's points by source, and what befell the one who chose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from alchemists.bots.adept import Adept
from alchemists.bots.learned.evaluator import prospects_with_sources
from alchemists.bots.playouts import finish_round, lead_of
from alchemists.bots.sources import Source, score_by_source, trace_reputation
from alchemists.game import Event, Game, Move, View, events
from alchemists.game.components import Space

Deed = Literal["experiments", "sales", "purchases", "debunks", "theories", "exhibits"]


class Mishap(NamedTuple):
    """Something that went wrong. For an action that was not carried out, `space` is where."""

    what: str
    space: Space | None = None


class Trial(Struct):
    lead: float
    # The sources leave out what only the evaluator's network sees, which the lead includes.
    own: dict[Source, float]
    # The mean of the rivals.
    rivals: dict[Source, float]
    deeds: Counter[Deed]
    # Each once, in the order in which they came.
    mishaps: list[Mishap]
    # The gold, ingredients and favors with which the seat ends the round.
    left: dict[Source, int]


def try_out(game: Game, view: View, moves: tuple[Move, ...], adept: Adept) -> Trial:
    seat = view.seat
    assert seat is not None
    game, happened = finish_round(game, view, moves, adept)
    views = [game.view(each) for each in range(len(view.players))]
    if end := views[seat].revelation:
        judged = [(sum(each.values()), each) for each in map(score_by_source, end.scores)]
    else:
        outlooks = list(map(adept.outlook, views))
        judged = [prospects_with_sources(each, outlooks[seat].belief) for each in outlooks]
    lead = lead_of([total for total, _ in judged], seat)
    points = [trace_reputation(each, happened, whose) for whose, (_, each) in enumerate(judged)]
    own = points.pop(seat)
    rivals: dict[Source, float] = {}
    for each in points:
        for source, amount in each.items():
            rivals[source] = rivals.get(source, 0) + amount / len(points)
    me = views[seat].players[seat]
    left: dict[Source, int] = {"gold": me.gold, "ingredients": me.ingredients, "favors": me.favors}
    deeds = Counter(deed for event in happened if (deed := _deed(event, seat)))
    return Trial(lead, own, rivals, deeds, [*dict.fromkeys(_mishaps(happened, seat))], left)


def _deed(event: Event, seat: int) -> Deed | None:
    if getattr(event, "seat", None) != seat:
        return None
    match event:
        case events.Mixed() if event.result.space not in (Space.SELL, Space.EXHIBIT):
            return "experiments"
        case events.SaleSettled(paid=True):
            return "sales"
        case events.Bought():
            return "purchases"
        case events.AspectShown() | events.MixAnswered() if event.verdict != "failure":
            return "debunks"
        case events.Published() | events.Endorsed():
            return "theories"
        case events.Exhibited(success=True):
            return "exhibits"
    return None


def _mishaps(happened: list[Event], seat: int) -> Iterator[Mishap]:
    was_outsold = False
    # Where the choice itself is to decline, that is no mishap.
    for event in happened[isinstance(happened[0], events.Declined) :]:
        if isinstance(event, events.TheoryFell):
            if any(seal.seat == seat for seal in event.theory.seals):
                yield Mishap("theory_fell")
        elif getattr(event, "seat", None) != seat:
            was_outsold |= isinstance(event, events.Offered)
        elif isinstance(event, events.Declined):
            yield _waste(event, was_outsold)
        elif isinstance(event, events.SaleSettled) and not event.paid:
            yield Mishap("unpaid")
        elif isinstance(event, events.AspectShown | events.MixAnswered) and event.verdict == "failure":
            yield Mishap("failed_debunk")
        elif isinstance(event, events.Exhibited) and not event.success:
            yield Mishap("missed_exhibit")


def _waste(declined: events.Declined, was_outsold: bool) -> Mishap:
    if declined.lacks in ("card", "cards"):
        return Mishap("no_cards", declined.space)
    if declined.lacks == "gold":
        return Mishap("no_gold", declined.space)
    if declined.space is Space.SELL and was_outsold:
        return Mishap("outsold", declined.space)
    return Mishap("idle", declined.space)
