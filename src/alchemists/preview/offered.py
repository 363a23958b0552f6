"""All that a seat is offered for its open question."""

from msgspec import Struct

from alchemists.alchemy import Ingredient
from alchemists.game import View
from alchemists.game.state import State
from alchemists.preview.choices import NotatedMove, Option, notated, options
from alchemists.preview.drafts import reseals, second_halves
from alchemists.preview.trying import sampled


class Choices(Struct):
    """One of `second_halves` finishes an offer, an exhibit or a theory.

    One of `reseals` finishes a revision of that ingredient's theory.
    """

    choices: tuple[Option, ...]
    second_halves: list[NotatedMove]
    reseals: dict[Ingredient, list[NotatedMove]]


def choices_in(view: View, state: State | None = None) -> Choices:
    state = state or sampled(view)
    seals = {ingredient: list(map(notated, moves)) for ingredient, moves in reseals(view).items()}
    return Choices(options(view, state), list(map(notated, second_halves(view, state))), seals)
