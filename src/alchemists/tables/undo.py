"""Taking back a move."""

from msgspec.structs import replace

from alchemists.refusals import Broken, Conflict
from alchemists.tables import plans, play
from alchemists.tables.events import Undone
from alchemists.tables.model import Change, Happening, Table
from alchemists.tables.store import Store
from alchemists.tables.stored import load_step


def undoable_step(table: Table, seat: int | None) -> int | None:
    return None if play.is_too_long(table) else _last_open_move(table, seat)


def _last_open_move(table: Table, seat: int | None) -> int | None:
    undoable = table.progress.undoable
    if undoable and undoable.seat == seat and not table.setup.seats[undoable.seat].standin:
        return undoable.step
    return None


async def undo(change: Change, store: Store, token: str | None, step: int | None) -> None:
    table = change.table
    seat = table.seat_of(token)
    latest = _last_open_move(table, seat)
    if step is not None and step != latest:
        # A second click finds its move already gone, and takes back no other.
        earlier = await load_step(store, table.id, step)
        if earlier and earlier.undone and earlier.seat == seat:
            return
    if latest is None or step not in (None, latest):
        raise Conflict("nothing_to_undo")
    play.check_length(table)

    before = await load_step(store, table.id, latest - 1, state=True)
    if before is None:
        raise Broken("table_damaged")
    then, game = before.state()
    questions = tuple(
        # Someone who is still thinking over a sealed choice keeps their decision.
        now if was and now and now.decision == was.decision else was and play.new_question(change)
        for was, now in zip(then.questions, table.progress.questions, strict=True)
    )
    # Whoever moved before has seen this move, so they may not reconsider theirs.
    further = then.undoable if then.undoable and then.undoable.seat == seat else None
    what = Happening("undo", seat, [(None, Undone(seat, latest - 1))])
    progress = replace(then, questions=questions, undoable=further)
    assert game
    setup = plans.after_undo(table, game.view(seat))
    change.add(what, setup=setup, progress=progress, game=game, back_to=latest - 1)
