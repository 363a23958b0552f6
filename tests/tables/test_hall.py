"""Two halls on one store stand for two processes, or two tabs."""

import pytest

from alchemists.tables.hall import Hall
from alchemists.tables.marks import Marks, change_marks, load_marks, marking_of
from alchemists.tables.packing import unpack
from tests.tables.making import PERSON, new_table, play_first_move

pytestmark = pytest.mark.anyio


async def test_a_change_from_a_stale_cache_is_applied_anew_and_watchers_catch_up(store):
    here, there = Hall(store), Hall(store)
    table = await here.create(new_table(PERSON, PERSON, PERSON), None)
    await play_first_move(there, table, 0)
    table = await play_first_move(here, table, 1)
    assert table.game.to_act == [2]
    with here.watching(table) as watch:
        last = await play_first_move(there, table, 2)
        assert here.is_behind(table.id, last.step)
        await here.catch_up(table.id, last.step)
        assert watch.changed.is_set()
        assert watch.table.game.to_dict() == last.game.to_dict()


async def test_earlier_grids_stay_and_earlier_notes_make_way(store):
    hall = Hall(store)
    table = await hall.create(new_table(PERSON, PERSON), None)
    first, second = Marks({"toad": {"+++": "out"}}, "first"), Marks({}, "second")
    await change_marks(hall, table.id, 0, lambda _: first)
    await play_first_move(hall, table, 0)
    await change_marks(hall, table.id, 0, lambda _: second)
    assert await load_marks(store, table.id, 0) == second
    rows = await store.all_marks(table.id)
    assert [unpack(row.format, row.marks, Marks) for row in rows] == [Marks(first.marks), second]
    assert [marking_of(row).step for row in rows] == [0, 1]
