"""What a bot thinks the solution is. Ingredients, alchemicals, pairs and potions go by position here."""

from __future__ import annotations

from functools import cache, cached_property, lru_cache
from itertools import permutations
from math import ceil
from random import Random

import numpy as np
from numpy.typing import NDArray

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    QUALITIES,
    Fact,
    Solution,
    react,
)
from alchemists.alchemy.elements import quality_of
from alchemists.alchemy.facts import Makes
from alchemists.bots.trust import Witness
from alchemists.deduction import Grade
from alchemists.deduction.reasoning import reason
from alchemists.deduction.worlds import mask_of

FloatArray = NDArray[np.floating]
# Of solutions.
Numbers = NDArray[np.uint16]

CELLS = 64
_FEATURES = CELLS + len(PAIRS) * len(POTIONS)
# So many solutions, picked at random, tell well enough what an experiment would settle.
_ENOUGH = 400
_PIECE = 256
# A product with these is several times faster than a sum along a short axis.
_MINUS_ONES = -np.ones(len(ALCHEMICALS))
# Per byte, its eight bits.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32)
FIRST, SECOND = np.array([[first.position, second.position] for first, second in PAIRS]).T
# Per two alchemicals, 1 at the potion that they make.
_REACTS = np.array(
    [[[a is not b and react(a, b) is made for made in POTIONS] for b in ALCHEMICALS] for a in ALCHEMICALS]
)
# Per potion made, 1 at the quality that it has as each potion offered.
_GRADES = np.array(
    [
        [quality_of(made, offered) is quality for offered in COLORED_POTIONS for quality in QUALITIES]
        for made in POTIONS
    ],
    float,
)


class Belief:
    """`cells[ingredient][alchemical]` and `odds[pair, potion]` are chances."""

    def __init__(self, cells: FloatArray, odds: FloatArray) -> None:
        self._cells, self.odds = cells, odds
        self.cells: list[list[float]] = cells.tolist()
        ranked = cells.T.copy()
        ranked.sort(axis=0)
        # Per ingredient, the chance of its likeliest alchemical.
        self.best: list[float] = ranked[-1].tolist()
        self.second_best: list[float] = ranked[-2].tolist()

    @cached_property
    def surest(self) -> list[float]:
        """Per pair, the chance of its likeliest colored potion."""
        chances: list[float] = np.maximum.reduce(self.odds[:, : len(COLORED_POTIONS)], 1).tolist()
        return chances

    @cached_property
    def likeliest(self) -> list[int]:
        """Per pair, its likeliest potion."""
        potions: list[int] = self.odds.argmax(1).tolist()
        return potions

    @cached_property
    def bits(self) -> FloatArray:
        """Per pair, what its potion would teach."""
        return _entropy(self.odds)

    @cached_property
    def settling(self) -> FloatArray:
        """Per pair, how many more ingredients its potion would settle, roughly."""
        return np.zeros(len(PAIRS))

    @cached_property
    def doubt(self) -> float:
        """About how many bits are still to be learned."""
        return float(np.add.reduce(_entropy(self._cells))) * 0.64

    @cached_property
    def qualities(self) -> FloatArray:
        """Per pair and colored potion offered, the chance of each quality."""
        chances: FloatArray = self.odds.dot(_GRADES)
        return chances.reshape(len(PAIRS), len(COLORED_POTIONS), len(QUALITIES))

    @cached_property
    def sale_bits(self) -> FloatArray:
        return _entropy(self.qualities)


class ExactBelief(Belief):
    """Some solutions, by number, each with a weight that is a whole number."""

    def __init__(self, worlds: Numbers, weights: NDArray[np.float32]) -> None:
        self._worlds, self._weights = worlds, weights
        # In pieces that fit the processor's cache.
        sums = weights[:_PIECE].dot(_features_of(worlds[:_PIECE]))
        for start in range(_PIECE, len(worlds), _PIECE):
            sums += weights[start : start + _PIECE].dot(_features_of(worlds[start : start + _PIECE]))
        self._total = float(np.add.reduce(weights))
        chances = sums[:_FEATURES].astype(float) / self._total
        super().__init__(chances[:CELLS].reshape(8, 8), chances[CELLS:].reshape(len(PAIRS), -1))

    @cached_property
    def settling(self) -> FloatArray:
        if len(self._worlds) in (1, len(_solutions())):
            return np.zeros(len(PAIRS))
        rows, weights = _features_of(self._worlds[:_ENOUGH])[:, :_FEATURES], self._weights[:_ENOUGH]
        sums, total = weights @ rows, float(np.add.reduce(weights))
        after, odds = rows[:, CELLS:].T @ (rows[:, :CELLS] * weights[:, None]), sums[CELLS:]
        after /= np.maximum(odds, 1)[:, None]
        # The fourth power counts a certainty in full, an even chance little, and a guess not at all.
        after *= after
        settled = np.add.reduce((np.einsum("ij,ij->i", after, after) * odds).reshape(len(PAIRS), -1), 1)
        now = np.add.reduce((sums[:CELLS] / total) ** 4)
        gains: FloatArray = (settled / total - now).astype(float).round(3)
        return gains

    def sample(self, count: int, rng: Random) -> list[Solution]:
        """Solutions spread evenly over the belief, in random order."""
        marks = [(place + rng.random()) / count * self._total for place in range(count)]
        rng.shuffle(marks)
        places = self._weights.astype(float).cumsum().searchsorted(marks)
        return [Solution.numbered(int(number)) for number in self._worlds[places]]


