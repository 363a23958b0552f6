"""`alchemists deduce`: all that follows from a notes file."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from alchemists import locales

CONTRADICTION = 1


def deduce(
    file: Annotated[
        str, typer.Argument(help="A notes file, - for standard input, or a solver's share link.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    why: Annotated[
        str | None,
        typer.Option(
            metavar="CELL", help='Explain an exclusion, like "toad +--", or an answer, like "toad".'
        ),
    ] = None,
    language: Annotated[Literal["en", "pl"], typer.Option(help="The language of the report.")] = "en",
) -> int:
    """Print what follows from some notes, and what to try next. Notes that clash exit with 1."""
    from alchemists.cli import _report
    from alchemists.deduction import Notebook
    from alchemists.deduction.links import import_notes
    from alchemists.deduction.notes import read_cell

    imported = import_notes(_given(file))
    notebook = Notebook(imported.lines)
    for omission in imported.left_out:
        print(
            locales.text(f"notes-left_out-{omission.what}", {"number": omission.number}, language),
            file=sys.stderr,
        )
    cell = None if why is None else read_cell(why)
    if as_json:
        _report.print_json(notebook, cell)
    else:
        _report.Report(notebook, language).print(cell)
    return 0 if notebook.worlds else CONTRADICTION


def register(app: typer.Typer) -> None:
    app.command()(deduce)


def _given(file: str) -> str | bytes:
    from alchemists.deduction.links import query_of
    from alchemists.deduction.notes import MOST_BYTES

    if query_of(file):
        return file
    # One byte past the limit is enough to refuse it.
    if file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(file).open("rb") as stream:
        return stream.read(MOST_BYTES + 1)
