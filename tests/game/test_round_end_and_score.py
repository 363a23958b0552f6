import pytest

from tests.game.arranging import Table

TRUE = [("mushroom", "++-"), ("flower", "---"), ("scorpion", "-++"), ("fern", "--+")]


def awards(table, cause):
    told = table.told("reputation_changed")
    return {event["seat"]: event["amount"] for event in told if event["reasons"][0]["cause"] == cause}


@pytest.mark.parametrize(
    ("variant", "round", "terms"),
    [
        ("apprentice", 3, [-1, 1, 1, 1, 1]),
        ("apprentice", 5, [-2, -1, 1, 1, 1]),
        ("master", 3, [-2, -1, 1, 1, 1]),
        ("master", 5, [-3, -2, -1, 1, 1]),
    ],
)
def test_conferences(variant, round, terms):
    for seals, change in enumerate(terms):
        table = Table(variant=variant, round=round)
        for theory, kind in zip(TRUE[:seals], ["red", "red", "blue", "blue"], strict=False):
            table.theory(*theory, f"0 {kind}")
        assert awards(table.declare(), "conference")[0] == change


def test_conference_terms_are_per_player_and_zones_apply():
    table = Table(3, round=3, handicaps=[None, {"conference": "master"}, {"conference": "master"}])
    table.give(2, reputation=6).declare()
    assert [table[seat].reputation for seat in range(3)] == [9, 8, 5]


def test_the_conference_and_the_top_alchemist_award_are_separate_changes():
    table = Table(variant="master", round=3).theory(*TRUE[0], "0 red").give(0, reputation=14).declare()
    assert table[0].reputation == 14 - 2 + 1


@pytest.mark.parametrize(("round", "levels"), [(2, [3, 3, 3]), (3, [0, 3, 3]), (5, [0, 0, 3])])
def test_unsold_artifacts_leave_after_a_conference(round, levels):
    assert list(map(len, Table(round=round).declare().view()["artifacts"])) == levels


def test_every_leader_is_top_alchemist_but_not_with_no_seals():
    assert awards(Table(3).theory(*TRUE[0], "0 red", "2 red").declare(), "top_alchemist") == {0: 1, 2: 1}
    assert awards(Table().declare(), "top_alchemist") == {}


def test_seals_in_conflict_count_for_neither():
    table = Table(round=3).theory(*TRUE[0], "0 red").theory(*TRUE[1], "0 red").conflict("mushroom", "flower")
    assert (awards(table.declare(), "conference")[0], awards(table, "top_alchemist")) == (-1, {})


def test_the_next_adventurer_arrives():
    table = Table(round=5)
    coming = table.view()["next_adventurer"]
    view = table.declare().view()
    assert (view["adventurer"], view["next_adventurer"], len(view["ingredient_row"])) == (coming, None, 5)


@pytest.mark.parametrize(
    ("claimed", "points"),
    [("+-+", [5, 3, 0, 0]), ("--+", [-4, -4, 0, -4]), ("-++", [-4, -4, -4, -4])],
)
def test_seals_score(claimed, points):
    scored = [
        Table(round=6).theory("toad", claimed, f"0 {kind}").declare().score(0)["seals"]
        for kind in ("gold", "silver", "red", "green")
    ]
    assert scored == points


def test_the_final_score_is_a_breakdown_that_changes_nothing():
    table = Table(round=6).give(0, "silver_chalice sage toad", gold=5, reputation=25, grants=(1, 5), cubes=0)
    table.theory(*TRUE[0], "0 gold").theory(*TRUE[1], "1 gold").conflict("mushroom", "flower").declare()
    score = table.score(0)
    parts = [score[part] for part in ("reputation", "artifacts", "grants", "gold", "seals", "gold_left")]
    assert (parts, table.game.scores[0], table.game.winners) == ([25, 6, 3, 2, 5, 1], 41, [0])
    view = table.view(1)
    assert (view["round"], view["to_act"], view["players"][0]["gold"], view["solution"]["toad"]) == (
        6,
        [],
        5,
        "+-+",
    )
    assert view["theories"][0]["seals"] == [{"seat": 0, "kind": "gold"}]
    assert table.refusal(0, "done") == "game_over"


def test_a_total_may_be_negative():
    table = Table(round=6).give(0, reputation=1, cubes=0).theory("toad", "---", "0 gold").declare()
    assert table.game.scores[0] == 1 + 1 - 4


@pytest.mark.parametrize(("gold", "winners"), [(0, [0]), (1, [0, 1]), (2, [1])])
def test_ties_go_to_the_gold_left_over(gold, winners):
    table = Table(round=6).give(0, gold=1).give(1, gold=gold)
    assert table.game.scores is table.game.winners is None
    assert table.declare().game.winners == winners
