import time

import pytest

from alchemists.tables import seating
from alchemists.tables.bot_turns import take_due_turn, take_turn
from alchemists.tables.events import HandedOver
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.stored import load_steps
from alchemists.tables.thinking import Mind
from alchemists.tables.wire import encode
from tests.tables.making import PERSON, new_table, play_first_move, token_of

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_deal")]

START, HOUR = 1_800_000_000, 3600


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(seconds):
        monkeypatch.setattr(time, "time", lambda: START + seconds)

    set_clock(0)
    return set_clock


async def waiting_for_second_seat(store, **options):
    hall = Hall(store)
    table = await hall.create(new_table(PERSON, PERSON, patience=HOUR, **options), None)
    return await play_first_move(hall, table, 0)


async def test_a_bot_answers_from_the_deadline_until_the_person_is_back(store, set_clock):
    table = await waiting_for_second_seat(store, standin="random")
    assert [table.deadline(seat) for seat in (0, 1)] == [None, START + HOUR]
    restarted = Hall(store)
    set_clock(HOUR - 1)
    assert not await take_due_turn(restarted, Mind().think)
    set_clock(HOUR)
    while await take_due_turn(restarted, Mind().think):
        pass
    notice, *moves = await load_steps(store, table.id, table.step, table.step + 9)
    assert bytes(notice.happening().events[0][1]) == encode(HandedOver(1, "random", "clock"))
    assert moves[0].seat == 1

    table = await restarted.get(table.id)
    assert [table.deadline(seat) for seat in (0, 1)] == [START + 2 * HOUR, None]
    table = await restarted.change(table.id, lambda change: seating.come_back(change, token_of(table, 1), 1))
    while table.decision(0):
        table = await play_first_move(restarted, table, 0)
    assert not await take_due_turn(restarted, Mind().think)
    assert table.standins_due == {1: START + 2 * HOUR}


async def test_without_a_standin_the_deadline_passes_and_no_bot_comes(set_clock):
    hall = Hall(MemoryStore())
    table = await waiting_for_second_seat(hall.store)
    set_clock(9 * HOUR)
    assert not await take_due_turn(hall, Mind().think)
    assert (await take_turn(hall, table.id, Mind().think)).step == table.step
    assert table.deadline(1) == START + HOUR


async def test_a_move_at_the_last_moment_keeps_the_seat(set_clock):
    hall = Hall(MemoryStore())
    table = await waiting_for_second_seat(hall.store, standin="random")
    other_process = Hall(hall.store)
    await other_process.get(table.id)
    set_clock(HOUR)
    moved = await play_first_move(hall, table, 1)
    assert (await other_process.change(table.id, seating.replace_overdue)).step == moved.step
