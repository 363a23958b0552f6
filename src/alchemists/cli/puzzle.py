"""`alchemists puzzle`: a deduction puzzle, printed as a notes file."""

import json
from typing import Annotated

import typer


def puzzle(
    difficulty: Annotated[str, typer.Option(help="easy, medium or hard.")] = "easy",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same puzzle.")] = None,
    answer: Annotated[bool, typer.Option("--answer", help="Also print the answer, and why.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the answer.")] = False,
) -> None:
    """Print clues from which one ingredient's alchemical follows."""
    import secrets

    from alchemists import locales
    from alchemists.deduction.puzzles import Puzzle

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    made = Puzzle.new(difficulty, seed)
    if as_json:
        facts = {"notes": made.notes, "ingredient": made.ingredient, "answer": made.answer}
        print(json.dumps(facts | {"difficulty": difficulty, "seed": seed, "code": made.code}))
        return
    # All but the clues are comments, so that the output can go straight into `alchemists deduce`.
    asked = {"ingredient": made.ingredient, "answer": made.answer}
    print("#", locales.text("puzzle-question", asked))
    print(*made.notes, sep="\n")
    if answer:
        for line in [*made.explain().text().splitlines(), locales.text("puzzle-answer", asked)]:
            print("#", line)
    else:
        print(f"# alchemists puzzle --difficulty {difficulty} --seed {seed} --answer")


def register(app: typer.Typer) -> None:
    app.command()(puzzle)
