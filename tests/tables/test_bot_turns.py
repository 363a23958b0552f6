import time

import pytest
from msgspec.structs import replace

from alchemists.tables import seating, undo
from alchemists.tables.bot_turns import NoAnswer, TookTooLong, take_due_turn, take_turn
from alchemists.tables.events import BotFailed
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.stored import PAUSE_SECONDS
from alchemists.tables.thinking import Mind
from tests.tables.making import BOT, PERSON, new_table, play_first_move, token_of

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_deal")]


@pytest.fixture
def hall():
    return Hall(MemoryStore())


def scripted(*answers):
    """Gives or raises each answer, and then plays its first legal move. It notes its seeds."""
    answers = list(answers)

    async def think(bot, seed, view):
        think.seeds.append(seed)
        answer = answers.pop(0) if answers else str(view.moves[0])
        if isinstance(answer, Exception):
            raise answer
        return answer

    think.seeds = []
    return think


@pytest.mark.parametrize(
    ("answers", "tries", "fails"),
    [
        ([], 1, False),
        (["pay 8"], 2, False),
        ([NoAnswer("crashed")], 2, False),
        (["nonsense", NoAnswer("crashed")], 2, True),
        ([TookTooLong("hung")], 1, True),
    ],
)
async def test_a_bot_gets_a_second_try_unless_it_hung_and_then_a_simple_move(hall, answers, tries, fails):
    table, think = await hall.create(new_table(PERSON, BOT), None), scripted(*answers)
    table = await take_turn(hall, table.id, think)
    assert table.game.to_act == [0]
    assert len(set(think.seeds)) == len(think.seeds) == tries
    assert ((None, BotFailed(1)) in table.latest.events) == fails


async def reach_order(hall):
    table = await hall.create(new_table(PERSON, BOT), None)
    while (question := table.view(0).question) is None or question.kind != "order":
        if not await take_due_turn(hall, Mind().think):
            await play_first_move(hall, table, 0)
        table = await hall.get(table.id)
    return table


async def test_a_declaration_is_one_turn_with_one_seed(hall):
    table, think = await play_first_move(hall, await reach_order(hall), 0), scripted()
    while table.view(None).question.kind != "declare" or not table.bots_to_act:
        seat = table.game.to_act[0]
        table = await (take_turn(hall, table.id, scripted()) if seat else play_first_move(hall, table, seat))
    table = await take_turn(hall, table.id, think)
    assert table.view(None).players[1].declared
    assert len(think.seeds) > len(set(think.seeds)) == 1


async def test_taking_a_move_back_does_not_reroll_the_bot(hall):
    table, think = await reach_order(hall), scripted(*[TookTooLong("hung")] * 2)
    token, store = token_of(table, 0), hall.store

    async def take_back_meanwhile(bot, seed, view):
        await hall.change(table.id, lambda change: undo.undo(change, store, token, None))
        return await think(bot, seed, view)

    for _ in range(2):
        await play_first_move(hall, await hall.get(table.id), 0)
        assert (await take_turn(hall, table.id, take_back_meanwhile)).game.to_act == [0]
    assert think.seeds == [think.seeds[0]] * 2


async def test_a_table_that_cannot_be_played_holds_up_no_other(hall, caplog):
    broken, sound = [await hall.create(new_table(PERSON, BOT), None) for _ in range(2)]
    think = scripted(KeyError("a hidden card"))
    assert [await take_due_turn(hall, think) for _ in range(3)] == [True, True, False]
    assert [(await hall.get(table.id)).bots_to_act for table in (broken, sound)] == [[1], []]
    assert "KeyError" in caplog.text
    assert "hidden card" not in caplog.text


async def turns_due(hall):
    turns = 0
    while await take_due_turn(hall, Mind().think):
        turns += 1
    return turns


async def test_with_no_person_playing_bots_pause_before_each_turn_until_one_is_back(store, monkeypatch):
    hall, now = Hall(store), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    table = await hall.create(new_table(PERSON, BOT, BOT, BOT), None)
    token = token_of(table, 0)
    await hall.change(table.id, lambda change: seating.hand_over(change, token, 0, "random"))
    for _ in range(2):
        now += PAUSE_SECONDS - 0.1
        assert await turns_due(hall) == 0
        now += 0.2
        assert await turns_due(hall) == 1
    await hall.change(table.id, lambda change: seating.come_back(change, token, 0))
    assert await turns_due(hall) >= 2
    assert (await hall.get(table.id)).game.to_act == [0]


async def test_bots_do_not_pause_while_another_person_plays(hall):
    table = await hall.create(new_table(PERSON, PERSON, BOT), None)
    await hall.change(table.id, lambda change: seating.hand_over(change, token_of(table, 0), 0, "random"))
    assert await turns_due(hall) == 2


async def test_a_table_made_only_of_bots_does_not_pause(hall):
    table = await hall.create(new_table(BOT, BOT), None)
    await turns_due(hall)
    assert (await hall.get(table.id)).is_over


async def test_a_bot_thinks_in_its_style(hall):
    asked = []

    async def think(bot, seed, view):
        asked.append(bot)
        return str(view.moves[0])

    table = await hall.create(new_table(PERSON, replace(BOT, bot="adept", style="bold")), None)
    await take_turn(hall, table.id, think)
    assert asked == ["adept-bold"]
