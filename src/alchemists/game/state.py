"""The whole truth of one game, secrets included. Nothing outside the engine should see it."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Self, TypeVar

from msgspec import Struct

from alchemists.alchemy.elements import Ingredient, Named, Potion
from alchemists.alchemy.facts import Fact
from alchemists.alchemy.solution import Solution
from alchemists.game.components import (
    STARTING_GOLD,
    STARTING_REPUTATION,
    Adventurer,
    Favor,
    GrantTile,
    Handicap,
    Seal,
    Space,
    Variant,
)
from alchemists.game.events import Event, snake_case
from alchemists.game.records import FallenTheory, Placement, Result, Theory

Card = TypeVar("Card", bound=Named)
_position = attrgetter("position")


class _Copyable(Struct):
    if TYPE_CHECKING:
        # Every struct has this, far faster than `copy.copy`, but its stubs leave it out.
        def __copy__(self) -> Self: ...


class Player(_Copyable):
    """Every field is immutable, so that a shallow copy is a whole one."""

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
    ailments: tuple[Potion, ...] = ()
    discount: int | None = None

    # Secret.
    ingredients: tuple[Ingredient, ...] = ()
    favors: tuple[Favor, ...] = ()
    seals: tuple[Seal, ...] = ()
    set_aside: tuple[Ingredient, ...] = ()
    facts: tuple[Fact, ...] = ()
    bid: int | None = None
    last_mix: tuple[Ingredient, ...] = ()
    # The card that the last mix did not use up.
    returned: Ingredient | None = None


class GameStep(Struct, frozen=True, gc=False, tag_field="step", tag=snake_case):
    """One thing still to happen. Its fields are public and saved; secrets stay with the players."""

    def asks(self, state: State) -> bool:
        """Whether the game now waits for a choice. If not, the step is run."""
        return False

    def run(self, state: State) -> None:
        pass


class State(_Copyable):
    variant: Variant
    players: list[Player]
    grant_tiles: tuple[GrantTile, ...]
    # Holds the start token.
    first: int
    round: int = 1
    # What is still to happen, last first.
    stack: list[GameStep] = []

    ingredient_row: tuple[Ingredient, ...] = ()
    artifacts: tuple[tuple[str, ...], ...] = ()
    order: tuple[int, ...] = ()
    paralyzed: tuple[int, ...] = ()
    paralyzed_next: tuple[int, ...] = ()
    # The actions not yet finished, in resolution order.
    placements: dict[Space, tuple[Placement, ...]] = {}
    blocked: tuple[Potion, ...] = ()
    student_ill: bool = False
    conflicts: tuple[tuple[Ingredient, Ingredient], ...] = ()
    fallen: tuple[FallenTheory, ...] = ()
    public_facts: tuple[Fact, ...] = ()
    favors_played: tuple[Favor, ...] = ()

    # Secret, in whole or in part. Decks are drawn from the front.
    solution: Solution = Solution.numbered(0)
    key: bytes = b""
    rolls: int = 0
    theories: tuple[Theory, ...] = ()
    adventurers: tuple[Adventurer, ...] = ()
    ingredient_deck: tuple[Ingredient, ...] = ()
    ingredient_discards: tuple[Ingredient, ...] = ()
    favor_deck: tuple[Favor, ...] = ()
    favor_discards: tuple[Favor, ...] = ()

    # Gathered during one move and handed out with it; never saved.
    events: list[Event] = []
    irreversible: bool = False

    def copy(self) -> State:
        twin = self.__copy__()
        twin.players = list(map(Player.__copy__, self.players))
        twin.stack = self.stack.copy()
        twin.placements = self.placements.copy()
        twin.events = []
        return twin

    def then(self, *steps: GameStep) -> None:
        """These steps happen next, in this order, before all that was already waiting."""
        self.stack += steps[::-1]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def adventurer(self, round_: int) -> Adventurer | None:
        return self.adventurers[round_ - 2] if 0 <= round_ - 2 < len(self.adventurers) else None


def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Hands stay sorted, so that they tell nothing of how they came about."""
    return tuple(sorted(cards, key=_position))


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
