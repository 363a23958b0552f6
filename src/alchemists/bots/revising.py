"""The Publisher: mending a theory that has proved wrong, or putting a better seal on one."""

from __future__ import annotations

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, Alchemical
from alchemists.alchemy.theories import Seal
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.publishing import Desk, rashness
from alchemists.game import Move
from alchemists.game.components import Favor, Space
from alchemists.game.moves import PutSeal, Revise, ReviseAlchemical
from alchemists.game.questions import ResealQuestion
from alchemists.game.state import without
from alchemists.game.steps.revise import alchemical_fixed
from alchemists.game.view import TheoryView


class Amendment(Struct):
    """What a theory could become, and the points that this gains."""

    worth: float
    theory: TheoryView
    alchemical: Alchemical
    seal: Seal

    @property
    def moves(self) -> tuple[Move, ...]:
        ingredient, seal = self.theory.ingredient, PutSeal(self.seal)
        if self.alchemical is self.theory.alchemical:
            return Revise(ingredient), seal
        return ReviseAlchemical(ingredient, self.alchemical), seal


def amendments(outlook: Outlook) -> list[Amendment]:
    """Those that are worth a Publisher, best first: one for each theory, and for each Publisher in hand."""
    publishers = outlook.hand.favors.count(Favor.PUBLISHER)
    if not publishers:
        return []
    view = outlook.view
    cost = outlook.favor_spent + outlook.weights.publisher_later * (not outlook.is_last_round)
    taken = [theory.alchemical for theory in view.theories]
    free = [each for each in ALCHEMICALS if each not in taken]
    found = []
    for theory in view.theories:
        if any(seal.seat == outlook.seat for seal in theory.seals):
            claims = [theory.alchemical] if alchemical_fixed(view, theory) else [theory.alchemical, *free]
            best = max(_weigh(outlook, theory, claims), key=lambda each: each.worth)
            best.worth -= cost
            if best.worth > 0:
                found.append(best)
    return sorted(found, key=lambda each: -each.worth)[:publishers]


def reseal(outlook: Outlook, question: ResealQuestion) -> list[Candidate]:
    theory = next(each for each in outlook.view.theories if each.ingredient is question.ingredient)
    every = _weigh(outlook, theory, [question.alchemical])
    return [Candidate(each.worth, (PutSeal(each.seal),)) for each in every]


def _weigh(outlook: Outlook, theory: TheoryView, claims: list[Alchemical]) -> list[Amendment]:
    """Each claim under each seal, against leaving the theory as it is."""
    ingredient = theory.ingredient
    old = next(seal.kind for seal in theory.seals if seal.kind)
    desk = Desk(outlook)
    desk.seals += (old,)
    desk.sealed.remove(ingredient)
    papers = {seal: _last_papers(outlook, old, seal) for seal in set(desk.seals)}
    # A star that lies there already is no new rashness.
    excused = rashness(old, outlook.belief.cells[ingredient.position][theory.alchemical.position])
    now = next(each.worth for each in desk.seal_worths(ingredient, theory.alchemical) if each.seal is old)
    now += excused + papers[old]
    found = []
    for claim in claims:
        for each in desk.seal_worths(ingredient, claim):
            is_same = claim is theory.alchemical and each.seal is old
            gain = 0.0 if is_same else each.worth + papers[each.seal] - now
            found.append(Amendment(gain, theory, claim, each.seal))
    return found


def _last_papers(outlook: Outlook, returned: Seal, used: Seal) -> float:
    """What the last round's papers bring after this exchange. Earlier, `seal_worths` allows for them."""
    actions = outlook.pending(Space.PUBLISH) if outlook.me.declared else 1
    if not outlook.is_last_round or not actions:
        return 0.0
    desk = Desk(outlook)
    desk.seals = without((*desk.seals, returned), used)
    return sum([paper.worth for paper in desk.series(actions)])
