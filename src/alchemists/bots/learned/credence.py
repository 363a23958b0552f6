"""How far to believe each sign of a rival's theory. One whose potion the rival has made is seldom wrong."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from alchemists.alchemy import ALCHEMICALS, COLORS, Potion
from alchemists.alchemy.theories import STAR_POINTS, hedges, wrong_signs
from alchemists.bots.belief import FloatArray
from alchemists.bots.learned.network import Inputs, Network
from alchemists.bots.trust import Assertion, Credence
from alchemists.game import View
from alchemists.game.components import Space
from alchemists.game.records import FallenTheory, PlacedSeal, Result
from alchemists.game.view import SealView, TheoryView

# A theory's error is a number, with a bit for each color whose sign is wrong. By claim and truth:
ERRORS = [
    [sum([1 << color.position for color in wrong_signs(claim, true)]) for true in ALCHEMICALS]
    for claim in ALCHEMICALS
]
# For each color, the network scores its being wrong, and each number of wrong signs. An error adds these up.
SCORES = np.array(
    [
        [[error >> color.position & 1, *(np.arange(4) == error.bit_count()) / 3] for color in COLORS]
        for error in range(8)
    ]
).reshape(8, -1)
# The theories of a game's start are mostly guesses, from the results of so many rounds.
_EARLY = 2
_doings = attrgetter("results", "acted")


class Hearing(NamedTuple):
    """What the seals of rivals are judged by."""

    seat: int | None
    round: int
    public_facts: int
    theories: tuple[FallenTheory | TheoryView, ...]
    # By seat: its results, and how many seals it has placed in this round.
    results: tuple[tuple[Result, ...], ...]
    fresh: tuple[int, ...]


class Credulity:
    """Gives a view's `Credence` by a network, and the same object for as long as nothing new is heard."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._credence = lru_cache(maxsize=64)(self._judge)
        self._odds = lru_cache(maxsize=512)(self._odds_of_errors)

    def __call__(self, view: View) -> Credence | None:
        return self._credence(hearing_of(view)) if view.theories or view.fallen else None

    def _judge(self, hearing: Hearing) -> Credence:
        found = {}
        for claim, grounds in claims(hearing):
            odds = self._odds(grounds)
            found[claim] = tuple([odds[error] for error in ERRORS[claim.alchemical.position]])
        return Credence(found)

    def _odds_of_errors(self, grounds: Grounds) -> list[float]:
        odds: FloatArray = np.exp(SCORES @ self._network(grounds.inputs()).ravel())
        # Rounded, so that any machine believes the same.
        rounded: list[float] = (odds / odds.mean()).round(4).tolist()
        return rounded


class Grounds(NamedTuple):
    """What speaks for a seal, and for each of its theory's signs."""

    seal: tuple[float, ...]
    signs: tuple[tuple[float, ...], ...]

    def inputs(self) -> Inputs:
        """A row per color, which also sees all three."""
        plain = np.array([self.seal + each for each in self.signs], float)
        return Inputs(plain, np.array([self.signs] * len(COLORS), float))


def hearing_of(view: View) -> Hearing:
    results, fresh = [], []
    for seat, (made, acted) in enumerate(map(_doings, view.players)):
        results.append(made if seat != view.seat else ())
        fresh.append(acted.count(Space.PUBLISH) if seat != view.seat else 0)
    theories = view.fallen + view.theories
    return Hearing(view.seat, view.round, len(view.public_facts), theories, tuple(results), tuple(fresh))


def claims(hearing: Hearing) -> Iterator[tuple[Assertion, Grounds]]:
    """One for each seal of a rival."""
    sealers = [seal.seat for theory in hearing.theories for seal in theory.seals]
    before = [0] * len(hearing.results)
    for nth, theory in enumerate(hearing.theories):
        seals: tuple[PlacedSeal | SealView, ...] = theory.seals
        retries = sum([each.ingredient is theory.ingredient for each in hearing.theories[:nth]])
        for place, seal in enumerate(seals):
            if (seat := seal.seat) == hearing.seat:
                continue
            results, count, kind = hearing.results[seat], sealers.count(seat), seal.kind
            grounds = (
                *(hearing.round, hearing.public_facts, len(hearing.results), len(results), len(results) < 4),
                *(nth, retries, place > 0, len(seals), kind is not None, kind in STAR_POINTS),
                *(count, before[seat], before[seat] == 0, count - before[seat] <= hearing.fresh[seat]),
                sum([each.round <= _EARLY for each in results]),
            )
            signs = [
                (bool(kind and hedges(kind, color)), *_support(results, theory.alchemical.aspect(color)))
                for color in COLORS
            ]
            before[seat] += 1
            yield Assertion(seat, theory.ingredient, theory.alchemical), Grounds(grounds, tuple(signs))


@lru_cache(maxsize=512)
def _support(results: tuple[Result, ...], aspect: Potion) -> tuple[float, ...]:
    """How often a rival has seen this sign and the other, in all and at the start."""
    counts: list[float] = []
    for last_round in (1, _EARLY, results[-1].round if results else 0):
        made = [each.potions for each in results if each.round <= last_round]
        agree, differ = made.count((aspect,)), made.count((aspect.opposite,))
        counts += agree > 0, agree > 1, differ > 0, any(aspect in each for each in made if len(each) > 1)
    return (*counts, min(made.count((Potion.NEUTRAL,)), 2))
