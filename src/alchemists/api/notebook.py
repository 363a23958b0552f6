"""The notebook. Its own page sends notes and nothing is stored; at a table, the seat's level decides."""

from typing import Annotated

from msgspec import Meta, Struct, field

from alchemists.alchemy import Alchemical, Ingredient, Potion
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS, MOST_EXHIBITS
from alchemists.alchemy.golem import Part
from alchemists.api.access import SeatedPlayer
from alchemists.api.calls import Media
from alchemists.api.fields import Body
from alchemists.api.requests import NewMarks
from alchemists.api.routing import Routes
from alchemists.api.services import Rate, Services
from alchemists.coach.expansion import ExpansionHelp, expansion_help
from alchemists.coach.help import Help, HelpLevel, Why, help_for, seat_exhibition, seat_notebook, told, why
from alchemists.deduction import Notebook
from alchemists.deduction.entries import Line, Mark, title_of
from alchemists.deduction.exhibition import Exhibition
from alchemists.deduction.links import LeftOut, import_notes
from alchemists.deduction.notes import MOST_BYTES, MOST_FACTS
from alchemists.game.components import LOWEST_REPUTATION, STARTING_REPUTATION
from alchemists.game.ledger import loss_at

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
Exhibits = Annotated[int, Meta(ge=0, le=MOST_EXHIBITS, description="How many exhibits to plan at most.")]
_Shown = Annotated[list[Potion], Meta(max_length=len(Potion))]


class ExhibitionAsked(Body):
    """The `notes` hold the hand. `own` and `rivals` are the potions that have been exhibited already."""

    notes: str
    exhibits: Exhibits = MOST_EXHIBITS
    reputation: Annotated[int, Meta(ge=LOWEST_REPUTATION, le=1000)] = STARTING_REPUTATION
    own: _Shown = field(default_factory=list)
    rivals: _Shown = field(default_factory=list)


class CleanNotes(Struct):
    """The lines, cleanly spelled, apart from the pencil marks. A `title` stands among them as comments.

    `expansion` tells that a link was made for a game with it.
    """

    lines: list[str]
    marks: list[Mark]
    left_out: tuple[LeftOut, ...]
    title: str | None = None
    expansion: bool = False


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


@routes.add("POST", "/notebook/expansion", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def help_with_expansion(
    services: Services, body: NotesFile, level: HelpLevel = "advisor"
) -> ExpansionHelp:
    """What follows for the golem, its experiments and the encyclopedia, as far as the level tells."""
    return await services.deductions.run(lambda: expansion_help(Notebook.parse(body), level))


@routes.add("POST", "/notebook/why/trigger", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def explain_trigger(services: Services, body: NotesFile, part: Part, trigger: str | None = None) -> Why:
    """Why a trigger like `big red` is not this part's or, without one, why it is the one that is left."""
    return await services.deductions.run(lambda: told(Notebook.parse(body).explain_trigger(part, trigger)))


@routes.add("POST", "/notebook/why/pair", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def explain_pair(services: Services, body: NotesFile, first: Ingredient, second: Ingredient) -> Why:
    """Why these two cannot animate the golem, or why they must."""
    return await services.deductions.run(lambda: told(Notebook.parse(body).explain_pair(first, second)))


@routes.add("POST", "/notebook/exhibition", rate=_DEDUCTIONS, most_bytes=_NOTES_BYTES)
async def plan_exhibits(services: Services, body: ExhibitionAsked) -> Exhibition:
    """The set of exhibits, from the noted hand, that can expect the most reputation."""
    miss = loss_at(body.reputation, MISSED_EXHIBIT_LOSS)
    return await services.deductions.run(
        lambda: Notebook.parse(body.notes).exhibition(
            exhibits=body.exhibits, miss=miss, own=body.own, rivals=body.rivals
        )
    )


@routes.add("POST", "/tables/{table_id}/exhibition", rate=_DEDUCTIONS)
async def plan_exhibits_at_table(
    seat: SeatedPlayer, body: NewMarks, exhibits: Exhibits = MOST_EXHIBITS, seen: Seen = None
) -> Exhibition:
    """As `/api/notebook/exhibition`, from the seat's hand and the table, if its level is `advisor`."""
    return await seat.deductions.run(
        lambda: seat_exhibition(_notebook(seat, body, seen), seat.view, seat.help, exhibits)
    )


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
    return CleanNotes(lines, marks, imported.left_out, title_of(imported.lines), imported.expansion)
