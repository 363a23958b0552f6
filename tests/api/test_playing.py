from concurrent.futures import ThreadPoolExecutor

import pytest

from alchemists import Game
from alchemists.game.view import view_json
from alchemists.tables.wire import encode
from tests.game.arranging import Table as Arranged
from tests.game.saved import saves
from tests.server.tables import ADA, BO, BOT, CY, Table, bearer, in_this_process, ok, refusal


def test_a_new_table_asks_everyone_for_a_favor(http):
    reply = http.post("/api/tables", json={"variant": "master", "seats": [ADA, BO]})
    assert reply.status_code == 201
    table = Table(http, **reply.json())
    ada, spectator, host = table.get(0), table.get(), table.get("host")
    assert ada["view"]["to_act"] == [0, 1]
    assert len(ada["view"]["hand"]["ingredients"]) == 2
    assert (spectator["decision"], spectator["view"]["hand"], spectator["view"]["moves"]) == (None, None, [])
    assert host == spectator | {"is_host": True}


def test_the_view_that_is_sent_is_the_engines():
    for save in saves().values():
        game = Game.from_dict(save)
        for view in map(game.view, [None, *game.to_act]):
            assert encode(view_json(view)) == encode(view.to_dict())


def test_a_person_plays_a_whole_game_against_bots(http):
    table = Table.new(http, ADA, BOT, BOT)
    end = table.finish()
    assert end["table"]["status"] == "over"
    assert len(end["view"]["solution"]) == 8
    assert "bot_failed" not in {event["type"] for event in table.events(0)}


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", ""])
def test_an_unknown_token_is_never_a_spectator(http, header):
    table = Table.new(http)
    for path in ("", "/events", "/steps", "/marks", "/replay"):
        assert refusal(http.get(table.path + path, headers={"Authorization": header})) == (
            401,
            "unknown_token",
        )


def test_only_a_seat_may_move(http):
    table, other = Table.new(http), Table.new(http)
    state = table.get(0)
    body = {"decision": state["decision"], "move": state["view"]["moves"][0]}
    assert refusal(table.send("POST", "/moves", None, body)) == (401, "seat_needed")
    assert refusal(table.send("POST", "/moves", "host", body)) == (403, "seat_needed")
    assert refusal(table.send("POST", "/moves", 1, body)) == (403, "not_your_seat")
    assert http.post(f"{table.path}/moves", json=body, headers=bearer(other.tokens[0])).status_code == 401
    assert table.get(0) == state
    ok(table.send("POST", "/moves", 0, body))
    assert refusal(table.send("POST", "/moves", 1, body)) == (403, "not_your_seat")


def test_the_token_is_checked_before_the_body(http):
    table = Table.new(http)
    for path in ("/moves", "/undo", "/seats", "/preview"):
        assert refusal(http.post(table.path + path, json=[7], headers=bearer("wrong"))) == (
            401,
            "unknown_token",
        )
    assert refusal(table.send("POST", "/moves", None, {})) == (401, "seat_needed")


def test_a_null_decision_never_moves_and_a_waiting_seat_hears_why(http):
    table = Table.new(http)
    move = table.get(0)["view"]["moves"][0]
    assert refusal(table.answer(0, None, move)) == (409, "stale_decision")
    table.play(0)
    assert refusal(table.answer(0, None, move)) == (422, "not_your_turn")


def test_an_illegal_move_says_why_and_changes_nothing(http):
    table = Table.new(http)
    state = table.get(0)
    assert refusal(table.answer(0, state["decision"], "order 3")) == (422, "not_asked")
    assert refusal(table.answer(0, state["decision"], "\x00")) == (422, "unknown_move")
    assert refusal(table.answer(0, "\x00", "draw")) == (409, "stale_decision")
    assert table.get(0) == state


def test_a_move_sent_again_however_late_is_played_once(http):
    table = Table.new(http)
    state = table.reach("order")
    table.play(0, "order 3")
    table.reach("declare")
    now = table.get(0)
    assert ok(table.answer(0, state["decision"], " ORDER  3")) == now
    assert refusal(table.answer(0, state["decision"], "order 4")) == (409, "already_answered")


def test_sealed_choices_sent_together_all_count_and_once_each(http):
    table = Table.new(http, ADA, BO, CY)
    states = [table.get(seat) for seat in range(3)] * 2
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(lambda s: table.answer(s["seat"], s["decision"], s["view"]["moves"][0]), states)
        assert [reply.status_code for reply in sent] == [200] * 6
    assert sorted(event["seat"] for event in table.events() if event["type"] == "sealed_choice") == [0, 1, 2]


def test_a_sequence_is_all_or_nothing(http):
    table = Table.new(http)
    state = table.reach("declare")
    seat, decision = state["seat"], state["decision"]
    assert table.answer(seat, decision, "place forage", "place sell", "done").status_code == 422
    assert table.get(seat) == state
    after = ok(table.answer(seat, decision, "place forage", "place student", "done"))
    assert after["view"]["players"][seat]["declared"] == ["forage", "student"]
    assert ok(table.answer(seat, decision, "place forage", "place student", "done")) == after


def test_a_sequence_cannot_probe_what_a_draw_brings(http):
    table = Table.new(http)
    seat = table.reach("declare")["seat"]
    table.play(seat, "place forage", "place transmute", "done")
    state = table.reach("forage")
    for guess in ("toad", "fern", "flower", "mushroom", "scorpion", "mandrake", "bird_claw", "raven_feather"):
        reply = table.answer(seat, state["decision"], "draw", f"transmute {guess}")
        assert refusal(reply) == (422, "sequence_reveals")
    assert table.get(seat) == state


