"""What a bot thinks the solution is. Ingredients, alchemicals, pairs and potions go by position here."""

from __future__ import annotations

from functools import cache, cached_property, lru_cache
from itertools import permutations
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

CELLS = 64
# So many solutions, picked at random, tell well enough what an experiment would settle.
_ENOUGH = 400
_PIECE = 256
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
    """`cells[ingredient][alchemical]` and `odds[pair][potion]` are chances."""

    def __init__(self, cells: FloatArray, odds: FloatArray) -> None:
        self._cells, self._odds = cells, odds
        self.cells: list[list[float]] = cells.tolist()

    @cached_property
    def odds(self) -> list[list[float]]:
        rows: list[list[float]] = self._odds.tolist()
        return rows

    @cached_property
    def surest(self) -> list[float]:
        """Per pair, the chance of its likeliest colored potion."""
        return [max(chances[: len(COLORED_POTIONS)]) for chances in self.odds]

    @cached_property
    def bits(self) -> FloatArray:
        """Per pair, what its potion would teach."""
        return _entropy(self._odds)

    @cached_property
    def settling(self) -> FloatArray:
        """Per pair, how many more ingredients its potion would settle, roughly."""
        return np.zeros(len(PAIRS))

    @cached_property
    def doubt(self) -> float:
        """About how many bits are still to be learned."""
        return float(_entropy(self._cells).sum()) * 0.64

    @cached_property
    def qualities(self) -> FloatArray:
        """Per pair and colored potion offered, the chance of each quality."""
        chances: FloatArray = self._odds @ _GRADES
        return chances.reshape(len(PAIRS), len(COLORED_POTIONS), len(QUALITIES))

    @cached_property
    def sale_bits(self) -> FloatArray:
        return _entropy(self.qualities)


class ExactBelief(Belief):
    """Every solution that fits the facts, weighted by how well it explains the rivals' theories."""

    def __init__(self, facts: tuple[Fact, ...], testimony: tuple[Witness, ...]) -> None:
        self._worlds = worlds = _worlds(facts)
        solutions, features = _solutions(), _features()
        weights = (
            _likelihood(testimony, solutions.take(worlds, axis=0)) if testimony else np.ones(len(worlds))
        )
        # Whole numbers add up exactly in any order: certainty stays 1, and ties stay ties, on any machine.
        self._weights = np.ceil(weights * (2**23 / weights.sum())).astype(np.float32)
        self._total = float(self._weights.sum())
        # In pieces that fit the processor's cache.
        sums = np.zeros(features.shape[1])
        for start in range(0, len(worlds), _PIECE):
            piece = slice(start, start + _PIECE)
            sums += self._weights[piece] @ features.take(worlds[piece], axis=0).astype(np.float32)
        chances = sums / self._total
        super().__init__(chances[:CELLS].reshape(8, 8), chances[CELLS:].reshape(len(PAIRS), -1))

    @cached_property
    def settling(self) -> FloatArray:
        if len(self._worlds) in (1, len(_solutions())):
            return np.zeros(len(PAIRS))
        rows, weights = _features().take(self._worlds[:_ENOUGH], axis=0), self._weights[:_ENOUGH]
        cells, potions = rows[:, :CELLS].astype(np.float32), rows[:, CELLS:].astype(np.float32)
        joint, odds, total = potions.T @ (cells * weights[:, None]), weights @ potions, float(weights.sum())
        after = joint / np.maximum(odds, 1)[:, None]
        # The fourth power counts a certainty in full, an even chance little, and a guess not at all.
        after *= after
        settled = (np.einsum("ij,ij->i", after, after) * odds).reshape(len(PAIRS), -1).sum(axis=1)
        gains: FloatArray = (settled / total - ((weights @ cells / total) ** 4).sum()).astype(float).round(3)
        return gains

    def sample(self, count: int, rng: Random) -> list[Solution]:
        """Solutions spread evenly over the belief, in random order."""
        marks = [(place + rng.random()) / count * self._total for place in range(count)]
        rng.shuffle(marks)
        places = self._weights.astype(float).cumsum().searchsorted(marks)
        return [Solution.numbered(int(number)) for number in self._worlds[places]]


exact_belief = lru_cache(maxsize=256)(ExactBelief)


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


def _likelihood(testimony: tuple[Witness, ...], solutions: NDArray[np.uint8]) -> FloatArray:
    """How well each solution explains what the rivals have claimed."""
    total = np.ones(len(solutions))
    for witness in testimony:
        earnest = np.full(len(solutions), witness.trust)
        for statement in witness.statements:
            earnest *= np.array(statement.odds).take(solutions[:, statement.ingredient])
        total *= earnest + (1 - witness.trust)
    return total


def _entropy(chances: FloatArray) -> FloatArray:
    bits: FloatArray = -(chances * np.log2(chances + 1e-12)).sum(axis=-1).round(6)
    return bits


@cache
def _solutions() -> NDArray[np.uint8]:
    """Per solution, the alchemical of each ingredient."""
    return np.fromiter(permutations(range(8)), (np.uint8, 8))


@cache
def _features() -> NDArray[np.bool_]:
    """Per solution, which cells and which potions of pairs it makes true."""
    solutions = _solutions()
    features = np.empty((len(solutions), CELLS + len(PAIRS) * len(POTIONS)), bool)
    # In pieces, because in a browser the memory that was once needed is never given back.
    for start in range(0, len(solutions), _PIECE):
        piece = solutions[start : start + _PIECE]
        cells, potions = np.eye(8, dtype=bool)[piece], _REACTS[piece[:, FIRST], piece[:, SECOND]]
        features[start : start + _PIECE] = np.hstack(
            [each.reshape(len(piece), -1) for each in (cells, potions)]
        )
    return features


@lru_cache(maxsize=256)
def _fits(fact: Fact) -> NDArray[np.bool_]:
    packed = np.frombuffer(mask_of(fact).to_bytes(len(_solutions()) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool)


@lru_cache(maxsize=256)
def _worlds(facts: tuple[Fact, ...]) -> NDArray[np.intp]:
    """The numbers of the solutions that fit, shuffled. Facts only grow, so the shorter list is at hand."""
    if not facts:
        return np.random.RandomState(0).permutation(len(_solutions()))
    before = _worlds(facts[:-1])
    return before[_fits(facts[-1])[before]]
