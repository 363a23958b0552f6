"""`alchemists deduce`: all that follows from a notes file."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from alchemists import locales
from alchemists.alchemy.exhibits import MOST_EXHIBITS

CONTRADICTION = 1


def deduce(
    file: Annotated[
        str, typer.Argument(help="A notes file, - for standard input, or a solver's share link.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    why: Annotated[
        str | None,
        typer.Option(
            metavar="CELL",
            help='Explain an exclusion, like "toad +--", or an answer, like "toad". '
            'For the golem: "ears big red", "chest" or "golem fern + toad".',
        ),
    ] = None,
    language: Annotated[Literal["en", "pl"], typer.Option(help="The language of the report.")] = "en",
    expansion: Annotated[
        bool, typer.Option("--expansion", help="Report on The King's Golem even if no note is about it.")
    ] = False,
    solar_order: Annotated[
        bool, typer.Option("--solar-order", help="Put the solar alchemicals first.")
    ] = False,
    exhibits: Annotated[
        int, typer.Option(min=0, max=MOST_EXHIBITS, help="The most exhibits to plan from the noted hand.")
    ] = MOST_EXHIBITS,
    reputation: Annotated[
        int | None, typer.Option(min=1, help="Your reputation, which sets what a missed exhibit costs.")
    ] = None,
) -> int:
    """Print what follows from some notes, and what to try next. Notes that clash exit with 1."""
    from alchemists.cli import _report
    from alchemists.cli._asking import Asked, read_why
    from alchemists.deduction import Notebook
    from alchemists.deduction.links import import_notes

    imported = import_notes(_given(file))
    notebook = Notebook(imported.lines)
    for omission in imported.left_out:
        print(
            locales.text(f"notes-left_out-{omission.what}", {"number": omission.number}, language),
            file=sys.stderr,
        )
    question, ingredient = (None, None) if why is None else read_why(why)
    expanded = expansion or imported.expansion or notebook.has_golem
    asked = Asked(question, ingredient, expanded, expansion, solar_order, exhibits, reputation)
    if as_json:
        _report.print_json(notebook, asked)
    else:
        _report.Report(notebook, language).print(asked)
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
