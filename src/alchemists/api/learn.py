"""The lesson, puzzles, and warnings before a move."""

from typing import Annotated

from msgspec import Meta, Struct

from alchemists.alchemy import ALCHEMICALS, Alchemical, Fact, Ingredient
from alchemists.api.access import SeatedPlayer
from alchemists.api.fields import Body
from alchemists.api.routing import Routes
from alchemists.api.services import Services
from alchemists.coach.help import deduces
from alchemists.coach.lesson import Lesson, lesson
from alchemists.coach.warnings import blunders
from alchemists.deduction import Step
from alchemists.deduction.puzzles import Difficulty, Puzzle
from alchemists.errors import Message
from alchemists.practice.daily import daily_puzzle, read_date

routes = Routes("/api", tag="learning")


class PuzzleSheet(Struct, frozen=True):
    """`hints` lead to the answer, and `against` has the reasoning that rules out each other alchemical."""

    code: str
    difficulty: Difficulty
    notes: list[str]
    typed_notes: tuple[Fact, ...]
    ingredient: Ingredient
    answer: Alchemical
    hints: tuple[Step, ...]
    against: dict[Alchemical, tuple[Step, ...]]


class Intention(Body):
    moves: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=32)]


class Warnings(Struct, frozen=True):
    warnings: list[Message]


@routes.add("GET", "/lesson")
async def get_lesson(services: Services) -> Lesson:
    """The first lesson's tasks, with their answers and why the other answers are wrong."""
    return lesson()


@routes.add("GET", "/puzzles")
async def new_puzzle(
    services: Services, difficulty: Difficulty = Difficulty.EASY, seed: int | None = None
) -> PuzzleSheet:
    """A new puzzle. Its `code` opens it again, in later releases too."""
    return await services.deductions.run(lambda: _sheet(Puzzle.new(difficulty, seed)))


@routes.add("GET", "/puzzles/daily/{date}")
async def get_daily_puzzle(services: Services, date: str) -> PuzzleSheet:
    """The puzzle of a date, such as 2026-03-01. They grow harder from Monday to Sunday."""
    day = read_date(date)
    return await services.deductions.run(lambda: _sheet(daily_puzzle(day)))


@routes.add("GET", "/puzzles/{code}")
async def get_puzzle(services: Services, code: str) -> PuzzleSheet:
    """The puzzle that a code spells out."""
    return await services.deductions.run(lambda: _sheet(Puzzle.from_code(code)))


@routes.add("POST", "/tables/{table_id}/warnings")
async def get_warnings(seat: SeatedPlayer, body: Intention) -> Warnings:
    """Plain blunders in moves that the seat means to play. Nothing is played.

    Those that take a deduction are told only at the help levels `auto` and `advisor`.
    """
    found = await seat.deductions.run(blunders, seat.view, body.moves, deduce=deduces(seat.help))
    return Warnings(found)


def _sheet(puzzle: Puzzle) -> PuzzleSheet:
    against = {each: puzzle.explain(each).steps for each in ALCHEMICALS if each is not puzzle.answer}
    hints = puzzle.explain().steps
    return PuzzleSheet(
        puzzle.code,
        puzzle.difficulty,
        puzzle.notes,
        puzzle.clues,
        puzzle.ingredient,
        puzzle.answer,
        hints,
        against,
    )
