"""What the policy knows of a candidate. No trait names an ingredient, an alchemical or a color."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from alchemists.alchemy import COLORS, PAIRS, QUALITIES, Ingredient
from alchemists.alchemy.theories import STAR_POINTS, hedges
from alchemists.bots.belief import FloatArray
from alchemists.bots.declaring import Weighed
from alchemists.bots.layouts import Counts
from alchemists.bots.outlook import Outlook
from alchemists.bots.publishing import rashness
from alchemists.bots.trust import NEAR
from alchemists.game import Move
from alchemists.game import moves as made
from alchemists.game.components import BID_SMILEYS, ORDER_TRACK, Favor, Space
from alchemists.game.content import BASE, SETS
from alchemists.game.steps.grants import open_tiles, seals_missing
from alchemists.game.theories import seals_by_seat

# Per thing that a layout counts, the highest count that is told from the one below.
_COUNTED: dict[str, int] = {
    **dict.fromkeys(Space, 2),
    **{Space.FORAGE: 3, Space.CUSTODIAN: 1, Space.SELL: 1, Space.PUBLISH: 3, Space.EXHIBIT: 4},
    **{"mixes": 3, "assistants": 2, "unused cubes": 4, "cards left": 4},
}
_AT_LEAST = [(name, count + 1) for name, most in _COUNTED.items() for count in range(most)]
_ROWS = np.array([list(_COUNTED).index(name) for name, _ in _AT_LEAST])
_LEVELS = np.array([[count] for _, count in _AT_LEAST])
# Actions that feed each other, or compete for gold.
_TOGETHER = [
    *[(Space.SELL, other) for other in (Space.FORAGE, Space.BUY, Space.PUBLISH, Space.STUDENT)],
    *[(Space.BUY, other) for other in (Space.TRANSMUTE, Space.PUBLISH, Space.STUDENT)],
    *[(Space.PUBLISH, other) for other in (Space.TRANSMUTE, Space.CUSTODIAN, Space.DEBUNK)],
]
_ONE, _OTHER = np.array([[one.position, other.position] for one, other in _TOGETHER]).T
LAYOUT_TRAITS = (
    *("trades", "tests", "debunks"),
    *[f"{name} {count}" for name, count in _AT_LEAST],
    *[f"{one} and {other}" for one, other in _TOGETHER],
)

_CARD = ("copies", "known", "own seal", "rival seals", "disbelieved")
_MIX = ("forgo", "bits", "settling", *_CARD)
# By kind of question. The others are left to the adept.
MOVE_TRAITS: dict[str, tuple[str, ...]] = {
    "keep": tuple(Favor),
    "order": (*[f"space {number}" for number in ORDER_TRACK[max(ORDER_TRACK)]], "rivals behind"),
    "discard": _CARD,
    "forage": ("forgo", "draw", *_CARD),
    "transmute": ("forgo", "sages", *_CARD),
    "custodian": _MIX,
    "bid": tuple([f"discount {discount}" for discount in range(len(BID_SMILEYS))]),
    "offer": ("forgo", *QUALITIES, "barmaids", "merchants", "exact chance", "paid chance", "bits", "known"),
    "buy": ("forgo", "shopkeepers", *SETS[BASE].artifacts),
    "debunk": ("forgo", "revise", *_CARD),
    "publish": (
        "forgo",
        "endorse",
        *STAR_POINTS,
        "right",
        "doubtful star",
        "rash star",
        "grant tiles",
        "hedged",
        "wins a grant",
        "rival's tiles",
    ),
    "student": _MIX,
    "drink": _MIX,
}
_PAIR_PLACES = {pair: place for place, pair in enumerate(PAIRS)}


def layout_traits(weighed: Weighed, columns: Counts) -> FloatArray:
    """A row per trait, and a column per chosen layout."""
    layouts = weighed.layouts
    others = (layouts.mixes, layouts.assistants, layouts.unused_cubes, layouts.cards_left)
    counts = np.vstack([layouts.actions[:, columns], *[each[columns] for each in others]])
    parts = [each[columns] for each in weighed.parts]
    return np.vstack([*parts, counts[_ROWS] >= _LEVELS, counts[_ONE] * counts[_OTHER] > 0])


def move_traits(outlook: Outlook, moves: tuple[Move, ...]) -> Mapping[str, float]:
    match moves:
        case (made.Decline() | made.Pass(),):
            return {"forgo": 1}
        case (made.Keep(favor),):
            return {favor: 1}
        case (made.Order(number),):
            behind = [each for each in outlook.view.players if (each.order_space or 0) > number]
            return {f"space {number}": 1, "rivals behind": len(behind)}
        case (made.Draw(),):
            return {"draw": 1}
        case (made.Take(card) | made.Discard(card) | made.DebunkAspect(card),):
            return _cards(outlook, card)
        case (made.Transmute(card, sages),):
            return _cards(outlook, card) | {"sages": sages}
        case (made.Mix(first, second) | made.DebunkMix(first, second),):
            pair, belief = _PAIR_PLACES[first, second], outlook.belief
            lesson = {"bits": belief.bits[pair], "settling": belief.settling[pair]}
            return _cards(outlook, first, second) | lesson
        case (made.Bid(discount),):
            return {f"discount {discount}": 1}
        case (made.Offer() as offer, made.Mix() as mix):
            return _sale(outlook, offer, mix)
        case (made.Buy(artifact, shopkeepers),):
            return {artifact: 1, "shopkeepers": shopkeepers}
        case (made.Revise() | made.ReviseAlchemical(), *_):
            return {"revise": 1}
        case (made.Publish() | made.Endorse() as paper, made.PutSeal() as seal):
            return _paper(outlook, paper, seal)
    return {}


def _cards(outlook: Outlook, *cards: Ingredient) -> dict[str, float]:
    traits = dict.fromkeys(_CARD, 0.0)
    for card in cards:
        chances = outlook.belief.cells[card.position]
        traits["copies"] += outlook.hand.ingredients.count(card)
        traits["known"] += max(chances)
        for theory in outlook.view.theories:
            if theory.ingredient is card:
                traits["disbelieved"] += 1 - chances[theory.alchemical.position]
                for seal in theory.seals:
                    traits["own seal" if seal.seat == outlook.seat else "rival seals"] += 1
    return traits


def _sale(outlook: Outlook, offer: made.Offer, mix: made.Mix) -> dict[str, float]:
    belief, pair, potion = outlook.belief, _PAIR_PLACES[mix.first, mix.second], offer.potion.position
    return {
        offer.guarantee: 1,
        "barmaids": offer.barmaids,
        "merchants": offer.merchants,
        "exact chance": belief.odds[pair, potion],
        "paid chance": belief.qualities[pair, potion, : offer.guarantee.position + offer.barmaids + 1].sum(),
        "bits": belief.sale_bits[pair, potion],
        "known": max(belief.cells[mix.first.position]) + max(belief.cells[mix.second.position]),
    }


def _paper(outlook: Outlook, paper: made.Publish | made.Endorse, seal: made.PutSeal) -> dict[str, float]:
    view, ingredient = outlook.view, paper.ingredient
    if isinstance(paper, made.Publish):
        claim = paper.alchemical
    else:
        claim = next(each.alchemical for each in view.theories if each.ingredient is ingredient)
    chances, tiles = outlook.belief.cells[ingredient.position], open_tiles(view).values()
    right, near = chances[claim.position], zip(COLORS, NEAR[claim.position], strict=True)
    standing = seals_by_seat(view)
    missing = [
        [
            seals_missing(tile, frozenset(own), bool(player.grants))
            for tile in tiles
            if ingredient in tile.ingredients
        ]
        for player, own in zip(view.players, standing, strict=True)
    ]
    own_missing = missing.pop(outlook.seat)
    return {
        "endorse": isinstance(paper, made.Endorse),
        seal.kind: 1,
        "right": right,
        "doubtful star": (1 - right) * (seal.kind in STAR_POINTS),
        "rash star": rashness(seal.kind, right) > 0,
        "grant tiles": sum([ingredient in tile.ingredients for tile in view.grant_tiles]),
        "hedged": sum([chances[other] for color, other in near if hedges(seal.kind, color)]),
        "wins a grant": 1 in own_missing,
        "rival's tiles": max([each.count(1) for each in missing]),
    }
