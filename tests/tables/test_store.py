"""The contract of `Store`, which every store keeps."""

import asyncio

import pytest
from msgspec.structs import replace

from alchemists.refusals import NotFound
from alchemists.tables.store import AnalysisRow, MarksRow, StepRow, TableRow, Write

pytestmark = pytest.mark.anyio


def row(step, decision=None, back_to=None):
    kind = "move" if back_to is None else "undo"
    return StepRow(step, kind, step % 2, decision, "place sell\ndone", back_to, 1, b"\0e", b"\xff%d" % step)


def write(table_id, *rows, bot_due=None, setup=None):
    setup = b"first" if rows[0].step == 0 else setup
    return Write(table_id, rows[0].step - 1, rows, False, 100.5 + rows[-1].step, bot_due, 1, setup)


async def test_a_table_comes_back_with_its_last_step_unless_that_is_known(store):
    assert await store.create(write("a", row(0), row(1)), None) is None
    table = TableRow(1, 101.5, 1, b"first")
    assert await store.latest("a") == await store.latest("a", known=0) == (table, row(1))
    assert await store.latest("a", known=1) == (table, None)


async def test_a_table_that_was_never_made_has_nothing(store):
    assert await store.latest("a") is None
    assert not await store.append(write("a", row(1)))
    assert await store.history("a", -1, 9, states=True) == ([], [])
    assert await store.step_answering("a", "d") is None
    assert (await store.last_marks("a", 0), await store.all_marks("a")) == (None, [])
    with pytest.raises(NotFound):
        await store.change_marks("a", 0, lambda step, last: [])


async def test_an_id_or_a_requests_key_makes_one_table(store):
    assert [await store.create(write(name, row(0)), None) for name in "aab"] == [None, "a", None]
    assert [await store.create(write(name, row(0)), "key") for name in "acd"] == ["a", None, "c"]
    assert await store.last_steps(list("abcd")) == {"a": 0, "b": 0, "c": 0}
    assert await store.last_steps([]) == {}


async def test_only_a_write_that_follows_the_last_step_is_stored(store):
    await store.create(write("a", row(0)), None)
    assert await store.append(write("a", row(1), row(2)))
    for stale in (row(1, "late"), row(2, "late"), row(4, "early")):
        assert not await store.append(write("a", stale, setup=b"lost", bot_due=0))
    assert (await store.latest("a")).table == TableRow(2, 102.5, 1, b"first")
    assert (await store.history("a", -1, 9, states=True)).rows == [row(0), row(1), row(2)]
    assert await store.append(replace(write("a", row(3), setup=b"second"), format=2))
    assert (await store.latest("a")).table == TableRow(3, 103.5, 2, b"second")


async def test_a_setup_is_revised_without_a_step_and_whoever_missed_that_loses(store):
    revised = TableRow(0, 100.5, 2, b"planned", revision=1)
    assert not await store.revise("a", revised)
    await store.create(write("a", row(0), bot_due=5), None)
    assert [await store.revise("a", revised) for _ in range(2)] == [True, False]
    assert (await store.latest("a"), await store.due_for_bots(5, 9)) == ((revised, row(0)), ["a"])
    assert not await store.append(write("a", row(1)))
    assert await store.append(replace(write("a", row(1)), revision=1))
    assert not await store.revise("a", replace(revised, setup=b"late", revision=2))
    assert (await store.latest("a")).table == TableRow(1, 101.5, 2, b"planned", revision=1)


async def test_of_writes_that_race_one_wins_at_each_table(store):
    for name in "ab":
        await store.create(write(name, row(0)), None)
    racing = [write(name, row(1, f"{name}{number}")) for number in range(4) for name in "ab"]
    won = await asyncio.gather(*map(store.append, racing))
    winners = {each.table_id: each.rows[0] for each, wins in zip(racing, won, strict=True) if wins}
    assert sum(won) == 2
    assert winners == {name: (await store.latest(name)).step for name in "ab"}


async def test_history_has_the_steps_asked_for_and_every_later_undo(store):
    rows = [row(0), row(1, "d"), row(2, back_to=0), row(3), row(4), row(5, back_to=3), row(6, back_to=2)]
    await store.create(write("a", *rows), None)
    await store.create(write("b", row(0), row(1, "other")), None)
    assert await store.history("a", 2, 4, states=True) == (rows[3:5], [(5, 3), (6, 2)])
    assert (await store.history("a", 0, 1, states=False)).rows == [replace(rows[1], state=b"")]
    assert [await store.step_answering("a", decision) for decision in ("d", "other")] == [1, None]


async def test_a_table_waits_for_a_bot_until_it_is_leased_or_played(store):
    for name, due in (("a", 20), ("b", 10), ("c", 99), ("d", None)):
        await store.create(write(name, row(0), bot_due=due), None)
    assert [await store.due_for_bots(20, most) for most in (9, 1)] == [["b", "a"], ["b"]]
    leased = await asyncio.gather(*(store.lease(["b", "c", "d"], 20, 30) for _ in range(3)))
    assert sorted(leased) == [[], [], ["b"]]
    assert [await store.due_for_bots(now, 9) for now in (29, 30)] == [["a"], ["a", "b"]]
    await store.append(write("a", row(1)))
    await store.append(write("d", row(1), bot_due=5))
    assert await store.due_for_bots(30, 9) == ["d", "b"]


async def test_marks_are_kept_by_seat_and_step_and_edits_take_turns(store):
    def add_one(seat):
        return store.change_marks(
            "a", seat, lambda step, last: [MarksRow(seat, step, 1, (last.marks if last else b"") + b"x")]
        )

    await store.create(write("a", row(0)), None)
    await asyncio.gather(*(add_one(seat) for seat in (1, 1, 0, 1)))
    await store.append(write("a", row(1)))
    await add_one(0)
    kept = [MarksRow(0, 0, 1, b"x"), MarksRow(1, 0, 1, b"xxx"), MarksRow(0, 1, 1, b"xx")]
    with pytest.raises(ZeroDivisionError):
        await store.change_marks("a", 0, lambda step, last: 1 / 0)
    assert await store.all_marks("a") == kept
    assert [await store.last_marks("a", seat) for seat in range(3)] == [kept[2], kept[1], None]
    assert await store.last_steps(["a"]) == {"a": 1}


async def test_a_review_is_replaced_by_its_next_state(store):
    assert await store.analysis("a-0") is None
    for row in (AnalysisRow(1.5, 2, b"\0begun"), AnalysisRow(2.5, 2, b"\xffdone")):
        await store.save_analysis("a-0", row)
        assert (await store.analysis("a-0"), await store.analysis("a-1")) == (row, None)
