import pytest

from tests.game.arranging import Table


def theories(table):
    return {theory["ingredient"]: theory["alchemical"] for theory in table.view()["theories"]}


def test_publishing_changes_nothing_until_the_seal():
    table = Table().declare("publish").play(0, "publish toad ---")
    assert (theories(table), table[0].gold, table.asked) == ({}, 2, (0, "seal"))
    table.play(0, "seal gold")
    assert (theories(table), table.changes(0, "gold"), table.changes(0)) == ({"toad": "---"}, [-1], [1])
    assert [table.view(seat)["theories"][0]["seals"][0]["kind"] for seat in (0, 1, None)] == [
        "gold",
        None,
        None,
    ]


def test_what_cannot_be_published_or_endorsed():
    table = Table(4).theory("toad", "+-+", "0 gold").theory("fern", "--+", "1 red", "2 red", "3 red")
    table.theory("flower", "---", "1 gold").theory("mandrake", "+--", "1 gold", "2 gold").conflict(
        "toad", "flower"
    )
    table.declare("publish")
    assert table.refusal(0, "publish toad +++") == "has_theory"
    assert table.refusal(0, "publish mushroom +-+") == "alchemical_taken"
    assert table.refusal(0, "endorse toad") == "already_sealed"
    assert table.refusal(0, "endorse fern") == "theory_full"
    assert table.refusal(0, "endorse flower") == "theory_in_conflict"
    assert table.refusal(0, "endorse mandrake") == "not_enough_gold"
    assert table.refusal(0, "endorse mushroom") == "no_theory"
    assert Table().give(0, seals=()).declare("publish").moves(0) == ["decline"]
    assert Table().give(0, gold=0).declare("publish").moves(0) == ["decline"]


def test_an_endorsement_pays_the_bank_and_each_author():
    table = Table(3).theory("toad", "+-+", "1 gold", "2 red").give(0, gold=3).declare("publish")
    table.play(0, "endorse toad", "seal blue")
    assert ([table[seat].gold for seat in range(3)], table.changes(0)) == ([0, 3, 3], [])


def test_a_first_grant_takes_two_seals_and_later_ones_three():
    table = Table().theory("toad", "+-+", "0 gold").give(0, gold=9).declare("publish, publish")
    table.play(0, "publish scorpion -++", "seal red")
    assert (table[0].grants, table.changes(0, "gold")) == ((1,), [-1, 2])
    assert table.play(0, "publish flower ---", "seal red")[0].grants == (1,)
    assert table.declare("publish").play(0, "publish raven_feather +++", "seal blue")[0].grants == (1, 4)


def test_the_first_grant_is_chosen_and_tiles_with_three_follow():
    tiles = [
        ["toad", "fern", "flower"],
        ["toad", "fern", "mushroom"],
        *[["mandrake", "scorpion", "bird_claw"]] * 3,
    ]
    table = Table(grants=[{"ingredients": tile, "points": 2} for tile in tiles])
    table.theory("toad", "+-+", "0 gold").theory("flower", "---", "0 gold").declare("publish")
    table.play(0, "publish fern --+", "seal red")
    assert (table.moves(0), table.changes(0)) == (["grant 1", "grant 2"], [1])
    assert table.refusal(0, "grant 3") == "grant_not_earned"
    assert table.play(0, "grant 2")[0].grants == (2, 1)
    assert not table.view()["stand_in_grants"]


def test_a_tile_goes_to_one_player_only():
    table = Table().theory("toad", "+-+", "0 gold").give(1, grants=(1,)).declare("publish")
    assert table.play(0, "publish scorpion -++", "seal red")[0].grants == ()


def test_a_failed_debunk_teaches_everyone():
    table = Table().theory("toad", "+--", "1 gold").declare("debunk")
    assert table.refusal(0, "debunk fern red") == "no_theory"
    assert table.refusal(0, "debunk fern toad red+") == "debunk_by_aspect"
    table.play(0, "debunk toad green")
    assert (table.changes(0), theories(table)) == ([-1], {"toad": "+--"})
    assert table.view(1)["facts"] == table.view(None)["facts"] == ["toad has green-"]


def test_debunking_needs_a_theory():
    assert (
        Table(variant="master").declare("debunk").refusal(0, "debunk fern toad red+") == "nothing_to_debunk"
    )


@pytest.mark.parametrize(("before", "after"), [(13, 10), (10, 7)])
def test_debunking_ones_own_star_is_one_change(before, after):
    table = Table().theory("toad", "---", "0 gold").give(0, reputation=before).declare("debunk")
    assert table.play(0, "debunk toad red")[0].reputation == after


