"""The moves that a player at the table might reach for, legal or not."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, COLORS, INGREDIENTS, QUALITIES
from alchemists.alchemy.theories import Seal
from alchemists.game import View, moves
from alchemists.game import questions as q
from alchemists.game.components import BID_SMILEYS, ORDER_TRACK, Favor, Variant
from alchemists.game.mixing import mixes
from alchemists.game.moves import AnyMove


def candidates(view: View) -> list[AnyMove]:
    """Every legal move, and the others that the pieces on the table suggest."""
    return list(dict.fromkeys([*_suggested(view), *view.moves])) if view.moves else []


def _suggested(view: View) -> Iterable[AnyMove]:
    assert view.question
    assert view.hand
    assert view.seat is not None
    favors, spaces = view.hand.favors, view.content.spaces
    match view.question:
        case q.OrderQuestion():
            return map(moves.Order, ORDER_TRACK[len(view.players)])
        case q.DeclareQuestion():
            return [*map(moves.Place, spaces), moves.ASSISTANT, *map(moves.Associate, spaces)]
        case q.ForageQuestion():
            return [moves.DRAW]
        case q.BidQuestion():
            return map(moves.Bid, range(len(BID_SMILEYS)))
        case q.OfferQuestion():
            return [
                moves.Offer(potion, guarantee, barmaids, merchants)
                for potion in view.adventurer or ()
                for guarantee in QUALITIES
                for barmaids in range(favors.count(Favor.BARMAID) + 1)
                for merchants in range(favors.count(Favor.MERCHANT) + 1)
            ]
        case q.BuyQuestion():
            shopkeepers = range(favors.count(Favor.SHOPKEEPER) + 1)
            return [moves.Buy(name, n) for level in view.artifacts for name in level for n in shopkeepers]
        case q.DebunkQuestion():
            by_aspect = view.players[view.seat].handicap.debunk is Variant.APPRENTICE
            aspects = [
                moves.DebunkAspect(each, color) for each in INGREDIENTS for color in COLORS if by_aspect
            ]
            revisable = [theory.ingredient for theory in view.theories if Favor.PUBLISHER in favors]
            changes = [moves.ReviseAlchemical(each, new) for each in revisable for new in ALCHEMICALS]
            return [*aspects, *map(moves.Revise, revisable), *changes]
        case q.PublishQuestion():
            new = [moves.Publish(ingredient, each) for ingredient in INGREDIENTS for each in ALCHEMICALS]
            return [*new, *(moves.Endorse(theory.ingredient) for theory in view.theories)]
        case q.SealQuestion() | q.ResealQuestion():
            return map(moves.PutSeal, Seal)
        case q.StudentQuestion() | q.DrinkQuestion() | q.CustodianQuestion() | q.ThinkingCapQuestion():
            return mixes(view.hand.ingredients)
        case q.ExhibitQuestion():
            return map(moves.Exhibit, COLORED_POTIONS)
        case q.KeepQuestion() | q.DiscardQuestion() | q.TransmuteQuestion() | q.GrantQuestion():
            return []
        case q.SellMixQuestion() | q.ExhibitMixQuestion():
            return []
        case q.PeriscopeQuestion() | q.AltarQuestion() | q.SetAsideQuestion():
            return []
        case _:
            assert_never(view.question)
