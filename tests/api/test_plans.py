"""Plans over the routes. Under DEMO, fern and bird claw make red-, and mushroom and toad red+."""

import pytest

from tests.game.arranging import Table as Arranged
from tests.server.tables import Table, in_this_process, ok, refusal


def put(table, seat, *entries, **more):
    """Each entry is like "forage: take toad, draw"."""
    parts = [entry.split(":") for entry in entries]
    plan = [
        {"space": space, "moves": [move.strip() for move in moves.split(",") if move]}
        for space, moves in parts
    ]
    return table.send("PUT", "/plan", seat, {"plan": plan, **more})


def planned(table, seat):
    return [f"{each['space']}: {', '.join(each['moves'])}" for each in table.get(seat, "/plan")["plan"]]


def asked(table):
    view = table.get()["view"]
    return (*view["to_act"], view["question"]["kind"])


def hand(table, seat):
    return table.get(seat)["view"]["hand"]["ingredients"]


def doubts(table, seat):
    return [action["doubt"] for action in table.get(seat, "/plan/actions")["actions"]]


def marked(table, seat):
    return [event["question"] for event in table.events(seat) if event["type"] == "you_planned"]


def foraging(http, *declared, **options):
    arranged = Arranged(**options).give(0, "fern bird_claw").give(1, "mushroom toad")
    return Table.hosting(http, arranged.declare(*declared).game), [*map(str, arranged.state.ingredient_row)]


def test_a_plan_is_played_in_its_turn_and_only_its_owner_is_told(http):
    table = Table.new(http)
    later = table.reach("declare")["seat"]
    table.play(later, "place forage", "done")
    before = [table.get(who) for who in (1 - later, None, "host")]
    assert ok(put(table, later, "forage: draw"))["plan"] == [{"space": "forage", "moves": ["draw"]}]
    assert [table.get(who) for who in (1 - later, None, "host")] == before
    assert (table.get(later)["planned"], planned(table, 1 - later)) == (1, [])
    assert [table.send("GET", "/plan", who).status_code for who in (None, "host")] == [401, 403]

    held = len(hand(table, later))
    table.play(1 - later, "place transmute", "done")
    assert (asked(table), len(hand(table, later))) == ((1 - later, "transmute"), held + 1)
    assert [marked(table, who) for who in (later, 1 - later, None)] == [["forage"], [], []]
    assert (table.get(later)["planned"], planned(table, later)) == (0, [])


@in_this_process
def test_to_a_rival_a_planned_move_is_like_one_made_by_hand(http):
    heard = []
    for planning in (True, False):
        table, _ = foraging(http, "forage, drink", "student")
        if planning:
            ok(put(table, 1, "student: mix toad mushroom"))
        table.play(0, "draw")
        if not planning:
            table.play(1, "mix mushroom toad")
        heard.append((table.get(0, "/steps?views=true"), table.get(0)["undo"], table.get(0, "/plan")))
    assert heard[0] == heard[1]


@in_this_process
def test_the_first_legal_move_is_played_and_if_none_is_the_player_is_asked(http):
    for fallback in (True, False):
        table, row = foraging(http, "forage, drink", "forage")
        only, other = [card for card in row if row.count(card) == 1][:2]
        ok(put(table, 1, f"forage: take {only}" + fallback * f", take {other}, draw"))
        table.play(0, f"take {only}")
        if fallback:
            assert sorted(hand(table, 1)) == sorted(["mushroom", "toad", other])
            assert refusal(table.undo(0)) == (409, "nothing_to_undo")
        else:
            assert (asked(table), doubts(table, 1)) == ((1, "forage"), ["impossible"])
            # The plan waits, in case the rival thinks better of it.
            ok(table.undo(0))
            table.play(0, "draw")
            assert (asked(table), only in hand(table, 1)) == ((0, "drink"), True)


@in_this_process
def test_the_player_is_asked_once_the_student_has_fallen_ill(http):
    table, _ = foraging(http, "student", "student")
    ok(put(table, 1, "student: mix mushroom toad, decline"))
    table.play(0, "mix fern bird_claw")
    assert (asked(table), doubts(table, 1)) == ((1, "student"), ["worse"])
    # Saving it again agrees to no new price, but planning it afresh does.
    ok(put(table, 1, "student: mix mushroom toad"))
    assert asked(table) == (1, "student")
    ok(put(table, 1))
    ok(put(table, 1, "student: mix mushroom toad"))
    assert (marked(table, 1), table.get()["view"]["players"][1]["gold"]) == (["student"], 1)


@in_this_process
def test_an_entry_is_played_once_whatever_is_undone_or_sent_again(http):
    table, row = foraging(http, "forage, forage, drink", "drink")
    version = table.get(0, "/plan")["version"]
    ok(put(table, 0, f"forage: take {row[0]}, draw", version=version))
    assert (asked(table), len(hand(table, 0))) == ((0, "forage"), 3)
    assert refusal(put(table, 0, f"forage: take {row[0]}, draw", version=version)) == (409, "plan_changed")
    ok(table.undo(0))
    assert (asked(table), len(hand(table, 0)), planned(table, 0)) == ((0, "forage"), 2, [])


