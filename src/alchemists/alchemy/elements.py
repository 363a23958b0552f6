"""Ingredients, alchemicals and potions. Each is a string, its stable name, so names work anywhere."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import Literal, Self

from alchemists.errors import Problem, excerpt

Sign = Literal["+", "-"]


class Named(StrEnum):
    """Members stand in sheet order, and know their `position` in it."""

    position: int

    def __init__(self, *_: str) -> None:
        self.position = len(type(self).__members__)

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def parse(cls, word: str) -> Self:
        try:
            return cls(word)
        except ValueError:
            code = f"unknown_{cls.__name__.lower()}"
            raise Problem(code, word=excerpt(word), known=", ".join(cls)) from None


class Ingredient(Named):
    MUSHROOM = "mushroom"
    FERN = "fern"
    TOAD = "toad"
    BIRD_CLAW = "bird_claw"
    FLOWER = "flower"
    MANDRAKE = "mandrake"
    SCORPION = "scorpion"
    RAVEN_FEATHER = "raven_feather"


class Color(Named):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"


class Potion(Named):
    """The six colored potions double as the six signed aspects."""

    HEALING = "red+"
    POISON = "red-"
    SPEED = "green+"
    PARALYSIS = "green-"
    WISDOM = "blue+"
    INSANITY = "blue-"
    NEUTRAL = "neutral"

    color: Color | None
    sign: Sign | None

    def __init__(self, name: str) -> None:
        super().__init__()
        self.color = None if name == "neutral" else Color(name[:-1])
        self.sign = None if name == "neutral" else "+" if name[-1] == "+" else "-"

    @property
    def opposite(self) -> Potion:
        """The same color with the other sign."""
        return self if self.color is None else POTIONS[self.position ^ 1]


class Alchemical(Named):
    """Named by its red, green and blue signs."""

    NPN = "-+-"
    PNP = "+-+"
    PNN = "+--"
    NPP = "-++"
    NNP = "--+"
    PPN = "++-"
    NNN = "---"
    PPP = "+++"

    def sign(self, color: Color) -> Sign:
        return "+" if self[color.position] == "+" else "-"

    def aspect(self, color: Color) -> Potion:
        return POTIONS[2 * color.position + (self[color.position] == "-")]

    def has(self, aspect: Potion) -> bool:
        return aspect.color is not None and self[aspect.color.position] == aspect.sign

    def is_big(self, color: Color) -> bool:
        return color in _BIG[self.position // 2]

    @property
    def opposite(self) -> Alchemical:
        """The one that neutralizes it."""
        return ALCHEMICALS[self.position ^ 1]

    @property
    def is_solar(self) -> bool:
        return self.count("-") % 2 == 0


class Quality(Named):
    """How close a sold potion came to the one offered, best first."""

    EXACT = "exact"
    RIGHT_SIGN = "right_sign"
    NEUTRAL = "neutral"
    WRONG_SIGN = "wrong_sign"


INGREDIENTS = tuple(Ingredient)
COLORS = tuple(Color)
POTIONS = tuple(Potion)
COLORED_POTIONS = POTIONS[:6]
ALCHEMICALS = tuple(Alchemical)
# The expansion's order: the solar ones, then the lunar ones that neutralize them.
BY_LIGHT = tuple(sorted(ALCHEMICALS, key=lambda each: not each.is_solar))
QUALITIES = tuple(Quality)
PAIRS = tuple(combinations(INGREDIENTS, 2))

# The big aspects of each neutralizing pair of columns.
_BIG = ((Color.BLUE,), (Color.GREEN,), (Color.RED,), COLORS)


def _react(first: Alchemical, second: Alchemical) -> Potion:
    for color in COLORS:
        if first.sign(color) == second.sign(color) and first.is_big(color) != second.is_big(color):
            return first.aspect(color)
    return Potion.NEUTRAL


_REACTIONS = {a: {b: _react(a, b) for b in ALCHEMICALS if b is not a} for a in ALCHEMICALS}


def react(first: Alchemical, second: Alchemical) -> Potion:
    """The potion that two different alchemicals make."""
    return _REACTIONS[first][second]


def pair(first: str, second: str) -> tuple[Ingredient, Ingredient]:
    """Two different ingredients, in sheet order."""
    a, b = Ingredient.parse(first), Ingredient.parse(second)
    if a is b:
        raise Problem("same_ingredient")
    return (a, b) if a.position < b.position else (b, a)


def quality_of(made: Potion, offered: Potion) -> Quality:
    if offered.color is None:
        raise Problem("colored_potion_needed")
    if made is offered:
        return Quality.EXACT
    if made.color is None:
        return Quality.NEUTRAL
    return Quality.RIGHT_SIGN if made.sign == offered.sign else Quality.WRONG_SIGN


@cache
def potions_of(quality: Quality, offered: Potion) -> tuple[Potion, ...]:
    """What a mix may have been, given the quality that its sale showed."""
    return tuple(made for made in POTIONS if quality_of(made, offered) is quality)
