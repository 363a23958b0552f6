"""The whole game as one vector, for a critic, and the names of its parts and of an observation's."""

from typing import Any

import numpy as np

from alchemists.alchemy import Solution
from alchemists.bots.encoding import HIGHEST, Vector, encode, encode_private
from alchemists.bots.slices import PRIVATE, PRIVATE_SIZE, SEATS, SHAPES, SIZE, SLICES, slices_of
from alchemists.errors import Problem
from alchemists.game import Game
from alchemists.game.game import view_from

# What only one seat knows gains a first axis, by seat. The rest is as a spectator sees it.
_STATE_SHAPES = {
    name: (len(SEATS), *shape) if name in PRIVATE else shape for name, shape in SHAPES.items()
} | {"solution": SHAPES["chances"]}


def state_of(game: Game) -> Vector:
    public = game.view(None)
    private = np.zeros((len(SEATS), PRIVATE_SIZE), np.float32)
    for seat in range(len(public.players)):
        private[seat] = encode_private(view_from(game, public, seat))
    return _joined(private, encode(public), _truth(game._state.solution))


def highest_state() -> Vector:
    private = np.tile(HIGHEST[:PRIVATE_SIZE], (len(SEATS), 1))
    return _joined(private, HIGHEST, HIGHEST[SLICES["chances"]])


def _joined(private: Vector, public: Vector, solution: Vector) -> Vector:
    by_name = [private[:, SLICES[name]].ravel() for name in PRIVATE]
    return np.concatenate([*by_name, public[PRIVATE_SIZE:], solution])


def _truth(solution: Solution) -> Vector:
    places = [each.position for each in solution.alchemicals]
    return np.eye(len(places), dtype=np.float32)[places].ravel()


_STATE_SLICES = slices_of(_STATE_SHAPES)
_STATE_SIZE = _STATE_SLICES["solution"].stop
_LAYOUTS = {SIZE: (SLICES, SHAPES), _STATE_SIZE: (_STATE_SLICES, _STATE_SHAPES)}


def named_parts(vector: Any) -> dict[str, Any]:
    """Each part of an observation or a state, in its own shape. It takes a batch too, or a tensor."""
    shape = tuple(getattr(vector, "shape", ()))
    if not shape or shape[-1] not in _LAYOUTS:
        given = f"{type(vector).__name__} {shape or ''}".strip()
        raise Problem("arena_vector", given=given, observation=str(SIZE), state=str(_STATE_SIZE))
    slices, shapes = _LAYOUTS[shape[-1]]
    return {name: vector[..., part].reshape((*shape[:-1], *shapes[name])) for name, part in slices.items()}
