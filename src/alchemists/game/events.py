"""What happens in a game. The catalog turns events into sentences; the state keeps none of them."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct, json

from alchemists.alchemy.elements import Alchemical, Ingredient, Potion, Quality
from alchemists.alchemy.theories import Seal, Verdict
from alchemists.game.components import Adventurer, Favor, Space
from alchemists.game.records import FallenTheory, Frozen, Result, snake_case

Cause = Literal[
    "order_space",
    "transmutation",
    "sale",
    "neutral_sale",
    "wrong_sign_sale",
    "purchase",
    "publication",
    "bank_fee",
    "endorsement",
    "grant",
    "debunk",
    "failed_debunk",
    "fallen_seal",
    "student",
    "insanity",
    "first_exhibit",
    "both_signs",
    "missed_exhibit",
    "conference",
    "top_alchemist",
    "zone",
    "floor",
    "favor",
    "artifact",
]

# What keeps an action from being carried out. `card` is any ingredient, and `cards` two different ones.
Lack = Literal["card", "cards", "gold", "artifact", "theory", "seal", "subject", "buyer", "supply", "potion"]


class Reason(Frozen, frozen=True):
    """One part of a change. `name` is the favor, artifact or zone, for those causes."""

    cause: Cause
    amount: int
    name: str | None = None


class Event(Struct, frozen=True, gc=False, tag_field="type", tag=snake_case):
    @property
    def audience(self) -> int | None:
        """The one seat that may see this event, or None for everyone."""
        return None

    def to_dict(self) -> dict[str, Any]:
        return as_json(self)


class Private(Event, frozen=True):
    seat: int

    @property
    def audience(self) -> int | None:
        return self.seat


def as_json(record: Struct | dict[str, Any]) -> dict[str, Any]:
    """Plain dicts, lists, strings and numbers, equal to what comes back from JSON."""
    plain: dict[str, Any] = json.decode(json.encode(record))
    return plain


class RoundStarted(Event, frozen=True):
    round: int
    first: int
    adventurer: Adventurer | None
    row: tuple[Ingredient, ...]


class SealedChoice(Event, frozen=True):
    seat: int
    choice: Literal["favor", "bid"]


class YouKept(Private, frozen=True):
    favor: Favor


class OrderChosen(Event, frozen=True):
    seat: int
    number: int


class PlaysLast(Event, frozen=True):
    """A paralyzed player takes the paralysis space."""

    seat: int


class Drew(Event, frozen=True):
    seat: int
    ingredients: int
    favors: int


class YouDrew(Private, frozen=True):
    ingredients: tuple[Ingredient, ...]
    favors: tuple[Favor, ...]


class Reshuffled(Event, frozen=True):
    deck: Literal["ingredients", "favors"]


class FavorPlayed(Event, frozen=True):
    seat: int
    favor: Favor
    # Where an Associate stands.
    space: Space | None = None


class Discarded(Event, frozen=True):
    """One ingredient, for a Herbalist."""

    seat: int


class YouDiscarded(Private, frozen=True):
    ingredient: Ingredient


class Placed(Event, frozen=True):
    seat: int
    space: Space
    cubes: int


class Declared(Event, frozen=True):
    seat: int
    spaces: tuple[Space, ...]
    unused: int


class Declined(Event, frozen=True):
    seat: int
    space: Space
    cubes: int
    # Only where everyone could tell that there was no choice: any other reason would give a hand away.
    lacks: Lack | None = None


class Passed(Event, frozen=True):
    """`extra` is an artifact, or "immediate_publication"."""

    seat: int
    extra: str


class Took(Event, frozen=True):
    seat: int
    ingredient: Ingredient


class RowCleared(Event, frozen=True):
    ingredients: tuple[Ingredient, ...]


class Transmuted(Event, frozen=True):
    seat: int


class GoldChanged(Event, frozen=True):
    seat: int
    amount: int
    reasons: tuple[Reason, ...]


class ReputationChanged(Event, frozen=True):
    """`amount` is the sum of the reasons. It is 0 where the red zone or the floor spared a loss."""

    seat: int
    amount: int
    reasons: tuple[Reason, ...]


class OpenBid(Frozen, frozen=True):
    seat: int
    discount: int
    smileys: int


class BidsOpened(Event, frozen=True):
    """In the new order of selling."""

    bids: tuple[OpenBid, ...]


class Offered(Event, frozen=True):
    seat: int
    potion: Potion
    guarantee: Quality
    price: int


class Mixed(Event, frozen=True):
    seat: int
    result: Result


class YouMixed(Private, frozen=True):
    first: Ingredient
    second: Ingredient


class YouGotBack(Private, frozen=True):
    """A mix did not use this card up."""

    ingredient: Ingredient


class SaleSettled(Event, frozen=True):
    """`counted` is the quality after Barmaids."""

    seat: int
    counted: Quality
    paid: bool


class StudentFellIll(Event, frozen=True):
    pass


class Paralyzed(Event, frozen=True):
    seat: int


class Poisoned(Event, frozen=True):
    """A cube goes to the hospital."""

    seat: int


class Bought(Event, frozen=True):
    seat: int
    artifact: str
    price: int


class ArtifactUsed(Event, frozen=True):
    seat: int
    artifact: str


class YouSaw(Private, frozen=True):
    mixer: int
    ingredient: Ingredient


class Published(Event, frozen=True):
    seat: int
    ingredient: Ingredient
    alchemical: Alchemical
    immediate: bool


class Endorsed(Event, frozen=True):
    seat: int
    ingredient: Ingredient
    alchemical: Alchemical


class Revised(Event, frozen=True):
    """With a Publisher. `changed` is about the alchemical: whether the seal changed is a secret."""

    seat: int
    ingredient: Ingredient
    alchemical: Alchemical
    changed: bool


class YouSealed(Private, frozen=True):
    ingredient: Ingredient
    kind: Seal


class GrantWon(Event, frozen=True):
    seat: int
    tile: int
    points: int


class AspectShown(Event, frozen=True):
    """An apprentice's debunk, with the ingredient's true aspect."""

    seat: int
    ingredient: Ingredient
    aspect: Potion
    verdict: Verdict


class MixAnswered(Event, frozen=True):
    """A master's debunk."""

    seat: int
    first: Ingredient
    second: Ingredient
    potion: Potion
    answer: bool
    verdict: Verdict


class TheoryFell(Event, frozen=True):
    theory: FallenTheory


class ConflictEnded(Event, frozen=True):
    first: Ingredient
    second: Ingredient


class ExhibitAnnounced(Event, frozen=True):
    seat: int
    potion: Potion


class Exhibited(Event, frozen=True):
    seat: int
    potion: Potion
    success: bool


class CardsSetAside(Event, frozen=True):
    seat: int
    count: int


class ConferenceHeld(Event, frozen=True):
    """With the seals that counted, per seat."""

    round: int
    seals: tuple[int, ...]


class ArtifactsLeft(Event, frozen=True):
    artifacts: tuple[str, ...]


class CubesUnused(Event, frozen=True):
    """Enough of them to earn a favor."""

    seat: int
    cubes: int


class GameEnded(Event, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


EVENTS = tuple(kind for kind in Event.__subclasses__() + Private.__subclasses__() if kind is not Private)