@pytest.mark.parametrize(("before", "after"), [(18, 11), (17, 11), (7, 2), (6, 2), (3, 1)])
def test_a_loss_of_five_by_zone(before, after):
    table = Table().theory("toad", "---", "1 gold").give(1, reputation=before).declare("debunk")
    assert table.play(0, "debunk toad red")[1].reputation == after
    change = table.told("reputation_changed")[1]
    assert sum(reason["amount"] for reason in change["reasons"]) == change["amount"] == after - before


def test_only_the_right_hedge_saves():
    table = Table(4).theory("toad", "+++", "1 green", "2 red", "3 silver").declare("debunk")
    table.play(0, "debunk toad green")
    assert [table.changes(seat) for seat in range(4)] == [[2], [], [-5], [-5]]
    assert [len(table[seat].seals) for seat in range(4)] == [11, 10, 10, 10]
    assert [seal["kind"] for seal in table.view()["fallen"][0]["seals"]] == ["green", "red", "silver"]


def test_two_theories_fall_at_once():
    table = Table(variant="master").theory("mushroom", "---", "1 gold").theory("toad", "--+", "1 gold")
    table.give(1, reputation=13).declare("debunk, publish, publish").play(0, "debunk toad mushroom red+")
    assert (table.changes(0), table.changes(1), theories(table)) == ([2], [-10], {})
    assert table.view()["question"]["extra"] == "immediate_publication"
    table.play(0, "publish toad +-+", "seal gold")
    assert table.view()["question"]["extra"] is None


@pytest.mark.parametrize(("potion", "answer"), [("blue+", True), ("red-", False)])
def test_a_conflict_is_shown_once(potion, answer):
    table = Table(variant="master").truly(scorpion="+++", toad="--+")
    table.theory("scorpion", "-++", "1 gold").theory("toad", "--+", "1 gold").declare(
        "debunk, debunk, publish"
    )
    table.play(0, *[f"debunk scorpion toad {potion}"] * 2)
    assert [(e["answer"], e["verdict"]) for e in table.told("mix_answered")] == [
        (answer, "conflict"),
        (answer, "failure"),
    ]
    assert (table.changes(0), table.changes(1)) == ([2, -1], [])
    assert (table.view()["conflicts"], table.view()["question"]["extra"]) == ([["toad", "scorpion"]], None)


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("mushroom toad red+", "mushroom + toad = red+"),
        ("mushroom toad red-", "mushroom + toad != red-"),
        ("flower raven_feather neutral", "flower + raven_feather = neutral"),
    ],
)
def test_a_question_that_proves_nothing_is_legal_and_fails(question, fact):
    table = Table(variant="master").theory("toad", "+++", "1 gold").declare("debunk")
    assert table.refusal(0, "debunk toad red") == "debunk_by_mix"
    assert (table.play(0, f"debunk {question}").changes(0), table.view()["facts"]) == ([-1], [fact])


def test_a_fall_ends_conflicts_and_brings_grants_before_the_immediate_publication():
    table = Table(variant="master", handicaps=[{"debunk": "apprentice"}, None]).give(0, gold=0)
    table.theory("toad", "+-+", "0 gold", "1 gold").theory("scorpion", "-++", "0 gold", "1 gold")
    table.theory("mandrake", "---", "1 red").conflict("toad", "mandrake").conflict("mandrake", "scorpion")
    table.declare("debunk, publish").play(0, "debunk mandrake red")
    assert (table.view()["conflicts"], table[0].grants, table[1].grants) == ([], (1,), ())
    assert table.view()["question"]["extra"] == "immediate_publication"


def test_an_immediate_publication_uses_what_was_freed_and_the_earliest_action():
    table = Table().theory("toad", "---", "1 red").theory("fern", "--+", "1 red")
    table.declare("debunk, publish, publish", "publish").play(0, "debunk toad red")
    assert table.refusal(0, "publish toad ---") == "just_fell"
    assert table.refusal(0, "publish mushroom ++-") == table.refusal(0, "endorse fern") == "new_theory_needed"
    assert {"publish toad +-+", "publish flower ---", "pass"} < set(table.moves(0))
    table.play(0, "publish flower ---", "seal gold")
    assert (table.changes(0), table.changes(0, "gold")) == ([2, 1], [-1])
    assert [(each["seat"], each["nth"]) for each in table.view()["placements"]["publish"]] == [(1, 1), (0, 2)]


def test_passing_it_up_keeps_the_action_and_a_disproved_theory_may_return():
    table = (
        Table().theory("toad", "---", "1 red").declare("debunk, publish").play(0, "debunk toad red", "pass")
    )
    assert theories(table.play(0, "publish toad ---", "seal red")) == {"toad": "---"}


def test_no_immediate_publication_is_offered_without_the_gold():
    table = Table().theory("toad", "---", "1 red").give(0, gold=0).declare("debunk, publish")
    assert table.play(0, "debunk toad red").moves(0) == ["decline"]
