"""Reading the theory board."""

from __future__ import annotations

from alchemists.alchemy.elements import Ingredient
from alchemists.game.public import TheoryBoard
from alchemists.game.records import Theory
from alchemists.game.state import State


def theory_of(state: State, ingredient: Ingredient) -> Theory | None:
    for theory in state.theories:
        if theory.ingredient is ingredient:
            return theory
    return None


def in_conflict(board: TheoryBoard, ingredient: Ingredient) -> bool:
    return bool(board.conflicts) and any(ingredient in conflict for conflict in board.conflicts)


def standing_seals(board: TheoryBoard, seat: int) -> list[Ingredient]:
    """Where a seat's seals count for grants, conferences and the top alchemist: outside conflicts."""
    return [
        theory.ingredient
        for theory in board.theories
        for seal in theory.seals
        if seal.seat == seat and not in_conflict(board, theory.ingredient)
    ]
