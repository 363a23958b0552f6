"""What the networks are shown: the encoded view, less whatever tells ingredients or rivals apart by name."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from operator import attrgetter

import numpy as np

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, Potion
from alchemists.bots.belief import Belief, FloatArray
from alchemists.bots.cards import sale_in_hand
from alchemists.bots.encoding import tally
from alchemists.bots.layouts import Counts
from alchemists.bots.learned.network import Inputs
from alchemists.bots.outlook import Outlook
from alchemists.bots.slices import SEATS, SHAPES, SIZE, SLICES, UNITS


def _places(name: str) -> Counts:
    return np.arange(SIZE)[SLICES[name]].reshape(SHAPES[name])


_TABLE = np.concatenate(
    [
        _places(name).ravel()
        for name in (
            *("hand_favors", "hand_seals", "master", "round", "student_ill", "question_extra"),
            *("artifacts_on_sale", "artifacts_to_come"),
        )
    ]
)
_SEATS = np.column_stack(
    [
        _places(name)
        for name in (
            *("gold", "reputation", "zone", "ingredient_count", "favor_count", "seal_count", "artifacts"),
            *("result_count", "first", "order_space", "paralyzed", "cubes", "hospital"),
            *("placements", "associates"),
        )
    ]
)
_PER_INGREDIENT = np.vstack([_places("hand_ingredients"), _places("ingredient_row"), _places("own_seals").T])
# All of these are taken from the tally at once.
_COPIED = np.concatenate([_TABLE, _SEATS.ravel(), _PER_INGREDIENT.ravel()])
_UNITS = UNITS[_COPIED].astype(float)
_FIRST_SEAT, _FIRST_INGREDIENT = _TABLE.size, _TABLE.size + _SEATS.size
# By number of rivals, the weights that give the own seat and the mean of the others.
_OWN_AND_RIVALS = {
    rivals: np.array([[seat == 0 for seat in SEATS], [(seat > 0) / rivals for seat in SEATS]])
    for rivals in SEATS[1:]
}
_RACE = ("seals", "conflicts", "grant_tiles", "grants")
_RACE_SLICES = [SLICES[name] for name in _RACE]
_IN_PAIR = np.array([[each in pair for pair in PAIRS] for each in INGREDIENTS], float)
# One coin or card more often decides whether an action can be taken at all.
_STEPS = 7
_REACHED = [[float(count > step) for step in range(_STEPS)] for count in range(_STEPS + 1)]
_holdings = attrgetter("gold", "reputation", "ingredients", "seals", "grants", "made")


def inputs_of(outlook: Outlook, judge: Belief) -> Inputs:
    """The seat's own view, and what `judge` thinks of the ingredients."""
    counts = bytes(tally(outlook.view))
    copied = np.frombuffer(counts, np.uint8).take(_COPIED).astype(float)
    copied /= _UNITS
    seats = _OWN_AND_RIVALS[outlook.rivals].dot(copied[_FIRST_SEAT:_FIRST_INGREDIENT].reshape(_SEATS.shape))
    plain = copied[:_FIRST_SEAT], seats.ravel(), np.fromiter(_summary(outlook, judge), float)
    race = _race(outlook.rivals, *map(counts.__getitem__, _RACE_SLICES))
    rows = np.fromiter(_knowledge(outlook, judge), float), race, copied[_FIRST_INGREDIENT:]
    return Inputs(np.concatenate(plain), np.concatenate(rows).reshape(-1, len(INGREDIENTS)).T)


def _knowledge(outlook: Outlook, judge: Belief) -> list[float]:
    """Rows of a number per ingredient, end to end: how well it is known, and how likely its theory is."""
    belief, is_free = outlook.belief, [True] * len(ALCHEMICALS)
    published, believed, judged = [0.0] * len(INGREDIENTS), [0.0] * len(INGREDIENTS), [0.0] * len(INGREDIENTS)
    for theory in outlook.view.theories:
        ingredient, claim = theory.ingredient.position, theory.alchemical.position
        is_free[claim], published[ingredient] = False, 1.0
        believed[ingredient], judged[ingredient] = (
            belief.cells[ingredient][claim],
            judge.cells[ingredient][claim],
        )
    best_free = belief.best
    if outlook.view.theories:
        best_free = [max([0.0, *compress(row, is_free)]) for row in belief.cells]
    return [*belief.best, *belief.second_best, *best_free, *judge.best, *published, *believed, *judged]


@lru_cache(maxsize=512)
def _race(rivals: int, *parts: bytes) -> FloatArray:
    """Likewise: who has sealed it, its conflicts, and how far each side is with the grants that need it."""
    seals, conflicts, tiles, grants = [
        np.frombuffer(part, np.uint8).astype(float).reshape(SHAPES[name])
        for name, part in zip(_RACE, parts, strict=True)
    ]
    open_tiles = tiles.compress(np.add.reduce(grants) == 0, axis=0)
    own, others, shared = seals[0], np.add.reduce(seals[1:]), open_tiles.T.dot(open_tiles)
    nearness = shared.diagonal(), shared.dot(own), shared.dot(others) / rivals
    return np.concatenate([own, others, _IN_PAIR.dot(conflicts), *nearness])


def _summary(outlook: Outlook, judge: Belief) -> list[float]:
    view, me, seat, count = outlook.view, outlook.me, outlook.seat, outlook.rivals
    rivals = view.players[:seat] + view.players[seat + 1 :]
    gold, reputation, cards, seals, grants, made = zip(*map(_holdings, rivals), strict=True)
    made = sum(made, ())
    return [
        count == 1,
        count == 2,
        len(outlook.ahead()),
        outlook.belief.doubt,
        judge is outlook.belief,
        len(me.grants),
        len(sum(grants, me.grants)),
        max(reputation) - me.reputation,
        min(cards),
        max(seals) - me.seals,
        min(seals) - me.seals,
        sale_in_hand(outlook),
        _mixed_before(view.adventurer, me.made),
        _mixed_before(view.next_adventurer, me.made),
        _mixed_before(view.adventurer, made) / count,
        _mixed_before(view.next_adventurer, made) / count,
        len(me.made),
        len(made) / count,
        sum([seal.seat != seat for fallen in view.fallen for seal in fallen.seals]) / count,
        *_REACHED[min(me.gold, _STEPS)],
        *_REACHED[min(me.ingredients, _STEPS)],
        *_REACHED[min(max(gold), _STEPS)],
    ]


def _mixed_before(wanted: tuple[Potion, ...] | None, made: tuple[Potion, ...]) -> int:
    return sum(map(made.count, wanted)) if wanted else 0
