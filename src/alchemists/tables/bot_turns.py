"""A bot's turn at a table: which seat, which seed, and what happens if it fails."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from alchemists.bots import full_name
from alchemists.errors import Problem
from alchemists.game import View
from alchemists.game.questions import (
    DeclareQuestion,
    ExhibitMixQuestion,
    ResealQuestion,
    SealQuestion,
    SellMixQuestion,
)
from alchemists.logs import log, log_failure
from alchemists.refusals import Unavailable
from alchemists.replay.origins import DailyDeal
from alchemists.tables import play, seating
from alchemists.tables.hall import Hall
from alchemists.tables.model import Table
from alchemists.tables.tokens import derive_number

_DAMAGED_SECONDS = 600
_TRIES = 2
# The rest of a declaration, a sale, an exhibit or a theory is planned already, so the bot keeps its turn.
_PLANNED = (DeclareQuestion, SellMixQuestion, ExhibitMixQuestion, SealQuestion, ResealQuestion)

# From a bot's full name, a seed and a view to a move. It may raise `NoAnswer`.
Think = Callable[[str, int, View], Awaitable[str]]


class NoAnswer(Exception):
    """The text is fit for the log: it holds no value from the view."""


class TookTooLong(NoAnswer):
    pass


async def take_due_turn(hall: Hall, think: Think) -> bool:
    """Plays one turn, at the table that has waited longest. False if none is due yet."""
    due = await hall.store.due_for_bots(time.time(), 1)
    if due:
        await take_turn(hall, due[0], think)
    return bool(due)


async def take_turn(hall: Hall, table_id: str, think: Think) -> Table | None:
    """A table that cannot be played gives None, and is put off, so that it holds up no other."""
    try:
        return await _turn(hall, table_id, think)
    except Unavailable:
        raise
    except Exception as error:
        log_failure(f"Bots cannot move at table {table_id[:4]}…", error)
        later = time.time() + _DAMAGED_SECONDS
        await hall.store.lease([table_id], later, later)
        return None


async def _turn(hall: Hall, table_id: str, think: Think) -> Table:
    table = await hall.get(table_id)
    if seating.overdue(table, time.time()):
        table = await hall.change(table_id, seating.replace_overdue)
    if not table.bots_to_act:
        return table
    seat = table.bots_to_act[0]
    seed = _seed(table, seat)
    while True:
        move = await _legal_move(table, seat, think, seed)
        answer = partial(play.bot_answers, seat=seat, decision=table.decision(seat), move=move)
        table = await hall.change(table_id, answer)
        question = table.view(seat).question if seat in table.bots_to_act else None
        if move is None or not isinstance(question, _PLANNED):
            return table


def _seed(table: Table, seat: int) -> int:
    """The same again after an undo, so that taking a move back does not reroll the bot.

    At a day's deal it is also the same for everyone, however many moves they have made.
    """
    if isinstance(origin := table.setup.origin, DailyDeal):
        return derive_number(origin.date, "bot", seat)
    return derive_number(table.setup.salt, "bot", seat, table.progress.moves_made)


async def _legal_move(table: Table, seat: int, think: Think, seed: int) -> str | None:
    sitter = table.setup.seats[seat]
    assert sitter.played_by is not None
    bot, view = full_name(sitter.played_by, sitter.style), table.view(seat)
    for attempt in range(_TRIES):
        try:
            return play.legal_notation(view, await think(bot, seed + attempt, view))
        except Unavailable:
            raise
        except Problem:
            log.warning("The bot %s chose an illegal move.", bot)
        except NoAnswer as failure:
            log.warning("The bot %s failed: %s", bot, failure)
            if isinstance(failure, TookTooLong):
                break
    return None
