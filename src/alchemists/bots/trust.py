"""Rivals' theories as evidence.

Each rival either publishes in earnest or bluffs. Which of the two is weighed together with the solution, so
a rival whose theory has fallen, or contradicts the bot's own results, is believed less in all the others.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, COLORS, Alchemical, Ingredient
from alchemists.alchemy.theories import STAR_POINTS, Seal, hedges, wrong_signs
from alchemists.bots.weights import Weights
from alchemists.game import View
from alchemists.game.records import FallenTheory, PlacedSeal
from alchemists.game.view import SealView, TheoryView

# Per alchemical and color, the alchemical that differs in that sign alone.
NEAR = [
    [next(b.position for b in ALCHEMICALS if wrong_signs(a, b) == (color,)) for color in COLORS]
    for a in ALCHEMICALS
]
_WILD_MISS = 0.04
_MANY_RESULTS = 5
# Nobody knows an ingredient from fewer results than this, so such a rival is trusted only by this share.
_FEWEST_RESULTS = 2
_UNSTUDIED = 0.2
# A `Credence` allows for honest guesses itself, so only this share of the adept's suspicion is left.
_SUSPICION_LEFT = 0.35
# By number of results, the least that is trusted alike.
_RESULTS_SEEN = {count: _FEWEST_RESULTS * (count >= _FEWEST_RESULTS) for count in range(_MANY_RESULTS)}


class Statement(Struct, frozen=True, gc=False):
    """A rival's seal on a theory."""

    ingredient: int
    # Per true alchemical, how much likelier than chance an earnest rival is to say this.
    odds: tuple[float, ...]


class Witness(Struct, frozen=True, gc=False, cache_hash=True):
    # The chance, before any evidence, that this rival is in earnest.
    trust: float
    statements: tuple[Statement, ...]


class Assertion(NamedTuple):
    seat: int
    ingredient: Ingredient
    alchemical: Alchemical


class Credence(Struct, eq=False):
    """For some seals, better odds than the adept's rule of thumb gives them."""

    odds: dict[Assertion, tuple[float, ...]]


def testimony(view: View, weights: Weights, credence: Credence | None) -> tuple[Witness, ...]:
    if not view.theories and not view.fallen:
        return ()
    results = [_RESULTS_SEEN.get(len(player.results), _MANY_RESULTS) for player in view.players]
    return _testimony(view.fallen + view.theories, view.seat, weights, credence, *results)


def earnestness(weights: Weights, results: int, has_credence: bool) -> float:
    trust = 1 - (1 - weights.trust) * _SUSPICION_LEFT if has_credence else weights.trust
    return trust * (1 if results >= _FEWEST_RESULTS else _UNSTUDIED)


@lru_cache(maxsize=256)
def _testimony(
    theories: tuple[FallenTheory | TheoryView, ...],
    seat: int | None,
    weights: Weights,
    credence: Credence | None,
    *results: int,
) -> tuple[Witness, ...]:
    said: list[list[Statement]] = [[] for _ in results]
    few, many = weights.accuracy
    for theory in theories:
        seals: tuple[PlacedSeal | SealView, ...] = theory.seals
        for place, seal in enumerate(seals):
            if seal.seat != seat:
                if credence and (
                    better := credence.odds.get(Assertion(seal.seat, theory.ingredient, theory.alchemical))
                ):
                    odds = better
                elif place:
                    odds = _endorsed(theory.alchemical, weights.endorsement)
                else:
                    accuracy = few + (many - few) * (results[seal.seat] >= _MANY_RESULTS)
                    odds = _published(theory.alchemical, seal.kind, accuracy)
                said[seal.seat].append(Statement(theory.ingredient.position, odds))
    return tuple(
        [
            Witness(earnestness(weights, count, credence is not None), tuple(own))
            for count, own in zip(results, said, strict=True)
            if own
        ]
    )


@lru_cache(maxsize=256)
def _published(claimed: Alchemical, seal: Seal | None, accuracy: float) -> tuple[float, ...]:
    right = min(accuracy, 0.95) if seal is None else 0.9 if seal in STAR_POINTS else 0.5
    chances = [_WILD_MISS / 4] * len(ALCHEMICALS)
    chances[claimed.position] = right
    for color, near in zip(COLORS, NEAR[claimed.position], strict=True):
        share = 1 / 3 if seal is None or seal in STAR_POINTS else 0.9 if hedges(seal, color) else 0.05
        chances[near] = (1 - right - _WILD_MISS) * share
    return tuple([chance * len(ALCHEMICALS) for chance in chances])


@lru_cache(maxsize=256)
def _endorsed(claimed: Alchemical, strength: float) -> tuple[float, ...]:
    return tuple([1.0 if each is claimed else 1 / strength for each in ALCHEMICALS])
