"""The named parts of an encoded view. Trained agents depend on their order, shapes and units."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import accumulate, count, pairwise
from math import prod
from typing import Any, get_args

import numpy as np

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, COLORS, INGREDIENTS, PAIRS, POTIONS, QUALITIES
from alchemists.alchemy.theories import Seal
from alchemists.game.components import (
    BID_SMILEYS,
    ORDER_TRACK,
    PLAYER_COUNTS,
    ROUNDS,
    STAND_IN_GRANTS,
    ZONES,
    Adventurer,
    Favor,
    Handicap,
    Space,
)
from alchemists.game.content import BASE, SETS, promo_names
from alchemists.game.questions import Question


class Part:
    """What each axis runs over. A count of `unit` is written as 1."""

    def __init__(self, *axes: Sequence[Hashable], unit: int = 1) -> None:
        self.axes, self.unit = axes, unit
        self.shape = tuple(map(len, axes)) or (1,)


# Counted clockwise from the observer, who is 0. Those of an empty chair stay at 0.
SEATS = range(max(PLAYER_COUNTS))
# The last column is for any artifact from outside the base game.
OTHER = "other"
_ARTIFACTS = (*SETS[BASE].artifacts, OTHER)
_SPACES, _FAVORS, _SEALS = tuple(Space), tuple(Favor), tuple(Seal)
_TILES = range(1, len(STAND_IN_GRANTS) + 1)
_BIDS = range(len(BID_SMILEYS))
_LEFT_TO_RIGHT = range(3)

_DEDUCED = {
    "chances": Part(INGREDIENTS, ALCHEMICALS),
    "mix_chances": Part(PAIRS, POTIONS),
}
_OWN = {
    "hand_ingredients": Part(INGREDIENTS, unit=3),
    "hand_favors": Part(_FAVORS, unit=2),
    "hand_seals": Part(_SEALS, unit=3),
    "hand_set_aside": Part(INGREDIENTS, unit=2),
    "bid": Part(_BIDS),
    "last_mix": Part(INGREDIENTS),
    "returned": Part(INGREDIENTS),
    # The faces of the observer's seals on the board.
    "own_seals": Part(INGREDIENTS, _SEALS),
}
_ASKED = {
    "question": Part(get_args(Question)),
    "question_space": Part(_SPACES),
    # An artifact or an immediate publication gives this action.
    "question_extra": Part(),
    "question_potion": Part(COLORED_POTIONS),
    "question_guarantee": Part(QUALITIES),
    "question_barmaids": Part(unit=2),
    "question_ingredient": Part(INGREDIENTS),
    "question_alchemical": Part(ALCHEMICALS),
    "question_left": Part(unit=2),
    "question_mixer": Part(SEATS),
}
_TABLE = {
    "master": Part(),
    "promos": Part(promo_names()),
    "round": Part(range(1, ROUNDS + 1)),
    "is_over": Part(),
    "student_ill": Part(),
    "ingredient_row": Part(INGREDIENTS, unit=3),
    "ingredient_piles": Part(("deck", "discards"), unit=40),
    "favor_piles": Part(("deck", "discards"), unit=24),
    "favors_played": Part(_FAVORS, unit=4),
    "artifacts_on_sale": Part(_ARTIFACTS),
    "artifacts_to_come": Part(_ARTIFACTS),
    "adventurer": Part(_LEFT_TO_RIGHT, COLORED_POTIONS),
    "next_adventurer": Part(_LEFT_TO_RIGHT, COLORED_POTIONS),
    "adventurers_seen": Part(tuple(Adventurer)),
    "blocked": Part(COLORED_POTIONS),
    "grant_tiles": Part(_TILES, INGREDIENTS),
    "grant_points": Part(_TILES, unit=2),
    "theories": Part(INGREDIENTS, ALCHEMICALS),
    "conflicts": Part(PAIRS),
    "fallen": Part(INGREDIENTS, ALCHEMICALS),
    "fallen_colors": Part(INGREDIENTS, COLORS),
    # What debunks have ruled out, for everyone to see.
    "disproved": Part(INGREDIENTS, ALCHEMICALS),
    "disproved_mixes": Part(PAIRS, POTIONS),
}
PER_SEAT = {
    "seated": Part(SEATS),
    # 1 where the seat follows the master variant.
    "handicap": Part(SEATS, Handicap.__struct_fields__),
    "gold": Part(SEATS, unit=10),
    "reputation": Part(SEATS, unit=30),
    "zone": Part(SEATS, [zone.name for zone in ZONES]),
    "ingredient_count": Part(SEATS, unit=8),
    "favor_count": Part(SEATS, unit=4),
    "seal_count": Part(SEATS, unit=11),
    "set_aside_count": Part(SEATS, unit=8),
    "taken": Part(SEATS, INGREDIENTS, unit=2),
    "artifacts": Part(SEATS, _ARTIFACTS),
    "artifacts_used": Part(SEATS, _ARTIFACTS),
    "grants": Part(SEATS, _TILES),
    "made": Part(SEATS, POTIONS),
    "result_count": Part(SEATS, unit=12),
    # The mixes whose potion was shown, and the sales, which show only a quality.
    "results": Part(SEATS, POTIONS, unit=3),
    "sales": Part(SEATS, COLORED_POTIONS, QUALITIES, unit=2),
    # What the latest mix may have been, which is what a Periscope looks at.
    "last_result": Part(SEATS, POTIONS),
    "exhibited": Part(SEATS, COLORED_POTIONS),
    "seals": Part(SEATS, INGREDIENTS),
    # The theories on which the seat's seal came first.
    "authored": Part(SEATS, INGREDIENTS),
    "fallen_seals": Part(SEATS, INGREDIENTS),
    "fallen_faces": Part(SEATS, _SEALS, unit=2),
    "to_act": Part(SEATS),
    "first": Part(SEATS),
    "order_space": Part(SEATS, tuple(ORDER_TRACK[len(SEATS)])),
    "order": Part(SEATS, SEATS),
    "paralyzed": Part(SEATS),
    "paralyzed_next": Part(SEATS),
    # The place among the paralyzed, from 1.
    "paralysis_line": Part(SEATS, ("now", "next"), unit=4),
    "cubes": Part(SEATS, unit=6),
    "hospital": Part(SEATS),
    "ailments": Part(SEATS, COLORED_POTIONS),
    "discount": Part(SEATS, _BIDS),
    "declared": Part(SEATS, _SPACES, unit=3),
    "associates": Part(SEATS, _SPACES),
    "acted": Part(SEATS, _SPACES, unit=3),
    # The actions still waiting, their cubes, and the place in line of the first of them, from 1.
    "placements": Part(SEATS, _SPACES, unit=3),
    "placed_cubes": Part(SEATS, _SPACES, unit=3),
    "place_in_line": Part(SEATS, _SPACES, unit=4),
}
# What only the observer knows comes first.
PRIVATE = _DEDUCED | _OWN
PARTS = PRIVATE | _ASKED | _TABLE | PER_SEAT


def slices_of(shapes: Mapping[str, tuple[int, ...]]) -> dict[str, slice]:
    """Where each part lies, when they are laid end to end."""
    ends = accumulate(map(prod, shapes.values()), initial=0)
    return {name: slice(*span) for name, span in zip(shapes, pairwise(ends), strict=True)}


SHAPES = {name: part.shape for name, part in PARTS.items()}
_SIZES = list(map(prod, SHAPES.values()))
SIZE = sum(_SIZES)
PRIVATE_SIZE = sum(_SIZES[: len(PRIVATE)])
SLICES = slices_of(SHAPES)
UNITS = np.repeat(np.array([part.unit for part in PARTS.values()], np.float32), _SIZES)


def _numbered(axes: Sequence[Sequence[Hashable]], numbers: Iterator[int]) -> Any:
    return {label: _numbered(axes[1:], numbers) for label in axes[0]} if axes else next(numbers)


# `INDEX["seals"][1]["toad"]` is that number's place in the vector.
INDEX = {name: _numbered(part.axes, count(SLICES[name].start)) for name, part in PARTS.items()}
