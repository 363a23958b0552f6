"""Trying a move in a game sampled from a view, so the rules stay in the engine and no secret is at hand."""

from __future__ import annotations

from functools import cache

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient, Potion, Solution, react
from alchemists.game import View
from alchemists.game.moves import AnyMove
from alchemists.game.sample import make_up
from alchemists.game.state import State
from alchemists.game.steps.asking import Choice

ANY_SOLUTION = Solution(ALCHEMICALS)


def sampled(view: View) -> State:
    """Always the same one for a view."""
    return make_up(view, ANY_SOLUTION, bytes(16))


def asking(state: State) -> Choice:
    step = state.stack[-1]
    assert isinstance(step, Choice)
    return step


def after(state: State, seat: int, move: AnyMove, solution: Solution = ANY_SOLUTION) -> State:
    """Just this move, without the steps that would follow it."""
    then = state.copy()
    then.solution, then.events = solution, state.events.copy()
    then.stack.pop()
    asking(state).resolve(then, seat, move)
    return then


@cache
def solution_making(first: Ingredient, second: Ingredient, potion: Potion) -> Solution:
    """Some solution in which two ingredients make this potion."""
    a, b = next((a, b) for a in ALCHEMICALS for b in ALCHEMICALS if a is not b and react(a, b) is potion)
    return solution_with({first: a, second: b})


def solution_with(fixed: dict[Ingredient, Alchemical]) -> Solution:
    rest = (each for each in ALCHEMICALS if each not in fixed.values())
    return Solution(tuple(fixed.get(ingredient) or next(rest) for ingredient in INGREDIENTS))
