"""The promotional Publisher."""

import pytest

from alchemists import Game
from tests.game.arranging import Table


def with_publisher(*seals, plan="debunk", **options):
    table = Table(promos=["publisher"], **options).give(0, "publisher")
    return table.theory("toad", "+--", *seals).theory("fern", "--+", "1 gold").declare(plan)


def toad(table, seat):
    theory = table.view(seat)["theories"][0]
    return theory["alchemical"], [seal["kind"] for seal in theory["seals"]]


def test_it_is_in_the_deck_only_if_chosen():
    assert Game.new(promos=["publisher"]).view(0).content.favor_cards.count("publisher") == 2
    assert "publisher" not in str(Game.new().to_dict())


@pytest.mark.parametrize("variant", ["apprentice", "master"])
def test_a_seal_is_exchanged_for_nothing(variant):
    table = with_publisher("0 red", variant=variant).play(0, "revise toad")
    assert (table.asked, table.refusal(0, "decline")) == ((0, "reseal"), "not_asked")
    table.play(0, "seal gold")
    assert (toad(table, 0), toad(table, 1)) == (("+--", ["gold"]), ("+--", [None]))
    assert (table[0].seals.count("red"), table[0].seals.count("gold")) == (2, 1)
    assert table.changes(0) == table.changes(0, "gold") == []
    assert [each["favor"] for each in table.told("favor_played")] == ["publisher"]


def test_the_table_cannot_tell_whether_the_seal_changed():
    seen = []
    for seal in ("red", "gold"):
        table = with_publisher("0 red", plan="debunk, drink").play(0, "revise toad", f"seal {seal}")
        seen.append((table.view(1), [each for each in table.events if each.audience is None]))
    assert seen[0] == seen[1]


def test_the_last_seal_of_a_kind_can_go_back_and_a_spent_kind_cannot():
    table = with_publisher("0 gold").theory("flower", "---", "0 gold")
    table.theory("mandrake", "+++", "0 red").theory("scorpion", "-++", "0 red").play(0, "revise toad")
    assert table.moves(0) == ["seal gold", "seal silver", "seal green", "seal blue"]
    assert table.refusal(0, "seal red") == "seal_missing"


def test_a_lone_author_may_take_a_free_alchemical():
    table = with_publisher("0 gold")
    assert table.refusal(0, "revise toad --+") == table.refusal(0, "revise toad +--") == "alchemical_taken"
    assert toad(table.play(0, "revise toad +-+", "seal gold"), 1) == ("+-+", [None])
    assert [(each["alchemical"], each["changed"]) for each in table.told("revised")] == [("+-+", True)]


def test_a_shared_theory_keeps_its_alchemical_and_the_order_of_its_seals():
    table = with_publisher("0 red", "1 silver")
    assert table.refusal(0, "revise toad +-+") == "theory_shared"
    assert toad(table.play(0, "revise toad", "seal gold"), 0) == ("+--", ["gold", None])


def test_a_theory_in_conflict_keeps_its_alchemical():
    table = with_publisher("0 gold").conflict("fern", "toad")
    assert table.refusal(0, "revise toad +-+") == "alchemical_in_conflict"
    assert toad(table.play(0, "revise toad", "seal blue"), 0) == ("+--", ["blue"])


def test_it_needs_the_card_and_ones_own_seal():
    table = with_publisher("0 gold", plan="debunk, debunk")
    assert table.refusal(0, "revise fern") == "not_your_theory"
    assert table.refusal(0, "revise flower") == "no_theory"
    assert table.play(0, "revise toad", "seal gold").refusal(0, "revise toad") == "favor_missing"


def test_it_counts_as_an_action_for_the_boots_and_may_take_theirs():
    table = with_publisher("0 red").give(0, "publisher boots_of_speed").play(0, "revise toad", "seal silver")
    assert table.view()["question"]["extra"] == "boots_of_speed"
    table.play(0, "revise toad +-+")
    assert (table.asked, table[0].artifacts_used) == ((0, "reseal"), ("boots_of_speed",))
    assert toad(table.play(0, "seal gold"), 0) == ("+-+", ["gold"])
