"""A table whose last state cannot be read is rebuilt from an earlier one and the moves since."""

from contextlib import suppress

from msgspec.structs import replace

from alchemists.game import Game, IllegalMove
from alchemists.refusals import Broken
from alchemists.tables import play
from alchemists.tables.model import Change, Happening
from alchemists.tables.store import Store
from alchemists.tables.stored import StoredStep, load_latest, load_steps, table_of, without_game


async def mended(store: Store, table_id: str) -> Change:
    latest = await load_latest(store, table_id)
    change = Change(without_game(table_id, latest.table))
    table = change.table
    with suppress(Broken):
        # Another request may have been quicker, and the decisions that it gave out must stay.
        table_of(table_id, latest)
        return change
    game, progress = None, table.progress
    if not any(seat.is_open for seat in table.setup.seats):
        game = _rebuilt(await load_steps(store, table_id, -1, table.step, states=True), table.step)
        progress = replace(progress, questions=play.questions_of(change, game))
    change.add(Happening(), progress=progress, game=game)
    return change


def _rebuilt(steps: list[StoredStep], last: int) -> Game:
    if len(steps) != last + 1:
        raise Broken("table_damaged")
    played = [step for step in steps if step.moves and not step.undone]
    set_up = [step for step in steps if step.step < min((s.step for s in steps if s.moves), default=last + 1)]
    for start in reversed(set_up + played):
        if game := start.game():
            try:
                for step in played:
                    for move in step.moves if step.step > start.step else ():
                        game.play(step.seat or 0, move)
            except IllegalMove:
                break
            return game
    raise Broken("table_damaged")
