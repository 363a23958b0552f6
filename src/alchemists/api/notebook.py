"""The notebook. Its own page sends notes and nothing is stored; at a table, the seat's level decides."""

from typing import Annotated

from msgspec import Meta, Struct

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.api.access import SeatedPlayer
from alchemists.api.calls import Media
from alchemists.api.requests import NewMarks
from alchemists.api.routing import Routes
from alchemists.api.services import Rate, Services
from alchemists.coach.help import Help, HelpLevel, Why, help_for, seat_notebook, why
from alchemists.deduction import Notebook
from alchemists.deduction.entries import Line, Mark, title_of
from alchemists.deduction.links import LeftOut, import_notes
from alchemists.deduction.notes import MOST_BYTES, MOST_FACTS

routes = Routes("/api", tag="notebook")

# Every pencil mark asks once, and a whole club may share an address.
_DEDUCTIONS = Rate("deductions", seconds=60, most=3000)
# A little over the limit of the notes, so that a near miss is told of that limit.
_NOTES_BYTES = MOST_BYTES + 100_000

NotesFile = Annotated[bytes, Media("text/plain")]
Seen = Annotated[
    Annotated[int, Meta(ge=0, le=MOST_FACTS)] | None,
    Meta(description="Use only the first so many facts, for a screen that lags the game."),
]


class CleanNotes(Struct):
    """The lines, cleanly spelled, apart from the pencil marks. A `title` stands among them as comments."""

    lines: list[str]
    marks: list[Mark]
    left_out: tuple[LeftOut, ...]
    title: str | None = None


@routes.add("POST", "/notebook/read", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def read_notes(services: Services, body: NotesFile) -> CleanNotes:
    """Reads a notes file in any usual encoding, or a share link of BenjaminCosman/alchemistsSolver."""
    return await services.deductions.run(_clean, body)


@routes.add("POST", "/notebook/help", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def help_with_notes(services: Services, body: NotesFile, level: HelpLevel = "advisor") -> Help:
    """What follows from a notes file, as far as the level tells."""
    return await services.deductions.run(lambda: help_for(Notebook.parse(body), level))


@routes.add("POST", "/notebook/why", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def explain_notes(
    services: Services, body: NotesFile, ingredient: Ingredient, alchemical: Alchemical | None = None
) -> Why:
    """Why the ingredient is not this alchemical or, without one, why it is the one that is left."""
    return await services.deductions.run(lambda: why(Notebook.parse(body), "auto", ingredient, alchemical))


@routes.add("POST", "/tables/{table_id}/help", rate=_DEDUCTIONS)
async def help_at_table(seat: SeatedPlayer, body: NewMarks, seen: Seen = None) -> Help:
    """What follows from the seat's facts and the marks and assumptions sent, as far as its level tells."""
    return await seat.deductions.run(
        lambda: help_for(_notebook(seat, body, seen), seat.help, seat.view.conflicts)
    )


@routes.add("POST", "/tables/{table_id}/why", rate=_DEDUCTIONS)
async def explain_at_table(
    seat: SeatedPlayer,
    body: NewMarks,
    ingredient: Ingredient,
    alchemical: Alchemical | None = None,
    seen: Seen = None,
) -> Why:
    """As `/api/notebook/why`, for a seat whose level is `auto` or `advisor`."""
    return await seat.deductions.run(
        lambda: why(_notebook(seat, body, seen), seat.help, ingredient, alchemical)
    )


def _notebook(seat: SeatedPlayer, own: NewMarks, seen: int | None) -> Notebook:
    marks = [Mark(ingredient, *cell) for ingredient, column in own.marks.items() for cell in column.items()]
    return seat_notebook(seat.view, own.notes, marks, seen)


def _clean(given: bytes) -> CleanNotes:
    imported = import_notes(given)
    lines, marks = [], []
    for line in imported.lines:
        if not isinstance(line.entry, Mark):
            lines.append(str(line))
            continue
        marks.append(line.entry)
        if line.comment:
            lines.append(str(Line(line.number, None, line.comment)))
    return CleanNotes(lines, marks, imported.left_out, title_of(imported.lines))
