"""Judges a decision from the view alone: one search finds a better choice, and a fresh one tests it."""

from __future__ import annotations

from typing import assert_never

from msgspec.structs import replace

from alchemists.bots.comparing import NOTICEABLE, Comparison, compare, completed, sequel
from alchemists.bots.magister import MINOR, Magister, effort_for
from alchemists.bots.reasons import added_mishaps, terms, why_worse
from alchemists.bots.sources import Source
from alchemists.game import Move, View
from alchemists.game import questions as asked
from alchemists.game.components import ROUNDS
from alchemists.replay.decisions import Decision
from alchemists.replay.judgments import Judgment, Topic, blameless, severity

# Where the magister would hardly search, a choice that the adept puts this near its own needs no playouts.
_TOSS_UP = 0.25
# The playouts for testing a better choice, as a share of those for finding it.
_TESTING = 0.75
# What a declaration neglected, by the source in which it lost most.
_NEGLECTED: dict[Source, Topic] = {
    "knowledge": "experiments",
    "later_theories": "experiments",
    "publications": "publishing",
    "seals": "publishing",
    "grants": "publishing",
    "conferences": "publishing",
    "top_alchemist": "publishing",
    "debunks": "debunking",
    "artifacts": "shopping",
    "exhibition": "exhibiting",
}


def judge_decision(
    number: int, decision: Decision, playouts: int, best: tuple[Move, ...] | None = None
) -> Judgment:
    """With `best`, only against that."""
    view, played, verdict = decision.view, decision.played, blameless(number, decision)
    seed, fresh = view.round, int(playouts * _TESTING)
    rival = best or _challenger(view, played, Magister(seed, playouts=playouts))
    if _is_same(rival, played):
        return verdict
    found = compare(view, rival, played, seed, fresh)
    if not found.is_clear:
        return replace(verdict, equal=tuple(map(str, rival)) if found.gain.mean > -NOTICEABLE else None)
    # The same theory or potion with another seal or mix teaches more, if it is about as good.
    is_two_part = len(played) == 2 and not isinstance(view.question, asked.DeclareQuestion)
    if is_two_part and not best and (mended := completed(view, played[0])) not in (rival, played):
        nearer = compare(view, mended, played, seed, fresh)
        if nearer.is_clear and nearer.gain.mean > found.gain.mean - NOTICEABLE:
            rival, found = mended, nearer
    assert view.question
    later = sequel(view, rival, played, seed, playouts) if view.round < ROUNDS else 0
    cost = round(found.gain.mean + later, 1)
    if cost < NOTICEABLE:
        return replace(verdict, equal=tuple(map(str, rival)))
    return replace(
        verdict,
        best=tuple(map(str, rival)),
        cost=cost,
        grade=severity(cost),
        topic=_topic(view.question, found),
        reasons=why_worse(view, played, found, later),
    )


def _challenger(view: View, played: tuple[Move, ...], bot: Magister) -> tuple[Move, ...]:
    effort = effort_for(view)
    if (effort is None or effort.share <= MINOR) and len(view.moves) > 1:
        worths = {each.moves: each.worth for each in bot.candidates(view)}
        if played in worths and worths[played] > max(worths.values()) - _TOSS_UP:
            return played
    return bot.plan(view)


def _is_same(these: tuple[Move, ...], those: tuple[Move, ...]) -> bool:
    """Cubes may be placed in any order."""
    return sorted(map(str, these)) == sorted(map(str, those))


def _topic(question: asked.Question, found: Comparison) -> Topic:
    match question:
        case asked.DeclareQuestion():
            own = [term.source for term in terms(found) if term.points > 0 and not term.is_rivals]
            is_waste = any(mishap.what in ("no_gold", "no_cards") for mishap in added_mishaps(found))
            return "planning" if is_waste or not own else _NEGLECTED.get(own[0], "planning")
        case asked.OrderQuestion():
            return "order"
        case asked.KeepQuestion():
            return "favors"
        case asked.DiscardQuestion() | asked.ForageQuestion() | asked.TransmuteQuestion():
            return "ingredients"
        case (
            asked.CustodianQuestion()
            | asked.StudentQuestion()
            | asked.DrinkQuestion()
            | asked.ThinkingCapQuestion()
            | asked.PeriscopeQuestion()
        ):
            return "experiments"
        case asked.BidQuestion() | asked.OfferQuestion() | asked.SellMixQuestion():
            return "selling"
        case asked.BuyQuestion() | asked.AltarQuestion():
            return "shopping"
        case asked.DebunkQuestion() | asked.ResealQuestion():
            return "debunking"
        case asked.PublishQuestion() | asked.SealQuestion() | asked.GrantQuestion():
            return "publishing"
        case asked.ExhibitQuestion() | asked.ExhibitMixQuestion() | asked.SetAsideQuestion():
            return "exhibiting"
        case _:
            assert_never(question)
