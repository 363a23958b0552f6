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


def seals_by_seat(board: TheoryBoard) -> list[list[Ingredient]]:
    """Where each seat's seals count for grants, conferences and the top alchemist: outside conflicts."""
    standing: list[list[Ingredient]] = [[] for _ in board.players]
    for theory in board.theories:
        if not board.conflicts or not in_conflict(board, theory.ingredient):
            for seal in theory.seals:
                standing[seal.seat].append(theory.ingredient)
    return standing


def standing_seals(board: TheoryBoard, seat: int) -> list[Ingredient]:
    return seals_by_seat(board)[seat]
