"""What everyone sees. The state and the views both start from these, so a rule can be asked of either.

A field declared here is saved, shown to all and sampled with no further code. A secret belongs in `state`.
Every field is immutable, so that a shallow copy is a whole one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, Self

from msgspec import Struct

from alchemists.alchemy.elements import Alchemical, Ingredient, Potion
from alchemists.alchemy.facts import Fact
from alchemists.game.components import (
    STARTING_GOLD,
    STARTING_REPUTATION,
    Favor,
    GrantTile,
    Handicap,
    Space,
    Variant,
)
from alchemists.game.content import BASE, Content, content_of
from alchemists.game.records import FallenTheory, Result


# They hold no cycles, and without the collector Python sets their fields much faster.
class _Copyable(Struct, gc=False):
    if TYPE_CHECKING:
        # Every struct has this, far faster than `copy.copy`, but its stubs leave it out.
        def __copy__(self) -> Self: ...


class PublicPlayer(_Copyable):
    handicap: Handicap
    gold: int = STARTING_GOLD
    reputation: int = STARTING_REPUTATION
    artifacts: tuple[str, ...] = ()
    grants: tuple[int, ...] = ()
    made: tuple[Potion, ...] = ()
    results: tuple[Result, ...] = ()
    exhibited: tuple[Potion, ...] = ()
    # Cards taken from the row that everyone knows to be still in the hand.
    taken: tuple[Ingredient, ...] = ()

    # This round only.
    order_space: int | None = None
    # Not placed, or declined: what is left here at the end of the round is unused.
    cubes: int = 0
    hospital: int = 0
    declared: tuple[Space, ...] = ()
    associates: tuple[Space, ...] = ()
    acted: tuple[Space, ...] = ()
    artifacts_used: tuple[str, ...] = ()
    # The negative potions drunk.
    ailments: tuple[Potion, ...] = ()
    discount: int | None = None


class PublicState(_Copyable):
    variant: Variant
    grant_tiles: tuple[GrantTile, ...]
    # The tiles are our reading of the printed ones, not an owner's copy of them.
    stand_in_grants: bool
    # Holds the start token.
    first: int
    sets: tuple[str, ...] = (BASE,)
    round: int = 1
    ingredient_row: tuple[Ingredient, ...] = ()
    artifacts: tuple[tuple[str, ...], ...] = ()
    # The play order, as far as it has been chosen.
    order: tuple[int, ...] = ()
    paralyzed: tuple[int, ...] = ()
    paralyzed_next: tuple[int, ...] = ()
    blocked: tuple[Potion, ...] = ()
    student_ill: bool = False
    conflicts: tuple[tuple[Ingredient, Ingredient], ...] = ()
    fallen: tuple[FallenTheory, ...] = ()
    # What debunks have shown to everyone.
    public_facts: tuple[Fact, ...] = ()
    # The face-up part of the favors' discard pile.
    favors_played: tuple[Favor, ...] = ()

    @property
    def content(self) -> Content:
        return content_of(self.sets)


class PublicSeal(Protocol):
    @property
    def seat(self) -> int: ...


class PublicTheory(Protocol):
    @property
    def ingredient(self) -> Ingredient: ...
    @property
    def alchemical(self) -> Alchemical: ...
    @property
    def seals(self) -> Sequence[PublicSeal]: ...


class TheoryBoard(Protocol):
    """The state or a view, as far as the rules of theories and grants read it."""

    @property
    def players(self) -> Sequence[PublicPlayer]: ...
    @property
    def theories(self) -> Sequence[PublicTheory]: ...
    @property
    def conflicts(self) -> tuple[tuple[Ingredient, Ingredient], ...]: ...
    @property
    def grant_tiles(self) -> tuple[GrantTile, ...]: ...
