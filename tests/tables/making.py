"""Tables made and played without the API."""

from alchemists.game.components import Handicap, Variant
from alchemists.game.options import read_grants
from alchemists.tables import play, seating
from alchemists.tables.model import Seat
from alchemists.tables.options import TableOptions

_USUAL = Handicap(*[Variant.APPRENTICE] * 3)
PERSON = Seat("auto", _USUAL, name="Ada")
BOT = Seat("auto", _USUAL, bot="random")


def new_table(*seats, patience=None, **more):
    options = TableOptions(Variant.APPRENTICE, 0, read_grants(None), patience, False, **more)
    return seating.new_table(options, seats, "key", "")


def token_of(table, seat):
    return seating.first_token(table.setup.salt, "key", seat)


async def play_first_move(hall, table, seat):
    answer = token_of(table, seat), table.decision(seat), [str(table.view(seat).moves[0])]
    return await hall.change(table.id, lambda change: play.person_answers(change, hall.store, *answer))
