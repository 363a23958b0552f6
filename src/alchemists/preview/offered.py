"""All that a seat is offered for its open question."""

from msgspec import Struct

from alchemists.alchemy import Ingredient
from alchemists.game import View
from alchemists.preview.choices import NotatedMove, Option, notated, options
from alchemists.preview.drafts import reseals, second_halves


class Choices(Struct):
    """One of `second_halves` finishes an offer, an exhibit or a theory.

    One of `reseals` finishes a revision of that ingredient's theory.
    """

    choices: tuple[Option, ...]
    second_halves: list[NotatedMove]
    reseals: dict[Ingredient, list[NotatedMove]]


def choices_in(view: View) -> Choices:
    seals = {ingredient: list(map(notated, moves)) for ingredient, moves in reseals(view).items()}
    return Choices(options(view), list(map(notated, second_halves(view))), seals)
