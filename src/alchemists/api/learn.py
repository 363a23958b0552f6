"""The lesson, puzzles, and warnings before a move."""

from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Struct
from pydantic import Field

from alchemists.alchemy import ALCHEMICALS, Alchemical, Fact, Ingredient
from alchemists.api.access import TheSeat
from alchemists.coach.lesson import Lesson, lesson
from alchemists.coach.warnings import blunders
from alchemists.deduction import Step
from alchemists.deduction.puzzles import Difficulty, Puzzle
from alchemists.errors import Message
from alchemists.server.site import TheSite
from alchemists.server.wire import Body, reply, returns

router = APIRouter(prefix="/api", tags=["learning"])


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
    moves: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=32)]


class Warnings(Struct, frozen=True):
    warnings: list[Message]


@router.get("/lesson", responses=returns(Lesson))
async def get_lesson() -> Response:
    """The first lesson's tasks, with their answers and why the other answers are wrong."""
    return reply(lesson())


@router.get("/puzzles", responses=returns(PuzzleSheet))
async def new_puzzle(
    site: TheSite, difficulty: Difficulty = Difficulty.EASY, seed: int | None = None
) -> Response:
    """A new puzzle. Its `code` opens it again, in later releases too."""
    return reply(await site.deductions.run(lambda: _sheet(Puzzle.new(difficulty, seed))))


@router.get("/puzzles/{code}", responses=returns(PuzzleSheet))
async def get_puzzle(code: str, site: TheSite) -> Response:
    """The puzzle that a code spells out."""
    return reply(await site.deductions.run(lambda: _sheet(Puzzle.from_code(code))))


@router.post("/tables/{table_id}/warnings", responses=returns(Warnings))
async def get_warnings(intention: Intention, seat: TheSeat, site: TheSite) -> Response:
    """Plain blunders in moves that the seat means to play. Nothing is played.

    Those that take a deduction are told only at the help levels `auto` and `advisor`.
    """
    deduce = seat.help in ("auto", "advisor")
    found = await site.deductions.run(lambda: blunders(seat.view, intention.moves, deduce=deduce))
    return reply(Warnings(found))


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