@pytest.mark.parametrize(("cards", "kinds"), [("", ["move", "automatic"]), ("toad toad", ["move"])])
@in_this_process
def test_the_server_answers_only_what_follows_from_public_facts(http, cards, kinds):
    """Two toads cannot be mixed either, but only their holder knows that."""
    table = Table.hosting(http, Arranged().give(0, cards).give(1, "sage").declare("drink", "forage").game)
    table.play(1, "decline")
    assert [step["kind"] for step in table.get(None, "/steps?after=0")["steps"]] == kinds


def test_events_reach_only_their_audience(http):
    table = Table.new(http)
    step = table.play(0)["step"]
    kinds = {who: [event["type"] for event in table.events(who)] for who in (0, 1, None)}
    assert kinds == {0: ["sealed_choice", "you_kept"], 1: ["sealed_choice"], None: ["sealed_choice"]}
    assert table.events(0, after=step) == []
    assert all(table.get(who)["latest"] == table.get(who, "/steps")["steps"][-1] for who in kinds)


def test_missed_steps_come_with_the_view_after_each(http):
    table = Table.new(http)
    seen = [table.get(1)["view"]]
    for seat in (0, 1):
        table.play(seat)
        seen.append(table.get(1)["view"])
    assert [step["view"] for step in table.get(1, "/steps?views=true")["steps"]] == seen


def test_a_preview_plays_nothing(http):
    table = Table.new(http)
    state = table.reach("declare")
    seat = state["seat"]
    draft = ok(table.send("POST", "/preview", seat, {"moves": ["place forage"]}))
    assert draft["view"]["players"][seat]["cubes"] == state["view"]["players"][seat]["cubes"] - 1
    assert "done" in [choice["move"] for choice in draft["choices"] if not choice["blocked"]]
    assert table.get(seat) == state


def test_marks_are_kept_per_seat_and_wake_nobody(http):
    table = Table.new(http)
    marks = {"marks": {"toad": {"+-+": "sure", "---": "out"}}, "notes": "suppose żaba\x00"}
    ok(table.send("PUT", "/marks", 0, {"notes": "earlier"}))
    step = table.play(0)["step"]
    for _ in range(2):
        ok(table.send("PUT", "/marks", 0, marks))
    assert table.get(0, "/marks") == marks
    assert table.get(1, "/marks") == {"marks": {}, "notes": ""}
    assert table.get()["step"] == step
    assert table.send("PUT", "/marks", 0, {"marks": {"frog": {}}}).status_code == 422
    assert table.send("GET", "/marks").status_code == 401


def patched(table, **edit):
    return ok(table.send("PATCH", "/marks", 0, edit))


def test_an_edit_changes_only_its_cells_and_lines_and_may_be_sent_twice(http):
    table = Table.new(http)
    ok(table.send("PUT", "/marks", 0, {"marks": {"fern": {"+++": "sure"}}, "notes": "a\nb\nc"}))
    patched(table, marks={"toad": {"---": "out", "+--": "maybe"}})
    table.play(0)
    edit = {
        "marks": {"toad": {"+++": "out", "---": None}, "fern": {"+++": None}},
        "notes": [{"old": "a", "new": "A"}, {"old": "b"}, {"new": "d"}],
    }
    after = {"marks": {"toad": {"+--": "maybe", "+++": "out"}}, "notes": "A\nc\nd"}
    assert [patched(table, **edit), patched(table, **edit), table.get(0, "/marks")] == [after] * 3
    assert table.get(1, "/marks") == {"marks": {}, "notes": ""}
    assert patched(table, notes=[{"old": "a", "new": "from elsewhere"}])["notes"] == "A\nc\nd\nfrom elsewhere"


def test_a_late_copy_of_an_edit_undoes_no_later_one(http):
    table = Table.new(http)
    first = {"id": "1", "marks": {"toad": {"+++": "out"}}, "notes": [{"new": "a"}]}
    patched(table, **first)
    table.play(0)
    later = patched(table, id="2", marks={"toad": {"+++": "sure"}}, notes=[{"old": "a"}])
    assert patched(table, **first) == later == {"marks": {"toad": {"+++": "sure"}}, "notes": ""}


@pytest.mark.parametrize(
    ("line", "code"), [("b" * 2000, "notes_full"), ("two\nlines", "bad_field"), ("", "bad_field")]
)
def test_a_refused_edit_changes_nothing(http, line, code):
    table = Table.new(http)
    before = patched(table, notes=[{"new": "a" * 2000}])
    edit = {"marks": {"toad": {"+++": "out"}}, "notes": [{"new": line}]}
    assert refusal(table.send("PATCH", "/marks", 0, edit)) == (422, code)
    assert table.get(0, "/marks") == before


def test_summaries_say_where_it_is_ones_turn(http):
    mine, waiting = Table.new(http), Table.new(http)
    waiting.play(0)
    known = [{"id": table.id, "tokens": [table.tokens[0], "replaced"]} for table in (mine, waiting)]
    first, second, gone = ok(http.post("/api/summaries", json={"tables": [*known, {"id": "x"}]}))["tables"]
    assert (first["your_turn"], first["seats"], first["round"]) == (True, [0], 1)
    assert (second["your_turn"], second["to_act"]) == (False, [1])
    assert (gone["table"], gone["problem"]) == (None, "no_such_table")
