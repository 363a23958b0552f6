"""The whole truth of one game, secrets included. Nothing outside the engine should see it."""

from __future__ import annotations

from operator import attrgetter
from typing import TypeVar

from msgspec import Struct, field

from alchemists.alchemy.elements import Ingredient, Named
from alchemists.alchemy.facts import Fact
from alchemists.alchemy.solution import Solution
from alchemists.alchemy.theories import Seal
from alchemists.game.components import (
    Adventurer,
    Favor,
    Space,
)
from alchemists.game.events import Event
from alchemists.game.public import PublicPlayer, PublicState
from alchemists.game.records import Placement, Theory, snake_case

Card = TypeVar("Card", bound=Named)
_position = attrgetter("position")


class Player(PublicPlayer):
    """With the secrets. They are immutable too."""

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

    def seats(self, state: State) -> list[int]:
        """Whose choice the game now waits for. If nobody's, the step is run."""
        return []

    def run(self, state: State) -> None:
        pass


class State(PublicState, kw_only=True):
    players: list[Player]
    # What is still to happen, last first.
    stack: list[GameStep] = field(default_factory=list)
    # The actions not yet finished, in resolution order.
    placements: dict[Space, tuple[Placement, ...]] = field(default_factory=dict)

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
    events: list[Event] = field(default_factory=list)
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

    def adventurer(self, round_: int) -> Adventurer | None:
        return self.adventurers[round_ - 2] if 0 <= round_ - 2 < len(self.adventurers) else None


def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Hands stay sorted, so that they tell nothing of how they came about."""
    hand = [*cards]
    hand.sort(key=_position)
    return tuple(hand)


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)
