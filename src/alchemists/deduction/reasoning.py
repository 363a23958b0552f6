"""Strings the rules together as a person would: the easiest first, suppositions only when stuck."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Fact, Ingredient
from alchemists.deduction.grid import (
    FULL,
    PLACES,
    by_alchemical,
    by_ingredient,
    cells_in,
    of_alchemicals,
    of_cell,
    of_ingredient,
)
from alchemists.deduction.rules import RULES, Claim, Clues, Params, Stroke, listing
from alchemists.deduction.steps import Cell, Grade, Step
from alchemists.deduction.worlds import Worlds
from alchemists.errors import Problem

# Steps, and the cells that they take to be crossed out beforehand.
_Proof = tuple[list[Step], int]


class Reasoning(Struct, frozen=True):
    """A grid filled in by hand: what is left for each ingredient, and how it came to that."""

    candidates: dict[Ingredient, tuple[Alchemical, ...]]
    steps: tuple[Step, ...]


def reason(facts: Iterable[Fact], up_to: Grade = Grade.CASES) -> Reasoning:
    """All that someone finds who can reason up to this grade. With `CASES`, that is everything."""
    facts = list(facts)
    worlds = Worlds.of(facts)
    if not worlds:
        raise Problem("notes_contradict")
    excluded = FULL - sum(of_cell((each, left)) for each in INGREDIENTS for left in worlds.candidates(each))
    sheet = _Sheet(Clues(facts), FULL)
    sheet.cross_out(excluded, up_to)
    rows = zip(INGREDIENTS, by_ingredient(sheet.grid), strict=True)
    candidates = {each: tuple(ALCHEMICALS[place] for place in PLACES[left]) for each, left in rows}
    return Reasoning(candidates, tuple(sheet.account_for(FULL & ~sheet.grid)[0]))


def prove(facts: Iterable[Fact], cells: Iterable[Cell]) -> tuple[Step, ...]:
    """The steps that cross out these cells, and no others. The facts must agree, and exclude the cells."""
    goal = sum(map(of_cell, cells))
    sheet = _Sheet(Clues(facts), FULL)
    sheet.cross_out(goal, Grade.CASES)
    return tuple(sheet.account_for(goal)[0])


class _Sheet:
    """A grid being worked on, which remembers why each cell was crossed out."""

    def __init__(self, clues: Clues, grid: int) -> None:
        self.clues = clues
        self.grid = grid
        self.history: list[tuple[int, Grade, Stroke | _Proof]] = []

    def note(self, cells: int, grade: Grade, why: Stroke | _Proof) -> None:
        if fresh := cells & self.grid:
            self.grid ^= fresh
            self.history.append((fresh, grade, why))

    def advance(self, up_to: Grade) -> bool:
        for grade, rule in RULES:
            if grade <= up_to and (stroke := rule(self.clues, self.grid)):
                self.note(stroke.cells, grade, stroke)
                return True
        return False

    def cross_out(self, goal: int, up_to: Grade) -> None:
        for stroke in self.clues.direct():
            self.note(stroke.cells, Grade.DIRECT, stroke)
        while goal & self.grid and (self.advance(up_to) or self.refute_one(goal, up_to)):
            pass

    def refute_one(self, goal: int, up_to: Grade) -> bool:
        for grade in (Grade.SUPPOSITION, Grade.CASES):
            for ingredient, alchemical in cells_in(goal & self.grid) if grade <= up_to else ():
                if proof := self.suppose("suppose", ingredient, alchemical, grade):
                    cell = of_cell((ingredient, alchemical))
                    verdict = _step(Claim("refuted", _naming(ingredient, alchemical), cell), grade)
                    self.note(cell, grade, ([*proof[0], verdict], proof[1]))
                    return True
        return False

    def suppose(
        self, rule: str, ingredient: Ingredient, alchemical: Alchemical, up_to: Grade
    ) -> _Proof | None:
        """Shows that it leads to nonsense, if that can be done."""
        others = of_ingredient(ingredient.position, 255 ^ 1 << alchemical.position)
        proof = _Sheet(self.clues, self.grid & ~others).reach_nonsense(up_to)
        if proof is None:
            return None
        claim = Claim(rule, _naming(ingredient, alchemical), others)
        return [_step(claim, Grade.SUPPOSITION, proof[0])], proof[1] & ~others

    def reach_nonsense(self, up_to: Grade) -> _Proof | None:
        while not (nonsense := _nonsense(self.grid)) and self.advance(up_to):
            pass
        if nonsense:
            last, needed = _step(nonsense, Grade.SIMPLE), nonsense.uses
        elif up_to is Grade.CASES:
            last, needed = self.split()
        else:
            return None
        steps, needed = self.account_for(needed)
        return [*steps, last], needed

    def split(self) -> tuple[Step, int]:
        """Tries each alchemical of the ingredient that has few left and takes part in the tightest mixes."""
        rows = by_ingredient(self.grid)
        weights = [0.01] * 8
        for mix in self.clues.mixes:
            if rows[mix.other].bit_count() > 1:
                weights[mix.ingredient] += 1 / len(mix.potions)
        undecided = [place for place, left in enumerate(rows) if left.bit_count() > 1]
        place = min(undecided, key=lambda place: rows[place].bit_count() / weights[place])
        needed = uses = of_ingredient(place, 255 & ~rows[place])
        cases = []
        for each in PLACES[rows[place]]:
            proof = self.suppose("case", INGREDIENTS[place], ALCHEMICALS[each], Grade.CASES)
            assert proof is not None
            cases += proof[0]
            needed |= proof[1]
        claim = Claim("cases", {"ingredient": INGREDIENTS[place], **listing(rows[place])}, 0, uses)
        return _step(claim, Grade.CASES, cases), needed

    def account_for(self, needed: int) -> _Proof:
        """Only the steps that lead to these crosses."""
        steps: list[Step] = []
        for cells, grade, why in reversed(self.history):
            if cells & needed:
                if isinstance(why, Stroke):
                    claim = why.claim(cells & needed)
                    why = [_step(claim, grade)], claim.uses
                steps[:0] = why[0]
                needed = needed & ~cells | why[1]
        return steps, needed


def _nonsense(grid: int) -> Claim | None:
    if (place := by_ingredient(grid).find(0)) >= 0:
        return Claim("nothing_left", {"ingredient": INGREDIENTS[place]}, 0, of_ingredient(place))
    if (place := by_alchemical(grid).find(0)) >= 0:
        return Claim("nobody_left", listing(1 << place), 0, of_alchemicals(1 << place))
    return None


def _naming(ingredient: Ingredient, alchemical: Alchemical) -> Params:
    return {"ingredient": ingredient, "alchemical": alchemical}


def _step(claim: Claim, grade: Grade, steps: Iterable[Step] = ()) -> Step:
    cells, uses = cells_in(claim.cells), cells_in(claim.uses)
    return Step(claim.rule, grade, claim.params, cells, uses, claim.facts, tuple(steps))
