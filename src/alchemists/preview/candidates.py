"""The moves that a player at the table might reach for, legal or not."""

from __future__ import annotations

from collections.abc import Iterable

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, COLORS, INGREDIENTS, QUALITIES
from alchemists.game import View, moves
from alchemists.game.components import BID_SMILEYS, ORDER_TRACK, Favor, Seal, Space, Variant
from alchemists.game.mixing import mixes
from alchemists.game.moves import Move


def candidates(view: View) -> list[Move]:
    """Every legal move, and the others that the pieces on the table suggest."""
    return list(dict.fromkeys([*_suggested(view), *view.moves])) if view.moves else []


def _suggested(view: View) -> Iterable[Move]:
    assert view.question
    assert view.hand
    assert view.seat is not None
    favors = view.hand.favors
    match view.question.kind:
        case "order":
            return map(moves.Order, ORDER_TRACK[len(view.players)])
        case "declare":
            return [*map(moves.Place, Space), moves.ASSISTANT, *map(moves.Associate, Space)]
        case "forage":
            return [moves.DRAW]
        case "bid":
            return map(moves.Bid, range(len(BID_SMILEYS)))
        case "offer":
            return [
                moves.Offer(potion, guarantee, barmaids, merchants)
                for potion in view.adventurer or ()
                for guarantee in QUALITIES
                for barmaids in range(favors.count(Favor.BARMAID) + 1)
                for merchants in range(favors.count(Favor.MERCHANT) + 1)
            ]
        case "buy":
            shopkeepers = range(favors.count(Favor.SHOPKEEPER) + 1)
            return [moves.Buy(name, n) for level in view.artifacts for name in level for n in shopkeepers]
        case "debunk" if view.players[view.seat].handicap.debunk is Variant.APPRENTICE:
            return [moves.DebunkAspect(ingredient, color) for ingredient in INGREDIENTS for color in COLORS]
        case "publish":
            new = [moves.Publish(ingredient, each) for ingredient in INGREDIENTS for each in ALCHEMICALS]
            return [*new, *(moves.Endorse(theory.ingredient) for theory in view.theories)]
        case "seal":
            return map(moves.PutSeal, Seal)
        case "student" | "drink" | "custodian" | "thinking_cap":
            return mixes(view.hand.ingredients)
        case "exhibit":
            return map(moves.Exhibit, COLORED_POTIONS)
    return []
