"""The strongest bot's answer to a seat's open question."""

from typing import Annotated

from msgspec import Struct

from alchemists import locales
from alchemists.api.access import PlayersVisit
from alchemists.api.routing import HEADER, Routes
from alchemists.api.services import SEARCHES
from alchemists.coach.hints import hint
from alchemists.errors import Message
from alchemists.preview.choices import NotatedMove, notated
from alchemists.refusals import Conflict, Forbidden, language_asked
from alchemists.tables.marks import note_hint
from alchemists.tables.shown import own_decision
from alchemists.tables.tokens import derive_number

routes = Routes("/api/tables/{table_id}", tag="learning")


class HintReason(Message, frozen=True, kw_only=True):
    message: str


class SeatHint(Struct):
    """`moves` answer `decision`, and `draft` has them in their parts. The reasons compare with `instead`."""

    decision: str
    moves: tuple[str, ...]
    draft: list[NotatedMove]
    instead: list[NotatedMove]
    reasons: list[HintReason]


@routes.add("POST", "/hint", rate=SEARCHES)
async def post_hint(visit: PlayersVisit, accept_language: Annotated[str, HEADER] = "") -> SeatHint:
    """What the magister would play, from this seat's view alone, and why. Nothing is played."""
    table = await visit.table()
    seat = table.seat_of(visit.token)
    if not table.setup.allows_hints:
        raise Forbidden("no_hints")
    view, decision = table.view(seat), own_decision(table, seat)
    if decision is None:
        raise Conflict("nothing_to_hint")
    # Asking again gives the same hint.
    seed = derive_number(table.setup.salt, "hint", seat, table.progress.moves_made)
    found = await visit.services.searches.run(hint, view, seed)
    await note_hint(visit.store, table.id, seat, table.step)

    language = language_asked(accept_language)
    reasons = [
        HintReason(each.code, each.params, message=locales.text(f"reason-{each.code}", each.params, language))
        for each in found.reasons
    ]
    return SeatHint(
        decision, found.moves, [*map(notated, found.moves)], [*map(notated, found.instead)], reasons
    )
