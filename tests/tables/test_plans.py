"""Plans where several processes share a store. Each `Hall` is one."""

import pytest

from alchemists.game.components import Space
from alchemists.tables import play
from alchemists.tables.hall import Hall
from tests.game.arranging import Table as Arranged
from tests.tables.making import PERSON, new_table, play_first_move, token_of

pytestmark = pytest.mark.anyio


@pytest.fixture
async def table(store, monkeypatch):
    game = Arranged().give(0, "toad").declare("forage, transmute", "forage").game
    monkeypatch.setattr(play, "_dealt", lambda _: game)
    return await Hall(store).create(new_table(PERSON, PERSON), None)


async def plan(hall, table, *moves):
    given = [(Space.FORAGE, moves)]
    return await hall.change(
        table.id, lambda change: play.person_plans(change, token_of(table, 1), given, None)
    )


@pytest.mark.parametrize(("before", "after", "to_act"), [((), ("draw",), [0]), (("draw",), (), [1])])
async def test_a_process_that_missed_a_change_of_plan_plays_the_new_one(store, table, before, after, to_act):
    one, other = Hall(store), Hall(store)
    await plan(one, table, *before)
    await plan(other, table, *after)
    moved = await play_first_move(one, table, 0)
    assert (moved.game.to_act, len(moved.view(1).hand.ingredients)) == (to_act, len(after))
    assert (await Hall(store).get(table.id)).setup.plans[1].entries == ()


async def test_saving_a_plan_wakes_nobody_and_moves_no_clock(store, table):
    hall, commits = Hall(store), []
    hall.on_commit = commits.append
    with hall.watching(await hall.get(table.id)) as watch:
        await plan(hall, table, "draw")
        assert (watch.changed.is_set(), commits) == (False, [])
    restarted = await Hall(store).get(table.id)
    assert (restarted.step, restarted.moved_at) == (table.step, table.moved_at)
    assert [way for way, _ in restarted.setup.plans[1].entries[0].ways] == [("draw",)]