@lru_cache(maxsize=256)
def exact_belief(facts: tuple[Fact, ...], testimony: tuple[Witness, ...]) -> ExactBelief:
    """Every solution that fits the facts, weighted by how well it explains the rivals' theories."""
    worlds = _worlds(facts)
    if testimony and len(worlds) > 1:
        weights = likelihood(testimony, _solutions().take(worlds, axis=0))
        # Whole numbers add up exactly in any order: certainty stays 1, and ties stay ties, on any machine.
        whole = np.ceil(weights * (2**23 / np.add.reduce(weights))).astype(np.float32).tobytes()
    else:
        whole = np.float32(ceil(2**23 / len(worlds))).tobytes() * len(worlds)
    return (_weighted if testimony or len(facts) > 1 else _first)(worlds.tobytes(), whole)


def _unpacked(worlds: bytes, weights: bytes) -> ExactBelief:
    return ExactBelief(np.frombuffer(worlds, np.uint16), np.frombuffer(weights, np.float32))


# What tells nothing new leaves the same belief, with all that has been worked out from it.
_weighted = lru_cache(maxsize=256)(_unpacked)
# Those after one result are few and take longest, so the others must not crowd them out.
_first = lru_cache(maxsize=200)(_unpacked)


def certainty(solution: Solution) -> Belief:
    """The belief of one who has seen the solution."""
    places = np.array([solution[each].position for each in INGREDIENTS])
    return Belief(np.eye(len(places))[places], _REACTS[places[FIRST], places[SECOND]].astype(float))


@lru_cache(maxsize=256)
def pencil_belief(facts: tuple[Fact, ...]) -> Belief:
    """A beginner's grid: each result crosses out what it says by itself, and results are never combined."""
    candidates = reason(facts, Grade.DIRECT).candidates
    cells = np.array([[each in left for each in ALCHEMICALS] for left in candidates.values()], float)
    cells /= cells.sum(axis=1, keepdims=True)
    odds = np.einsum("pa,pb,abk->pk", cells[FIRST], cells[SECOND], _REACTS)
    for fact in facts:
        if isinstance(fact, Makes):
            odds[PAIRS.index((fact.first, fact.second))] *= [each in fact.potions for each in POTIONS]
    return Belief(cells, odds / odds.sum(axis=1, keepdims=True))


def likelihood(testimony: tuple[Witness, ...], solutions: NDArray[np.uint8]) -> FloatArray:
    """How well each solution explains what the rivals have claimed."""
    alchemicals = solutions.T.astype(np.intp, order="C")
    total: FloatArray | float = 1.0
    for witness in testimony:
        earnest: FloatArray | float = witness.trust
        for statement in witness.statements:
            earnest = _as_array(statement.odds).take(alchemicals[statement.ingredient]) * earnest
        total = (earnest + (1 - witness.trust)) * total
    return np.asarray(total)


_as_array = lru_cache(maxsize=256)(np.array)


def _entropy(chances: FloatArray) -> FloatArray:
    terms = (chances * np.log2(chances + 1e-12)).reshape(-1, count := chances.shape[-1])
    bits: FloatArray = terms.dot(_MINUS_ONES[:count]).round(6).reshape(chances.shape[:-1])
    return bits


@cache
def _solutions() -> NDArray[np.uint8]:
    """Per solution, the alchemical of each ingredient."""
    return np.fromiter(permutations(range(8)), (np.uint8, 8))


def _features_of(worlds: Numbers) -> NDArray[np.float32]:
    """Per solution, 1 at the cells and at the potions of pairs that it makes true, and a few spare zeros."""
    return _BITS.take(_features().take(worlds, axis=0), axis=0).reshape(len(worlds), -1)


@cache
def _features() -> NDArray[np.uint8]:
    """Eight to a byte, so that they fit the processor's cache."""
    solutions, pieces = _solutions(), []
    # In pieces, because in a browser the memory that was once needed is never given back.
    for start in range(0, len(solutions), _PIECE):
        piece = solutions[start : start + _PIECE]
        cells, potions = np.eye(8, dtype=bool)[piece], _REACTS[piece[:, FIRST], piece[:, SECOND]]
        pieces.append(
            np.packbits(np.hstack([each.reshape(len(piece), -1) for each in (cells, potions)]), axis=1)
        )
    return np.vstack(pieces)


@lru_cache(maxsize=256)
def _fits(fact: Fact) -> NDArray[np.bool_]:
    packed = np.frombuffer(mask_of(fact).to_bytes(len(_solutions()) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool)


@lru_cache(maxsize=256)
def _worlds(facts: tuple[Fact, ...]) -> Numbers:
    """The numbers of the solutions that fit, shuffled. Facts only grow, so the shorter list is at hand."""
    if not facts:
        return _shuffled()
    return _worlds_of_one(facts[0]) if len(facts) == 1 else _narrowed(_worlds(facts[:-1]), facts[-1])


@lru_cache(maxsize=256)
def _worlds_of_one(fact: Fact) -> Numbers:
    """These take longest and come again most often, so the others must not crowd them out."""
    return _narrowed(_shuffled(), fact)


@cache
def _shuffled() -> Numbers:
    return np.random.RandomState(0).permutation(len(_solutions())).astype(np.uint16)


def _narrowed(worlds: Numbers, fact: Fact) -> Numbers:
    return worlds.compress(_fits(fact).take(worlds))
