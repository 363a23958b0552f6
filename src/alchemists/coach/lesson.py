"""The first lesson's answers, and why every other answer is wrong, worked out from the code DEMO."""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    Alchemical,
    Color,
    Ingredient,
    Potion,
    Solution,
    react,
)
from alchemists.alchemy.codes import read_code
from alchemists.deduction.worlds import Pair
from alchemists.errors import Message

CODE = "DEMO"
_FIRST = (Ingredient.MUSHROOM, Ingredient.TOAD)
_SECOND = (Ingredient.BIRD_CLAW, Ingredient.SCORPION)
_THIRD = (Ingredient.TOAD, Ingredient.BIRD_CLAW)


class LessonTask(Struct, frozen=True):
    """All of `answers` must be found. A cell of the triangle is named like `mushroom toad`.

    `wrong` says why each other answer is wrong, as `lesson-wrong-CODE` in the catalog.
    """

    kind: str
    ingredients: tuple[Ingredient, ...]
    potion: Potion
    answers: tuple[str, ...]
    wrong: dict[str, Message]


class Lesson(Struct, frozen=True):
    code: str
    solution: dict[Ingredient, Alchemical]
    triangle: dict[str, Potion]
    tasks: tuple[LessonTask, ...]


@cache
def lesson() -> Lesson:
    solution = read_code(CODE).solution
    mushroom, toad = _FIRST
    first = solution.mix(*_FIRST)

    def task(
        kind: str, pair: Pair, verdicts: dict[str, Message | None], about: Ingredient | None = None
    ) -> LessonTask:
        answers = tuple(option for option, remark in verdicts.items() if not remark)
        wrong = {option: remark for option, remark in verdicts.items() if remark}
        return LessonTask(kind, (about,) if about else pair, solution.mix(*pair), answers, wrong)

    antidote = next(each for each in INGREDIENTS if solution[each] is solution[mushroom].opposite)
    tasks = [
        task("mix", _FIRST, _cards(_FIRST)),
        task("signs", _FIRST, _naming(first.opposite, COLORED_POTIONS, "other_potion")),
        task("alchemical", _FIRST, _big(solution[mushroom]), mushroom),
        task("match", _FIRST, {color: _mismatch(solution, _FIRST, color) for color in COLORS}),
        task("quiz", _SECOND, {each: _not_made(solution, _SECOND, each) for each in COLORED_POTIONS}),
        task("cell", _FIRST, _cells(_FIRST)),
        task("record", _FIRST, _naming(first, COLORED_POTIONS, "other_result")),
        task("cross", _FIRST, _crosses(first), mushroom),
        task("cross_again", _FIRST, _crosses(first), toad),
        task("neutral", (mushroom, antidote), _partners(solution[mushroom], Potion.NEUTRAL, "not_opposite")),
        task("brew", _THIRD, _cards(_THIRD)),
        task("deduce", _THIRD, _partners(solution[_THIRD[1]], solution.mix(*_THIRD), "would_make")),
    ]
    for pair in (_FIRST, _SECOND, _THIRD):
        tasks.append(task("exam_cell", pair, _cells(pair)))
        tasks.append(task("exam", pair, _naming(solution.mix(*pair), POTIONS, "misread")))
    triangle = {" ".join(pair): solution.mix(*pair) for pair in PAIRS}
    return Lesson(CODE, solution.answers(), triangle, tuple(tasks))


_Verdicts = dict[str, Message | None]


def _remark(code: str, **params: str) -> Message:
    return Message(code, {**params})


def _cards(pair: Pair) -> _Verdicts:
    return {each: None if each in pair else _remark("card", card=each) for each in INGREDIENTS}


def _cells(pair: Pair) -> _Verdicts:
    return {f"{a} {b}": None if (a, b) == pair else _remark("cell", a=a, b=b) for a, b in PAIRS}


def _naming(right: Potion, options: tuple[Potion, ...], code: str) -> _Verdicts:
    return {each: None if each is right else _remark(code, picked=each, right=right) for each in options}


def _big(alchemical: Alchemical) -> _Verdicts:
    return {
        color: None if alchemical.is_big(color) else _remark("small", aspect=alchemical.aspect(color))
        for color in COLORS
    }


def _mismatch(solution: Solution, pair: Pair, color: Color) -> Message | None:
    first, second = (solution[each] for each in pair)
    if first.sign(color) != second.sign(color):
        return _remark("signs_differ", color=color, a=first.aspect(color), b=second.aspect(color))
    if first.is_big(color) == second.is_big(color):
        size = "big" if first.is_big(color) else "small"
        return _remark("same_size", color=color, aspect=first.aspect(color), size=size)
    return None


def _not_made(solution: Solution, pair: Pair, potion: Potion) -> Message | None:
    assert potion.color
    if potion is solution.mix(*pair):
        return None
    other_sign = _remark("other_sign", color=potion.color, aspect=potion.opposite)
    return _mismatch(solution, pair, potion.color) or other_sign


def _crosses(made: Potion) -> _Verdicts:
    return {each: _remark("possible", aspect=made) if each.has(made) else None for each in ALCHEMICALS}


def _partners(known: Alchemical, made: Potion, code: str) -> _Verdicts:
    def verdict(other: Alchemical) -> Message | None:
        if other is known:
            return _remark("taken")
        potion = react(known, other)
        return None if potion is made else _remark(code, aspect=potion)

    return {each: verdict(each) for each in ALCHEMICALS}
