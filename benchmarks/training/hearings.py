"""Rivals' seals beside the truth, from which the magister learns how far to believe them."""

from typing import NamedTuple

import numpy as np

from alchemists.alchemy import INGREDIENTS
from alchemists.bots.belief import exact_belief, likelihood
from alchemists.bots.learned.credence import ERRORS, claims, hearing_of
from alchemists.bots.slices import SEATS
from alchemists.bots.trust import earnestness, testimony
from alchemists.bots.weights import Weights

_MOST_SEALS = 8
_DECOYS = 31
_PLAIN = Weights()


class Hearings(NamedTuple):
    """By position. The true solution comes first, and then decoys that the adept's belief draws."""

    # By seal. Missing ones hold zeros.
    plain: np.ndarray
    signs: np.ndarray
    # By seal, a row with a 1 at its owner.
    owners: np.ndarray
    # By seat, the chance that it is in earnest.
    trust: np.ndarray
    # By solution and seal.
    errors: np.ndarray
    # By solution, the logarithm of its weight in the draw.
    drawn: np.ndarray


def hear(view, truth, rng):
    """None if the position has nothing to teach."""
    seals, said = list(claims(hearing_of(view))), testimony(view, _PLAIN, None)
    belief = exact_belief(view.facts, said)
    if not 0 < len(seals) <= _MOST_SEALS or min(belief.best) == 1:
        return None
    solutions = [truth, *belief.sample(_DECOYS, rng)]
    places = np.array([[solution[each].position for each in INGREDIENTS] for solution in solutions], np.uint8)
    rows = [
        (
            *grounds.inputs(),
            np.equal(SEATS, claim.seat),
            np.take(ERRORS[claim.alchemical.position], places[:, claim.ingredient.position]),
        )
        for claim, grounds in seals
    ]
    plain, signs, owners, errors = (padded(each, _MOST_SEALS) for each in zip(*rows, strict=True))
    trust = [earnestness(_PLAIN, len(each.results), has_credence=True) for each in view.players]
    trust += [0.5] * (len(SEATS) - len(trust))
    return Hearings(plain, signs, owners, trust, errors.T, np.log(likelihood(said, places)))


def padded(rows, count):
    full = np.zeros((count, *np.shape(rows[0])))
    full[: len(rows)] = rows
    return full
