"""A table that starts in mid-game."""

import random

import pytest
from msgspec.structs import replace

from alchemists import Game
from alchemists.replay.game_file import GameFile
from alchemists.replay.origins import Retry
from alchemists.replay.review import review
from alchemists.tables import seating
from alchemists.tables.bot_turns import take_due_turn
from alchemists.tables.hall import Hall
from alchemists.tables.marks import Marks, change_marks, note_hint
from alchemists.tables.memory import MemoryStore
from alchemists.tables.replay import load_finished, record_of
from alchemists.tables.thinking import Mind
from tests.tables.making import BOT, PERSON, play_first_move

pytestmark = pytest.mark.anyio


async def test_its_file_tells_where_it_came_from_and_which_move_had_a_hint():
    game, rng = Game.new(2, "master", seed=3, promos=["publisher"]), random.Random(3)
    while game.view(None).round < 6:
        game.play(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
    hall = Hall(MemoryStore())
    table = await hall.create(
        seating.table_at(game, Retry(6), [replace(PERSON, help="pencil"), BOT], "key", ""), None
    )
    assert (table.setup.options.variant, table.setup.options.promos) == ("master", ("publisher",))
    assert table.setup.seats[0].handicap.debunk == "master"

    moved = []
    while not (table := await hall.get(table.id)).is_over:
        if not await take_due_turn(hall, Mind().think):
            if len(moved) == 1:
                await note_hint(hall.store, table.id, 0, table.step)
            await change_marks(hall, table.id, 0, lambda _: Marks(notes="toad is +++"))
            moved.append(table.step + 1)
            await play_first_move(hall, table, 0)

    record = GameFile.from_bytes(record_of(await load_finished(hall.store, table)).to_bytes())
    assert (record.origin, record.frames[0].game().to_dict()) == (Retry(6), game.to_dict())
    assert [frame.step for frame in record.frames if frame.hinted] == [moved[1]]
    moments = [finding.since for each in review(record) for finding in each.findings if finding.since]
    assert {moment.round for moment in moments} == {6}
    assert seating.rematch_of(table).table.setup.origin is None
