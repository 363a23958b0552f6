"""How a game stands between two rounds, in points: where the magister's playouts stop and count."""

from __future__ import annotations

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal, seal_points, wrong_signs
from alchemists.bots.belief import Belief
from alchemists.bots.cards import sale_in_hand
from alchemists.bots.debunking import attacks
from alchemists.bots.exhibiting import best_show
from alchemists.bots.hands import packed
from alchemists.bots.outlook import Outlook
from alchemists.bots.prospect_table import PROSPECTS
from alchemists.bots.publishing import Desk
from alchemists.bots.shopping import LASTING, Purse
from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import CONFERENCES, Favor

# The artifacts that go on working after they are bought.
_WORKING = (*LASTING, "seal_of_authority", "witchs_trunk")
# Per seal and claimed alchemical, its points for each true one.
_POINTS: dict[tuple[Seal, Alchemical], list[int]] = {
    (seal, claim): [seal_points(seal, wrong_signs(claim, true)) for true in ALCHEMICALS]
    for seal in Seal
    for claim in ALCHEMICALS
}


def prospects(outlook: Outlook, judge: Belief) -> float:
    """A seat's expected final score, but for a constant. `judge` says which of its theories are right."""
    column = outlook.round - 2
    banked, features = describe(outlook, judge)
    return banked + sum([PROSPECTS[name][column] * amount for name, amount in features.items()])


def describe(outlook: Outlook, judge: Belief) -> tuple[float, dict[str, float]]:
    """The points that a seat has at the start of a round, and what promises more."""
    view, me, desk = outlook.view, outlook.me, Desk(outlook)
    seals, wrong, unhedged = _seals(outlook, judge)
    banked = me.reputation + seals + sum([ARTIFACTS[name].points or 0 for name in me.artifacts])
    banked += sum([view.grant_tiles[tile - 1].points for tile in me.grants])

    stars = [STAR_POINTS[seal] for seal in outlook.hand.seals if seal in STAR_POINTS]
    cells = zip(INGREDIENTS, outlook.belief.cells, strict=True)
    known = sorted([(max(row), each) for each, row in cells if each not in desk.sealed], reverse=True)
    standing = desk.sealed - desk.disputed
    missing = [desk.needed - len(standing.intersection(tile.ingredients)) for tile in desk.tiles]
    doubt, found = outlook.belief.doubt, attacks(outlook)
    purse, crowd = Purse(outlook, 2, []), outlook.rivals - 1
    features = {
        "reputation": me.reputation,
        "green_zone": me.reputation >= 14,
        "blue_zone": me.reputation >= 18,
        "first_coin": me.gold > 0,
        "gold": min(me.gold, 5),
        "more_gold": max(me.gold - 5, 0),
        "shopping": max(purse.worth(me.gold) - outlook.gold[me.gold], 0),
        "shopping_after_sale": purse.worth(me.gold + 3) - outlook.gold[me.gold + 3],
        "crowded_gold": me.gold * crowd,
        "crowded_cards": min(me.ingredients, 8) * crowd,
        "crowded_doubt": doubt * crowd,
        "exhibits": best_show(outlook, packed(outlook.hand.ingredients), 3, 1).worth
        if outlook.is_last_round
        else 0,
        "conference": _conference(outlook, desk.count + 1),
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
        "seals": desk.count,
        "seal_lead": max(min(desk.count - desk.rival_count, 2), -2) * outlook.change(1),
        "disputed": len(desk.sealed) - desk.count,
        "wrong": wrong,
        "unhedged": unhedged,
        "has_grant": bool(me.grants),
        "grants_near": min(missing.count(1), 2),
        "cabinet": len(me.artifacts) * ("crystal_cabinet" in view.artifacts[-1]),
        "start_token": view.first == outlook.seat,
        "paralyzed": outlook.seat in view.paralyzed,
        "hospital": me.hospital,
        **{name: 1 for name in me.artifacts if name in _WORKING},
        # Last, because it writes on the desk.
        "papers": sum([max(paper.worth - paper.price * outlook.coin, 0) for paper in desk.series(2)]),
    }
    return banked, features


def _conference(outlook: Outlook, seals: int) -> int:
    """What this round's conference, if there is one, gives for so many seals."""
    if outlook.round not in CONFERENCES:
        return 0
    terms = CONFERENCES[outlook.round][outlook.me.handicap.conference]
    return outlook.change(terms[min(seals, len(terms) - 1)])


def _seals(outlook: Outlook, judge: Belief) -> tuple[float, float, float]:
    """What the seat's seals would score, how many lie on wrong theories, and how many would lose points."""
    points = wrong = unhedged = 0.0
    for theory in outlook.view.theories:
        for seal in theory.seals:
            if seal.kind:
                chances = judge.cells[theory.ingredient.position]
                wrong += 1 - chances[theory.alchemical.position]
                for chance, each in zip(chances, _POINTS[seal.kind, theory.alchemical], strict=True):
                    points += chance * each
                    unhedged += chance * (each == WRONG_SEAL_POINTS)
    return points, wrong, unhedged
