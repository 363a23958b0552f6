from alchemists.tables import play
from tests.game.arranging import Table as Arranged
from tests.server.tables import Table, in_this_process, ok, refusal


def test_ones_own_moves_are_taken_back_one_at_a_time(http):
    table = Table.new(http)
    start = table.reach("declare")
    seat = start["seat"]
    once = table.play(seat, "place forage")
    twice = table.play(seat, "place student")
    assert ok(table.undo(seat))["view"] == once["view"]
    # The second click of a double click.
    assert ok(table.send("POST", "/undo", seat, {"step": twice["undo"]}))["view"] == once["view"]
    back = ok(table.undo(seat))
    assert back["view"] == start["view"]
    assert back["step"] > twice["step"]
    assert back["decision"] not in (start["decision"], once["decision"], twice["decision"])
    assert refusal(table.answer(seat, start["decision"], "place forage")) == (409, "stale_decision")
    assert [step["undone"] for step in table.get(seat, f"/steps?after={start['step']}")["steps"]][:2] == [
        True
    ] * 2


def test_nothing_is_taken_back_once_another_person_has_moved(http):
    table = Table.new(http)
    first = table.reach("declare")["seat"]
    table.play(first, "done")
    table.play(1 - first, "place forage")
    assert refusal(table.undo(first)) == (409, "nothing_to_undo")
    ok(table.undo(1 - first))
    assert refusal(table.undo(first)) == (409, "nothing_to_undo")


def test_a_draw_is_never_taken_back(http):
    table = Table.new(http)
    seat = table.reach("declare")["seat"]
    table.play(seat, "place forage", "place transmute", "done")
    table.reach("forage")
    assert table.play(seat, "draw")["undo"] is None
    assert refusal(table.undo(seat)) == (409, "nothing_to_undo")


@in_this_process
def test_undo_steps_over_automatic_answers(http):
    table = Table.hosting(http, Arranged().give(1, "toad").declare("transmute", "forage, transmute").game)
    start = table.get(1)
    table.play(1, "decline")
    assert [step["kind"] for step in table.get(1, "/steps?after=0")["steps"]] == ["move", "automatic"]
    assert ok(table.undo(1))["view"] == start["view"]


def test_a_sealed_choice_is_taken_back_without_disturbing_the_others(http):
    table = Table.new(http)
    thinking = table.get(1)["decision"]
    table.play(0)
    assert ok(table.undo(0))["view"]["to_act"] == [0, 1]
    assert table.get(1)["decision"] == thinking


def test_the_end_is_never_taken_back(http):
    table = Table.new(http)
    table.finish()
    assert [refusal(table.undo(seat)) for seat in (0, 1)] == [(409, "nothing_to_undo")] * 2


@in_this_process
def test_undo_is_not_offered_at_the_step_limit(http, monkeypatch):
    table = Table.new(http)
    monkeypatch.setattr(play, "MOST_STEPS", table.get()["step"] + 1)
    assert table.play(0)["undo"] is None
    assert refusal(table.undo(0)) == (409, "table_too_long")
