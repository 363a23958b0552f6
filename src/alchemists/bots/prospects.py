"""How a game stands between two rounds, in points: where the magister's playouts stop and count."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import compress
from operator import mul

import numpy as np
from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal, seal_points, wrong_signs
from alchemists.bots.artifacts import is_cabinet_ahead
from alchemists.bots.belief import Belief, FloatArray
from alchemists.bots.cards import USUAL_EXHIBITS, sale_in_hand
from alchemists.bots.debunking import debunk_actions
from alchemists.bots.exhibiting import best_show
from alchemists.bots.hands import packed
from alchemists.bots.learned.model import shipped
from alchemists.bots.outlook import Outlook
from alchemists.bots.publishing import Desk
from alchemists.bots.shopping import MOST_BUYS, Purse
from alchemists.bots.situations import between_rounds, remembered
from alchemists.bots.sources import Source
from alchemists.bots.uses import USUAL_SALE
from alchemists.game.cards import ARTIFACTS, level_1, level_2
from alchemists.game.components import CONFERENCES, TOP_ALCHEMIST_AWARD, ZONES, Favor
from alchemists.game.steps.grants import seals_missing
from alchemists.game.steps.rounds import conference_change
from alchemists.game.view import TheoryView

# Tells a seat's expected final score at the start of a round, but for a constant that all seats share.
Evaluator = Callable[[Outlook, Belief], float]

# The artifacts that go on working after they are bought.
_WORKING = (
    *(level_1.BootsOfSpeed, level_1.DiscountCard, level_1.MagicMortar, level_1.Periscope),
    *(level_1.PrintingPress, level_1.RobeOfRespect, level_2.SealOfAuthority, level_2.WitchsTrunk),
)
_FEATURES: dict[Source, tuple[str, ...]] = {
    "reputation": ("reputation", "green_zone", "blue_zone"),
    "gold": ("first_coin", "gold", "more_gold", "crowded_gold", "shopping", "shopping_after_sale"),
    "ingredients": ("cards", "crowded_cards", "sale", "exhibits"),
    "favors": ("favors", "assistants"),
    "knowledge": ("doubt", "deep_doubt", "crowded_doubt"),
    "later_theories": ("stars", "stars_in_sight", "unpublished", "papers"),
    "seals": ("seals", "disputed", "wrong", "unhedged"),
    "conferences": ("conference",),
    "top_alchemist": ("seal_lead",),
    "grants": ("has_grant", "grants_near"),
    "debunks": ("debunk",),
    "artifacts": ("cabinet", *[each.name for each in _WORKING]),
    "ailments": ("start_token", "paralyzed", "hospital"),
}
_SOURCE_OF = {name: source for source, names in _FEATURES.items() for name in names}
FEATURES = list(_SOURCE_OF)
_WRONG, _UNHEDGED = FEATURES.index("wrong"), FEATURES.index("unhedged")
_WORKING_NAMES = [each.name for each in _WORKING]
_GREEN_ZONE, _BLUE_ZONE = ZONES[-2:]
# Per seal and claimed alchemical, its points for each true one.
_POINTS: dict[tuple[Seal, Alchemical], list[int]] = {
    (seal, claim): [seal_points(seal, wrong_signs(claim, true)) for true in ALCHEMICALS]
    for seal in Seal
    for claim in ALCHEMICALS
}
_LOSES = {key: [each == WRONG_SEAL_POINTS for each in points] for key, points in _POINTS.items()}


class Description(Struct):
    """The points that a seat has at the start of a round, and the amounts of what promises more."""

    banked: dict[Source, float]
    # Of each of `FEATURES`.
    amounts: FloatArray

    def points(self, worths: FloatArray) -> float:
        return sum(self.banked.values()) + float(self.amounts.dot(worths))

    def by_source(self, worths: FloatArray) -> dict[Source, float]:
        points = dict(self.banked)
        for source, amount in zip(_SOURCE_OF.values(), (worths * self.amounts).tolist(), strict=True):
            points[source] = points.get(source, 0) + amount
        return points


class SealTally(Struct, frozen=True, gc=False):
    """What a seat's seals would score, how many lie on wrong theories, and how many would lose points."""

    points: float
    wrong: float
    unhedged: float


def prospects(outlook: Outlook, judge: Belief) -> float:
    """By the table alone. `judge` says which of the seat's theories are right."""
    return describe(outlook, judge).points(shipped().table[outlook.round - 2])