@in_this_process
def test_an_entry_without_moves_leaves_its_action_to_the_player(http):
    table, _ = foraging(http, "forage, forage, drink", "drink")
    ok(put(table, 0, "forage:", "forage: draw"))
    assert (planned(table, 0), len(hand(table, 0))) == (["forage: ", "forage: draw"], 2)
    table.play(0, "draw")
    assert (asked(table), len(hand(table, 0))) == ((0, "drink"), 4)


def test_taking_back_a_declaration_takes_back_its_plan(http):
    table = Table.new(http)
    seat = table.reach("declare")["seat"]
    assert refusal(put(table, seat, "forage: draw")) == (422, "plan_no_action")
    table.play(seat, "place forage", "done")
    ok(put(table, seat, "forage: draw"))
    ok(table.undo(seat))
    table.play(seat, "place forage", "done")
    assert planned(table, seat) == []


@in_this_process
def test_a_plan_goes_before_the_bot_that_stands_in(http):
    table, _ = foraging(http, "forage, drink", "student")
    ok(put(table, 1, "student: mix mushroom toad"))
    ok(table.send("PUT", "/seats/1/bot", 1, {"bot": "random"}))
    assert refusal(put(table, 1)) == (409, "bot_has_seat")
    assert table.play(0, "draw")["view"]["question"]["kind"] == "drink"
    assert marked(table, 1) == ["student"]


@in_this_process
def test_a_planned_bid_stays_sealed_and_the_offer_is_asked(http):
    table, _ = foraging(http, "forage, sell", "sell")
    ok(put(table, 1, "sell: bid 1"))
    view = table.play(0, "draw")["view"]
    assert (asked(table), view["players"][1]["discount"]) == ((0, "bid"), None)
    table.play(0, "bid 0")
    assert (asked(table), table.get()["view"]["players"][1]["discount"]) == ((1, "offer"), 1)


@in_this_process
@pytest.mark.parametrize(("bid", "sold"), [("bid 0", 0), ("bid 1", 1)])
def test_a_planned_sale_falls_back_on_a_potion_that_is_not_blocked(http, bid, sold):
    table, _ = foraging(http, "sell", "sell", players=4)
    wanted = table.get()["view"]["adventurer"]
    entry = "sell: bid 1, " + ", ".join(f"offer {each} exact, mix mushroom toad" for each in wanted)
    table.play(0, bid)
    ok(put(table, 1, entry))
    if sold:
        assert planned(table, 1) == [entry.replace("bid 1, ", "")]
        table.play(0, f"offer {wanted[0]} exact", "mix fern bird_claw")
    offers = [each["potion"] for each in table.events() if each["type"] == "offered" and each["seat"] == 1]
    assert (offers, marked(table, 1)) == ([wanted[sold]], ["bid", "offer"])


@in_this_process
@pytest.mark.parametrize(("shown", "then"), [("red-", ["exhibit"]), ("red+", [])])
def test_an_exhibit_is_played_whole_unless_its_prize_has_gone(http, shown, then):
    cards = {"red-": "fern bird_claw", "red+": "mushroom toad"}[shown]
    arranged = Arranged(round=6).give(0, cards).give(1, "mushroom toad").declare("exhibit", "exhibit")
    table = Table.hosting(http, arranged.game)
    for half in ("exhibit red+", "mix mushroom toad"):
        assert refusal(put(table, 1, f"exhibit: {half}")) == (422, "plan_lacks_mix")
    ok(put(table, 1, "exhibit: exhibit red+, mix fern toad, mix mushroom toad"))
    view = table.play(0, f"exhibit {shown}", f"mix {cards}")["view"]
    assert (marked(table, 1), view["players"][1]["exhibited"]) == (then, ["red+"] * len(then))


@in_this_process
def test_a_bad_plan_is_refused_and_the_old_one_stays(http):
    table, _ = foraging(http, "forage", "forage, buy, publish")
    ok(put(table, 1, "forage: draw"))
    for entries, code in [
        (["forage: draw", "forage: draw"], "plan_no_action"),
        (["publish: decline"], "plan_not_for_space"),
        (["forage: bid 1"], "plan_wrong_move"),
        (["forage: fly"], "unknown_move"),
        (["buy: buy broom"], "unknown_artifact"),
        (["attic: draw"], "bad_field"),
    ]:
        assert refusal(put(table, 1, *entries)) == (422, code)
    assert planned(table, 1) == ["forage: draw"]
    assert refusal(table.send("GET", "/plan/preview?space=drink", 1)) == (409, "plan_no_action")
