"""The golem of the expansion *The King's Golem*: what its parts react to, and what brings it to life."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from alchemists.alchemy.elements import COLORS, Alchemical, Color

Part = Literal["ears", "chest"]
PARTS: tuple[Part, ...] = get_args(Part)


class Reaction(NamedTuple):
    """Which parts of the golem react to an ingredient."""

    ears: bool
    chest: bool


# By their names in a notes file.
REACTIONS = {
    "ears": Reaction(ears=True, chest=False),
    "chest": Reaction(ears=False, chest=True),
    "both": Reaction(ears=True, chest=True),
    "nothing": Reaction(ears=False, chest=False),
}


class Trigger(Struct, frozen=True):
    """The aspect to which one part of the golem reacts."""

    color: Color
    big: bool

    def reacts_to(self, alchemical: Alchemical) -> bool:
        return alchemical.is_big(self.color) == self.big

    def wakes_to(self, alchemical: Alchemical) -> bool:
        """Whether it has the sign that this part needs to come to life: plus if big, minus if small."""
        return alchemical.sign(self.color) == ("+" if self.big else "-")

    def __str__(self) -> str:
        return f"{'big' if self.big else 'small'} {self.color}"


class Golem(Struct, frozen=True):
    """The two triggers are of different colors."""

    ears: Trigger
    chest: Trigger

    def reaction(self, alchemical: Alchemical) -> Reaction:
        return Reaction(self.ears.reacts_to(alchemical), self.chest.reacts_to(alchemical))

    def wakes_to(self, alchemical: Alchemical) -> bool:
        """Whether this is one of the two alchemicals that together bring the golem to life."""
        return self.ears.wakes_to(alchemical) and self.chest.wakes_to(alchemical)

    def trigger(self, part: Part) -> Trigger:
        return self.ears if part == "ears" else self.chest


TRIGGERS = tuple(Trigger(color, big) for color in COLORS for big in (True, False))
GOLEMS = tuple(Golem(ears, chest) for ears in TRIGGERS for chest in TRIGGERS if ears.color is not chest.color)