def describe(outlook: Outlook, judge: Belief) -> Description:
    view, me, seals = outlook.view, outlook.me, seal_tally(outlook, judge)
    banked: dict[Source, float] = {
        "reputation": me.reputation,
        "seals": seals.points,
        "artifacts": sum([ARTIFACTS[name].points or 0 for name in me.artifacts]),
        "grants": sum([view.grant_tiles[tile - 1].points for tile in me.grants]),
    }
    amounts = _amounts(outlook).copy()
    amounts[_WRONG], amounts[_UNHEDGED] = seals.wrong, seals.unhedged
    return Description(banked, amounts)


@remembered(between_rounds)
def _amounts(outlook: Outlook) -> FloatArray:
    """Those that depend on the judge are left at 0."""
    view, me, desk = outlook.view, outlook.me, Desk(outlook)
    stars = [STAR_POINTS[seal] for seal in outlook.hand.seals if seal in STAR_POINTS]
    best = zip(outlook.belief.best, INGREDIENTS, strict=True)
    known = sorted([(sure, each) for sure, each in best if each not in desk.sealed], reverse=True)
    missing = [seals_missing(tile, desk.standing, desk.has_grant) for tile in desk.tiles]
    count = len(desk.standing)
    doubt, found = outlook.belief.doubt, debunk_actions(outlook)
    purse, crowd = Purse(outlook, MOST_BUYS, []), outlook.rivals - 1
    features = {
        "reputation": me.reputation,
        "green_zone": me.reputation >= _GREEN_ZONE.lowest,
        "blue_zone": me.reputation >= _BLUE_ZONE.lowest,
        "first_coin": me.gold > 0,
        "gold": min(me.gold, 5),
        "more_gold": max(me.gold - 5, 0),
        "shopping": max(purse.worth(me.gold) - outlook.gold[me.gold], 0),
        "shopping_after_sale": purse.worth(me.gold + USUAL_SALE) - outlook.gold[me.gold + USUAL_SALE],
        "crowded_gold": me.gold * crowd,
        "crowded_cards": min(me.ingredients, 8) * crowd,
        "crowded_doubt": doubt * crowd,
        "exhibits": best_show(outlook, packed(outlook.hand.ingredients), USUAL_EXHIBITS, 1).worth
        if outlook.is_last_round
        else 0,
        "conference": _conference(outlook, count + 1),
        "cards": 10 * (1 - 0.9 ** min(me.ingredients, 8)),
        "favors": me.favors,
        "assistants": outlook.hand.favors.count(Favor.ASSISTANT),
        "sale": sale_in_hand(outlook),
        "doubt": doubt,
        "deep_doubt": max(doubt - 6, 0),
        "stars": sum(stars[: len(known)]),
        "stars_in_sight": sum([points * sure**2 for points, (sure, _) in zip(stars, known, strict=False)]),
        "unpublished": sum([sure**2 for sure, each in known if each not in desk.theories]),
        "debunk": max(found[0].worth, 0) if found else 0,
        "seals": count,
        "seal_lead": max(min(count - desk.rival_count, 2), -2) * outlook.change(TOP_ALCHEMIST_AWARD),
        "disputed": len(desk.sealed) - count,
        "wrong": 0,
        "unhedged": 0,
        "has_grant": bool(me.grants),
        "grants_near": min(missing.count(1), 2),
        "cabinet": len(me.artifacts) * is_cabinet_ahead(outlook),
        "start_token": view.first == outlook.seat,
        "paralyzed": outlook.seat in view.paralyzed,
        "hospital": me.hospital,
        "papers": sum([max(paper.worth - paper.price * outlook.coin, 0) for paper in desk.series(2)]),
        **{name: name in me.artifacts for name in _WORKING_NAMES},
    }
    return np.fromiter(map(features.__getitem__, FEATURES), float, len(FEATURES))


def _conference(outlook: Outlook, seals: int) -> int:
    """What this round's conference, if there is one, gives for so many seals."""
    if outlook.round not in CONFERENCES:
        return 0
    return outlook.change(conference_change(outlook.me, outlook.round, seals))


def seal_tally(outlook: Outlook, judge: Belief) -> SealTally:
    return _seal_tally(outlook.view.theories, judge)


@lru_cache(maxsize=64)
def _seal_tally(theories: tuple[TheoryView, ...], judge: Belief) -> SealTally:
    points = wrong = unhedged = 0.0
    for theory in theories:
        for seal in theory.seals:
            if seal.kind:
                chances, key = judge.cells[theory.ingredient.position], (seal.kind, theory.alchemical)
                points += sum(map(mul, chances, _POINTS[key]))
                wrong += 1 - chances[theory.alchemical.position]
                unhedged += sum(compress(chances, _LOSES[key]))
    return SealTally(points, wrong, unhedged)
