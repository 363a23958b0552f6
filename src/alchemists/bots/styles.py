"""Characters. Each leans a bot's weights its own way, and likes some moves for their own sake.

The weights make it plan for its habit. The taste keeps that from being searched away by a magister.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from alchemists.bots.belief import exact_belief
from alchemists.bots.trust import testimony
from alchemists.bots.weights import Weights
from alchemists.game import Move, View
from alchemists.game.components import Space
from alchemists.game.moves import DebunkAspect, DebunkMix, Endorse, Offer, Place, Publish

# The last round in which publishing is bold.
EARLY = 3
_ADEPT = Weights()
_SLIGHTLY = 0.3


class Style(Struct, frozen=True):
    lean: Callable[[Weights], Weights]
    # In points.
    liking: Callable[[View, Move], float]

    def taste(self, view: View, moves: tuple[Move, ...]) -> float:
        return sum([self.liking(view, move) for move in moves])

    def lean_slightly(self, plain: Weights) -> Weights:
        """For the magister, whose policy was trained on the plain weights and is misled by others."""
        return Weights(*map(_partway, astuple(plain), astuple(self.lean(plain))))


def _partway(plain: Any, leaned: Any) -> Any:
    if isinstance(plain, tuple):
        return tuple(map(_partway, plain, leaned))
    return plain + _SLIGHTLY * (leaned - plain)


def doubt(view: View, move: Move) -> float:
    """The chance, as a plain adept in the seat would put it, that this move seals a wrong theory."""
    if isinstance(move, Publish):
        claim = move.alchemical
    elif isinstance(move, Endorse):
        claim = next(each.alchemical for each in view.theories if each.ingredient is move.ingredient)
    else:
        return 0.0
    belief = exact_belief(view.facts, testimony(view, _ADEPT, None))
    return 1 - belief.cells[move.ingredient.position][claim.position]


def _times(factor: float, worths: tuple[float, ...]) -> tuple[float, ...]:
    return tuple([factor * worth for worth in worths])


def _thrifty(plain: Weights) -> Weights:
    """Keeping more coins and favors pays for a costly habit."""
    return replace(plain, gold=_times(1.25, plain.gold), favor=_times(1.4, plain.favor))


def _bold(plain: Weights) -> Weights:
    """It studies early, keeps a coin for the fee, and is not shy even as a novice."""
    return replace(
        plain,
        publication=plain.publication + 4.5,
        first_coin=plain.first_coin + 2,
        bit=(*_times(1.5, plain.bit[:2]), *plain.bit[2:]),
        wrong_seal=_ADEPT.wrong_seal,
        wrong_hedge=plain.wrong_hedge + 1.5,
    )


def _bold_liking(view: View, move: Move) -> float:
    match move:
        case Publish() if view.round <= EARLY:
            return 5
        case Place(Space.PUBLISH) if view.round <= EARLY:
            return 3
    return 0


def _merchant(plain: Weights) -> Weights:
    """It keeps cards for the adventurer, and bids high to serve him first."""
    return replace(
        plain,
        action=tuple(
            [bias + 2 * (space is Space.SELL) for bias, space in zip(plain.action, Space, strict=True)]
        ),
        gold=_times(1.3, plain.gold),
        keep_for_sale=plain.keep_for_sale + 0.3,
        keep_merchant=plain.keep_merchant + 1.4,
        keep_barmaid=plain.keep_barmaid + 0.7,
        lead_to_sell=plain.lead_to_sell + 0.4,
        spoil_sale=plain.spoil_sale + 2.3,
        lone_rival_bids=tuple([1 - (1 - share) / 3 for share in plain.lone_rival_bids]),
    )


def _merchant_liking(view: View, move: Move) -> float:
    match move:
        case Place(Space.SELL):
            return 4
        case Offer():
            return 5
    return 0


def _skeptic(plain: Weights) -> Weights:
    """It attacks likelier theories, values what even a failed debunk shows, and publishes in the gaps."""
    return replace(
        _thrifty(plain),
        damage=plain.damage + 4,
        reopening=plain.reopening + 2,
        public_bit=plain.public_bit + 1.5,
        sound_theory=plain.sound_theory + 0.17,
        publication=plain.publication + 1.3,
    )


def _skeptic_liking(view: View, move: Move) -> float:
    return 4 * isinstance(move, DebunkAspect | DebunkMix)


def _bluffer(plain: Weights) -> Weights:
    """A wrong theory under the right hedge costs little and misleads the rivals, so it counts as a gain."""
    return replace(
        _thrifty(plain),
        wrong_hedge=plain.wrong_hedge - 6,
        wrong_seal=_ADEPT.wrong_seal,
        publication=plain.publication + 1,
    )


def _bluffer_liking(view: View, move: Move) -> float:
    return 5 * doubt(view, move)


STYLES = {
    "bold": Style(_bold, _bold_liking),
    "merchant": Style(_merchant, _merchant_liking),
    "skeptic": Style(_skeptic, _skeptic_liking),
    "bluffer": Style(_bluffer, _bluffer_liking),
}
