"""Randomness from a keyed hash of a counter: free to copy, easy to save, and not to be guessed."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

from alchemists.game.state import State

T = TypeVar("T")


def new_key(seed: object, purpose: bytes = b"game") -> bytes:
    if seed is None:
        return secrets.token_bytes(16)
    return blake2b(repr(seed).encode(), digest_size=16, person=purpose).digest()


def roll(state: State) -> int:
    """512 random bits: so many more than a shuffle needs that remainders are as good as uniform."""
    state.rolls += 1
    state.irreversible = True
    return int.from_bytes(blake2b(state.rolls.to_bytes(8), key=state.key).digest())


def pick(state: State, things: tuple[T, ...]) -> T:
    return things[roll(state) % len(things)]


def shuffled(state: State, things: Iterable[T]) -> tuple[T, ...]:
    pool, result = list(things), []
    number = roll(state)
    for left in range(len(pool), 0, -1):
        number, place = divmod(number, left)
        result.append(pool.pop(place))
    return tuple(result)
