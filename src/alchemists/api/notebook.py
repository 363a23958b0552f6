"""The notebook. Its own page sends notes and nothing is stored; at a table, the seat's level decides."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.api.access import SeatedPlayer, TheSeat
from alchemists.api.requests import NewMarks
from alchemists.coach.help import Help, HelpLevel, Why, help_for, seat_notebook, why
from alchemists.deduction import Notebook
from alchemists.deduction.entries import Line, Mark
from alchemists.deduction.links import LeftOut, import_notes
from alchemists.deduction.notes import MOST_BYTES, MOST_FACTS
from alchemists.server.site import TheSite, per_address
from alchemists.server.wire import reply, returns

router = APIRouter(prefix="/api", tags=["notebook"])

# Every pencil mark asks once, and a whole club may share an address.
_DEDUCTIONS_A_MINUTE = per_address(3000, seconds=60)
_takes_notes = partial(
    router.post,
    # A little over the limit of the notes, so that a near miss is told of that limit.
    max_body_size=MOST_BYTES + 100_000,
    dependencies=[_DEDUCTIONS_A_MINUTE],
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)

Seen = Annotated[
    int | None,
    Query(
        ge=0, le=MOST_FACTS, description="Use only the first so many facts, for a screen that lags the game."
    ),
]


class CleanNotes(Struct):
    """The lines, cleanly spelled, apart from the pencil marks."""

    lines: list[str]
    marks: list[Mark]
    left_out: tuple[LeftOut, ...]


@_takes_notes("/notebook/read", responses=returns(CleanNotes))
async def read_notes(request: Request, site: TheSite) -> Response:
    """Reads a notes file in any usual encoding, or a share link of BenjaminCosman/alchemistsSolver."""
    return reply(await site.deductions.run(_clean, await request.body()))


@_takes_notes("/notebook/help", responses=returns(Help))
async def help_with_notes(request: Request, site: TheSite, level: HelpLevel = "advisor") -> Response:
    """What follows from a notes file, as far as the level tells."""
    notes = await request.body()
    return reply(await site.deductions.run(lambda: help_for(Notebook.parse(notes), level)))


@_takes_notes("/notebook/why", responses=returns(Why))
async def explain_notes(
    request: Request, site: TheSite, ingredient: Ingredient, alchemical: Alchemical | None = None
) -> Response:
    """Why the ingredient is not this alchemical or, without one, why it is the one that is left."""
    notes = await request.body()
    return reply(
        await site.deductions.run(lambda: why(Notebook.parse(notes), "auto", ingredient, alchemical))
    )


@router.post("/tables/{table_id}/help", dependencies=[_DEDUCTIONS_A_MINUTE], responses=returns(Help))
async def help_at_table(body: NewMarks, seat: TheSeat, site: TheSite, seen: Seen = None) -> Response:
    """What follows from the seat's facts and the marks and assumptions sent, as far as its level tells."""
    return reply(
        await site.deductions.run(
            lambda: help_for(_notebook(seat, body, seen), seat.help, seat.view.conflicts)
        )
    )


@router.post("/tables/{table_id}/why", dependencies=[_DEDUCTIONS_A_MINUTE], responses=returns(Why))
async def explain_at_table(
    body: NewMarks,
    seat: TheSeat,
    site: TheSite,
    ingredient: Ingredient,
    alchemical: Alchemical | None = None,
    seen: Seen = None,
) -> Response:
    """As `/api/notebook/why`, for a seat whose level is `auto` or `advisor`."""
    return reply(
        await site.deductions.run(lambda: why(_notebook(seat, body, seen), seat.help, ingredient, alchemical))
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
    return CleanNotes(lines, marks, imported.left_out)
