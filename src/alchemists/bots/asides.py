"""The small questions: the starting favor, and whether to use an artifact now."""

from __future__ import annotations

from typing import assert_never

from alchemists.bots.layouts import MIXING
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.publishing import Desk
from alchemists.bots.uses import USUAL_SALE, lessons
from alchemists.bots.weights import Weights
from alchemists.game.components import CARDS_PER_MIX, Favor, Space
from alchemists.game.moves import PASS, PEEK, SET_ASIDE, Keep
from alchemists.game.questions import PeriscopeQuestion

_PUBLIC_TESTS = (Space.STUDENT, Space.DRINK, Space.EXHIBIT)
# These only rank the two answers to a question.
_GOOD, _FAIR, _POOR = 1.0, 0.5, 0.1


def keep(outlook: Outlook) -> list[Candidate]:
    moves = [move for move in outlook.view.moves if isinstance(move, Keep)]
    return [Candidate(_starting_worth(move.favor, outlook.weights), (move,)) for move in moves]


def _starting_worth(favor: Favor, weights: Weights) -> float:
    match favor:
        case Favor.ASSISTANT:
            return weights.keep_assistant
        case Favor.ASSOCIATE:
            return weights.keep_associate
        case Favor.CUSTODIAN:
            return weights.keep_custodian
        case Favor.SAGE:
            return weights.keep_sage
        case Favor.SHOPKEEPER:
            return weights.keep_shopkeeper
        case Favor.BARMAID:
            return weights.keep_barmaid
        case Favor.MERCHANT:
            return weights.keep_merchant
        case Favor.HERBALIST:
            return weights.keep_herbalist
        case Favor.PUBLISHER:
            return weights.keep_publisher
        case _:
            assert_never(favor)


def periscope(outlook: Outlook, question: PeriscopeQuestion) -> list[Candidate]:
    view = outlook.view
    result = view.players[question.mixer].results[-1]
    # One card of a mix says much only if the potion is known and colored.
    is_clear = len(result.potions) == 1 and result.potions[0].color is not None
    waiting = [each for space in _PUBLIC_TESTS for each in view.placements.get(space, ())]
    more = sum([each.seat != outlook.seat for each in waiting]) - (result.space in _PUBLIC_TESTS)
    return [Candidate(_GOOD if is_clear else _POOR, (PEEK,)), Candidate(_FAIR * (more > 0), (PASS,))]


def set_aside(outlook: Outlook) -> list[Candidate]:
    is_new = outlook.hand.returned not in outlook.hand.set_aside
    is_needed = outlook.pending(Space.EXHIBIT) > 1 and outlook.me.ingredients <= CARDS_PER_MIX
    return [Candidate(_GOOD * (is_new and not is_needed), (SET_ASIDE,)), Candidate(_FAIR, (PASS,))]


def boots_later(outlook: Outlook, now: Space | None) -> float:
    """What the Boots' one extra action could bring on a later space of this round."""
    worths, me, weights = [0.0], outlook.me, outlook.weights
    mixes = sum(map(outlook.pending, MIXING))
    spare = me.ingredients - mixes * outlook.cards_per_mix - outlook.pending(Space.TRANSMUTE)
    if spare < 0 and now is Space.FORAGE:
        return 0.0
    if papers := outlook.pending(Space.PUBLISH):
        series = Desk(outlook).series(papers + 1)
        if sum([each.price for each in series]) <= me.gold + USUAL_SALE * outlook.pending(Space.SELL):
            worths += [each.worth - each.price * outlook.coin for each in series[papers:]]
    if spare >= CARDS_PER_MIX and outlook.pending(Space.EXHIBIT):
        worths.append(weights.extra_exhibit)
    if spare >= CARDS_PER_MIX and outlook.pending(Space.STUDENT) + outlook.pending(Space.DRINK):
        taught = weights.extra_experiment * max(lessons(outlook)) * outlook.bit()
        worths.append(taught - outlook.cards[CARDS_PER_MIX])
    return max(worths)
