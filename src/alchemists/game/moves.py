"""The moves. `str()` of one is its notation; `notation.parse_move` reads that back."""

from __future__ import annotations

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from alchemists.alchemy.elements import Alchemical, Color, Ingredient, Potion, Quality
from alchemists.alchemy.theories import Seal
from alchemists.errors import Problem
from alchemists.game.components import Favor, Space
from alchemists.game.records import snake_case


class IllegalMove(Problem):
    """A refused move, which has changed nothing. `code` and `params` say why."""


class Move(Struct, frozen=True, gc=False, tag_field="type", tag=snake_case):
    verb: ClassVar[str]
    # The favors that may be played along. The move's last fields count them, in this order.
    favors: ClassVar[tuple[Favor, ...]] = ()

    def __str__(self) -> str:
        fields = astuple(self)
        plain = len(fields) - len(self.favors)
        played = [favor for favor, n in zip(self.favors, fields[plain:], strict=True) for _ in range(n)]
        return " ".join([self.verb, *map(str, fields[:plain]), *played])

    def __repr__(self) -> str:
        return f"<{self}>"


class Keep(Move, frozen=True):
    verb = "keep"
    favor: Favor


class Discard(Move, frozen=True):
    verb = "discard"
    ingredient: Ingredient


class Order(Move, frozen=True):
    verb = "order"
    number: int


class Place(Move, frozen=True):
    verb = "place"
    space: Space


class Assistant(Move, frozen=True):
    verb = "assistant"


class Associate(Move, frozen=True):
    verb = "associate"
    space: Space


class Done(Move, frozen=True):
    verb = "done"


class Take(Move, frozen=True):
    verb = "take"
    ingredient: Ingredient


class Draw(Move, frozen=True):
    verb = "draw"


class Transmute(Move, frozen=True):
    verb = "transmute"
    favors = (Favor.SAGE,)
    ingredient: Ingredient
    sages: int = 0


class Bid(Move, frozen=True):
    verb = "bid"
    discount: int


class Offer(Move, frozen=True):
    verb = "offer"
    favors = (Favor.BARMAID, Favor.MERCHANT)
    potion: Potion
    guarantee: Quality
    barmaids: int = 0
    merchants: int = 0


class Mix(Move, frozen=True):
    """The ingredients stand in sheet order."""

    verb = "mix"
    first: Ingredient
    second: Ingredient


class Buy(Move, frozen=True):
    verb = "buy"
    favors = (Favor.SHOPKEEPER,)
    artifact: str
    shopkeepers: int = 0


class DebunkAspect(Move, frozen=True):
    """The apprentice's question."""

    verb = "debunk"
    ingredient: Ingredient
    color: Color


class DebunkMix(Move, frozen=True):
    """The master's question. The ingredients stand in sheet order."""

    verb = "debunk"
    first: Ingredient
    second: Ingredient
    potion: Potion


class Revise(Move, frozen=True):
    verb = "revise"
    ingredient: Ingredient


class ReviseAlchemical(Move, frozen=True):
    verb = "revise"
    ingredient: Ingredient
    alchemical: Alchemical


class Publish(Move, frozen=True):
    verb = "publish"
    ingredient: Ingredient
    alchemical: Alchemical


class Endorse(Move, frozen=True):
    verb = "endorse"
    ingredient: Ingredient


class PutSeal(Move, frozen=True):
    verb = "seal"
    kind: Seal


class Grant(Move, frozen=True):
    verb = "grant"
    tile: int


class Exhibit(Move, frozen=True):
    verb = "exhibit"
    potion: Potion


class Pay(Move, frozen=True):
    verb = "pay"
    gold: int


class Peek(Move, frozen=True):
    verb = "peek"


class SetAside(Move, frozen=True):
    verb = "set-aside"


class Decline(Move, frozen=True):
    verb = "decline"


class Pass(Move, frozen=True):
    verb = "pass"


# For a `match` that must miss none.
AnyMove = (
    Keep
    | Discard
    | Order
    | Place
    | Assistant
    | Associate
    | Done
    | Take
    | Draw
    | Transmute
    | Bid
    | Offer
    | Mix
    | Buy
    | DebunkAspect
    | DebunkMix
    | Revise
    | ReviseAlchemical
    | Publish
    | Endorse
    | PutSeal
    | Grant
    | Exhibit
    | Pay
    | Peek
    | SetAside
    | Decline
    | Pass
)

# After one of these, the same declaration or action goes on.
Unfinished = Place | Assistant | Associate | Offer | Exhibit | Publish | Endorse | Revise | ReviseAlchemical

ASSISTANT = Assistant()
DONE = Done()
DRAW = Draw()
PEEK = Peek()
SET_ASIDE = SetAside()
DECLINE = Decline()
PASS = Pass()
