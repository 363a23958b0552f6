"""What the bots think each artifact is worth. Its amounts are the card's own."""

from __future__ import annotations

from alchemists.alchemy import INGREDIENTS
from alchemists.bots.exhibiting import best_show, kinds_shown
from alchemists.bots.hands import packed
from alchemists.bots.outlook import Outlook
from alchemists.game.cards import ARTIFACTS, level_1, level_2, level_3
from alchemists.game.cards.level_3 import CrystalCabinet
from alchemists.game.components import BANK_FEE, CARDS_PER_MIX, ROUNDS, Space
from alchemists.game.hooks import Artifact
from alchemists.game.view import TheoryView

# What is left of the round of a purchase, and the most rounds in which an artifact is of use.
_REST_OF_ROUND = 0.7
_MOST_ROUNDS = 5
# What a buyer expects of the game: purchases after the next one; seals, exhibits and Thinking Cap mixes in
# this round; and cards to exhibit.
_LATER_PURCHASES = 3
_PAPERS = _EXHIBITS = _THOUGHTS = 2
_CARDS_SHOWN = 6
# And of each: that a planned seal is placed, that it is right, the bits of a mix, and a card's reputation.
_PAPER_WRITTEN = 0.7
_PAPER_RIGHT = 0.8
_BITS_PER_MIX = 2.2
_REPUTATION_PER_CARD = 0.6
# What the Mirror loses, on average, by rounding down.
_ROUNDING = 0.4


def artifact_worth(outlook: Outlook, name: str, papers: int) -> float:
    """The points that an artifact will bring, if `papers` seals are to follow in this round."""
    card, weights = ARTIFACTS[name], outlook.weights
    worth = _effect(outlook, card, papers) + (card.points or 0)
    if CrystalCabinet.name in outlook.me.artifacts:
        return worth + CrystalCabinet.per_artifact
    if outlook.is_last_round:
        return worth
    return worth + weights.purchase + weights.cabinet_ahead * is_cabinet_ahead(outlook)


def is_cabinet_ahead(outlook: Outlook) -> bool:
    return CrystalCabinet.name in outlook.view.artifacts[CrystalCabinet.level - 1]


def _effect(outlook: Outlook, card: Artifact, papers: int) -> float:
    weights, me, view = outlook.weights, outlook.me, outlook.view
    later, cards = ROUNDS - outlook.round, me.ingredients
    rounds = min(later + _REST_OF_ROUND, _MOST_ROUNDS)
    match card:
        case level_1.BootsOfSpeed():
            return weights.boots_of_speed * rounds
        case level_1.DiscountCard():
            return weights.discount_card * (card.first_cut + _LATER_PURCHASES * card.later_cut)
        case level_1.MagicMortar():
            return weights.magic_mortar * rounds
        case level_1.Periscope():
            return weights.periscope * rounds
        case level_1.PrintingPress():
            return weights.printing_press * rounds * (BANK_FEE - card.bank_fee(BANK_FEE))
        case level_1.RobeOfRespect():
            return weights.robe_of_respect * rounds * card.bonus
        case level_2.AmuletOfRhetoric():
            return outlook.change(card.reputation) + weights.amulet_of_rhetoric
        case level_2.HypnoticAmulet():
            return weights.hypnotic_amulet * card.favors
        case level_2.SealOfAuthority():
            seals = min(papers, _PAPERS) * _PAPER_WRITTEN + later * weights.seal_of_authority
            return card.seal_bonus() * min(seals, len(INGREDIENTS) - 1 - len(_own_theories(outlook)))
        case level_2.ThinkingCap():
            bits = min(outlook.belief.doubt, _BITS_PER_MIX * min(cards // CARDS_PER_MIX, _THOUGHTS))
            return weights.thinking_cap * bits * outlook.bit(before_publishing=True)
        case level_2.WitchsTrunk():
            kept = cards // 2
            return weights.witchs_trunk * (outlook.cards[kept + card.ingredients] - outlook.cards[kept])
        case level_3.AltarOfGold():
            # Its worth lies in the gold that is left, which the purse counts.
            return 0.0
        case level_3.CrystalCabinet():
            return card.per_artifact * (len(me.artifacts) + 1)
        case level_3.FeatherInCap():
            actions = outlook.pending(Space.EXHIBIT) if view.question and view.question.space else _EXHIBITS
            kinds = kinds_shown(best_show(outlook, packed(outlook.hand.ingredients), actions))
            return weights.feather_in_cap * card.per_kind * len(kinds)
        case level_3.MagicMirror():
            reputation = me.reputation + papers + min(cards, _CARDS_SHOWN) * _REPUTATION_PER_CARD
            return reputation / card.reputation_per_point - _ROUNDING
        case level_3.WisdomIdol():
            cells = outlook.belief.cells
            right = [
                cells[each.ingredient.position][each.alchemical.position] for each in _own_theories(outlook)
            ]
            return card.per_seal * (sum(right) + _PAPER_RIGHT * min(papers, _PAPERS))
    # Any other is taken to be fairly priced.
    return max(card.cost * weights.unknown_artifact - (card.points or 0), 0)


def _own_theories(outlook: Outlook) -> list[TheoryView]:
    return [each for each in outlook.view.theories if any(seal.seat == outlook.seat for seal in each.seals)]
