"""Puzzles: a few clues that settle one ingredient's alchemical, none of them spare."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from functools import reduce
from operator import and_

from msgspec import Struct

from alchemists.alchemy import (
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    Alchemical,
    Has,
    Ingredient,
    Is,
    Makes,
    Solution,
)
from alchemists.alchemy.elements import Named
from alchemists.alchemy.solution import SOLUTION_COUNT
from alchemists.deduction.notebook import Notebook
from alchemists.deduction.reasoning import reason
from alchemists.deduction.steps import Explanation, Grade
from alchemists.deduction.worlds import EVERY, Worlds, mask_of
from alchemists.errors import Problem

Clue = Makes | Has
MOST_CLUES = 8


class Difficulty(Named):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# The hardest reasoning that each allows. None of them ever needs a fork inside a supposition.
_HARDEST = {
    Difficulty.EASY: Grade.SIMPLE,
    Difficulty.MEDIUM: Grade.COMBINED,
    Difficulty.HARD: Grade.SUPPOSITION,
}
# The format's version and the ingredient asked for, then two ingredients and a potion per clue, each by
# its place in sheet order. A clue about one ingredient names it twice.
_CODE = re.compile(rf"1-[0-7](-[0-7][0-7][0-6]){{1,{MOST_CLUES}}}")


class Puzzle(Struct, frozen=True):
    """From `clues` it follows that `ingredient` is `answer`."""

    clues: tuple[Clue, ...]
    ingredient: Ingredient
    answer: Alchemical

    @classmethod
    def new(cls, difficulty: str = "easy", seed: int | None = None) -> Puzzle:
        wanted, rng = Difficulty.parse(difficulty), random.Random(seed)
        while True:
            puzzle = _draft(rng)
            fits = len(puzzle.clues) <= MOST_CLUES and puzzle._easiest() is wanted
            # The hints must not go a harder way than the grade promises.
            if fits and puzzle.explain().grade <= _HARDEST[wanted]:
                return puzzle

    @classmethod
    def from_code(cls, code: str) -> Puzzle:
        version = re.match(r"([1-9][0-9]{0,3})-", code)
        if version and version[1] != "1":
            raise Problem("newer_puzzle")
        if not _CODE.fullmatch(code):
            raise Problem("bad_puzzle")
        _, asked, *parts = code.split("-")
        clues, ingredient = tuple(map(_read_clue, parts)), INGREDIENTS[int(asked)]
        left = Worlds.of(clues).candidates(ingredient)
        if len(left) != 1:
            raise Problem("bad_puzzle")
        return cls(clues, ingredient, left[0])

    @property
    def code(self) -> str:
        """It spells the clues out, so a link outlives any change in how puzzles are made."""
        return "-".join(["1", str(self.ingredient.position), *map(_write_clue, self.clues)])

    @property
    def notes(self) -> list[str]:
        return list(map(str, self.clues))

    @property
    def difficulty(self) -> Difficulty:
        return self._easiest() or Difficulty.HARD

    def explain(self, guess: str | None = None) -> Explanation:
        """Why a guess is wrong or, given none or the right one, why the answer is what it is."""
        found = Notebook(self.clues).explain(self.ingredient, None if guess == self.answer else guess)
        assert found
        return found

    def _easiest(self) -> Difficulty | None:
        for difficulty, grade in _HARDEST.items():
            if len(reason(self.clues, grade).candidates[self.ingredient]) == 1:
                return difficulty
        return None


def _draft(rng: random.Random) -> Puzzle:
    solution, asked = Solution.numbered(rng.randrange(SOLUTION_COUNT)), rng.choice(INGREDIENTS)
    clues: list[Clue] = [Makes(*pair, (solution.mix(*pair),)) for pair in PAIRS]
    clues += [Has(each, (solution[each].aspect(rng.choice(COLORS)),)) for each in rng.sample(INGREDIENTS, 3)]
    rng.shuffle(clues)
    wrong = EVERY ^ mask_of(Is(asked, (solution[asked],)))

    def settle(some: Sequence[Clue]) -> bool:
        return not reduce(and_, map(mask_of, some), wrong)

    kept = next(clues[:count] for count in range(1, len(clues) + 1) if settle(clues[:count]))
    for clue in rng.sample(kept, len(kept)):
        if settle(others := [each for each in kept if each != clue]):
            kept = others
    return Puzzle(tuple(sorted(kept, key=_write_clue)), asked, solution[asked])


def _write_clue(clue: Clue) -> str:
    if isinstance(clue, Has):
        return f"{clue.ingredient.position}{clue.ingredient.position}{clue.aspects[0].position}"
    return f"{clue.first.position}{clue.second.position}{clue.potions[0].position}"


def _read_clue(digits: str) -> Clue:
    first, second, potion = INGREDIENTS[int(digits[0])], INGREDIENTS[int(digits[1])], POTIONS[int(digits[2])]
    if first is not second:
        return Makes.of(first, second, [potion])
    if potion not in COLORED_POTIONS:
        raise Problem("bad_puzzle")
    return Has(first, (potion,))
