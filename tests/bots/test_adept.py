"""Positions with one plainly right answer. The solution is that of `tests.game.arranging`."""

import pytest

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, Ingredient, Makes
from alchemists.bots import make_bot
from alchemists.bots.belief import exact_belief, pencil_belief
from alchemists.deduction import Notebook, Worlds
from alchemists.game.records import Result
from tests.bots.positions import knowing, noting, plan
from tests.game.arranging import Table


def studied(table):
    """The rival has made enough experiments to know something."""
    return table.give(1, results=(Result(1, "drink", "red+"),) * 6)


def chance(table, ingredient, alchemical):
    cells = make_bot("adept").belief(table.game.view(0)).cells
    return cells[INGREDIENTS.index(ingredient)][ALCHEMICALS.index(alchemical)]


def test_its_belief_is_the_notebooks_exact_count():
    facts = tuple(Notebook.parse("mushroom + toad = red+\ntoad + fern != neutral\nflower has blue-").facts)
    worlds, belief = Worlds.of(facts), exact_belief(facts, ())
    for each, chances in zip(INGREDIENTS, belief.cells, strict=True):
        assert chances == pytest.approx([count / len(worlds) for count in worlds.counts(each)])
    for pair, chances in zip(PAIRS, belief.odds, strict=True):
        assert chances == pytest.approx([count / len(worlds) for count in worlds.odds(*pair)])


@pytest.mark.parametrize(("notes", "debunks"), [("", False), ("mushroom + toad = red+", True)])
def test_the_novice_debunks_only_what_it_has_crossed_out(notes, debunks):
    table = noting(Table().theory("toad", "---", "1 gold"), notes).declare("debunk")
    assert str(make_bot("novice", 1).choose(table.game.view(0))) == (
        "debunk toad red" if debunks else "decline"
    )


def test_the_novice_does_not_combine_results():
    # Directly, the toad is red+ and blue+. That the sizes must differ takes both results together.
    facts = (
        Makes.of("toad", "fern", ["red+"]),
        Makes.of("toad", "flower", ["blue+"]),
        Makes.of("fern", "flower", ["neutral"]),
    )
    assert sorted(pencil_belief(facts).cells[1]) == [0] * 4 + [0.25] * 4
    assert max(exact_belief(facts, ()).cells[1]) >= 0.5


def test_a_theory_is_evidence_not_proof_and_less_so_after_its_author_was_wrong():
    def table():
        return studied(Table(round=4)).theory("toad", "+-+", "1 gold").theory("fern", "+++", "1 gold")

    believed = chance(table(), "toad", "+-+")
    assert 0.3 < believed < 0.9
    debunked = table().declare("debunk").play(0, "debunk fern red")
    assert debunked.state.fallen
    assert chance(debunked, "toad", "+-+") < believed - 0.1


def test_it_stars_what_it_knows():
    table = knowing(Table(round=5), "toad").declare("publish")
    assert plan(table) in (["publish toad +-+", f"seal {star}"] for star in ("gold", "silver"))


def test_it_hedges_the_one_open_sign():
    table = noting(Table(round=5), "toad has red+\ntoad has blue+").declare("publish")
    move, seal = plan(table)
    assert (move in ("publish toad +-+", "publish toad +++"), seal) == (True, "seal green")


def test_it_publishes_no_blind_guess():
    assert plan(Table(round=6).declare("publish")) == ["decline"]


def test_it_endorses_the_right_theory_and_not_the_wrong_one():
    table = (
        knowing(Table(round=6), "toad fern").theory("fern", "+++", "1 gold").theory("toad", "+-+", "1 red")
    )
    table.theory("flower", "--+", "1 red")
    assert plan(table.declare("publish")) == ["endorse toad", "seal gold"]


@pytest.mark.parametrize("variant", ["apprentice", "master"])
def test_it_fells_a_theory_that_it_knows_to_be_wrong(variant):
    table = knowing(Table(variant=variant)).theory("toad", "+-+", "1 gold").theory("fern", "-++", "1 gold")
    table.declare("debunk").play(0, *plan(table))
    assert [theory.ingredient for theory in table.state.fallen] == ["fern"]


def test_it_leaves_right_theories_alone():
    assert plan(knowing(Table()).theory("toad", "+-+", "1 gold").declare("debunk")) == ["decline"]


def test_it_tests_what_it_does_not_know():
    table = knowing(Table(), "toad fern").give(0, "toad fern flower").declare("student")
    assert "flower" in plan(table)[0]


def test_it_guarantees_a_sure_potion_exactly_and_a_doubtful_one_less():
    sure = knowing(Table()).give(0, "mushroom toad flower").declare("sell")
    assert plan(sure)[0].split()[2] == "exact"
    doubtful = noting(Table(), "mushroom + toad = red+ or green+ or blue+").give(0, "mushroom toad")
    assert plan(doubtful.declare("sell"))[0].split()[2] == "right_sign"


def test_a_merchant_gets_it_past_a_block():
    table = knowing(Table()).give(0, "mushroom toad merchant").give(1, "fern flower").declare("sell", "sell")
    table.play(0, "bid 0").play(1, "bid 1", "offer red+ exact", "mix fern flower")
    assert plan(table) == ["offer red+ exact merchant", "mix mushroom toad"]


def test_it_forages_the_card_that_its_sale_needs():
    table = knowing(Table()).give(0, "toad")
    table.state.ingredient_row = tuple(map(Ingredient, ["fern", "mushroom", "scorpion"]))
    assert plan(table.declare("forage, sell")) == ["take mushroom"]


def test_it_exhibits_both_signs_of_a_color():
    table = knowing(Table(round=6)).give(0, "mushroom toad fern bird_claw").declare("exhibit, exhibit")
    table.play(0, *plan(table)).play(0, *plan(table))
    first, second = table[0].exhibited
    assert first.opposite is second


def test_it_lays_all_its_gold_on_the_altar():
    table = Table(round=6).sell("altar_of_gold bronze_cup").give(0, gold=9).declare("buy")
    assert plan(table) == ["buy altar_of_gold"]
    assert plan(table.play(0, "buy altar_of_gold")) == ["pay 8"]


def test_it_declares_nothing_that_it_cannot_pay_for():
    table = knowing(Table(round=5)).give(0, gold=0).skip_order().play(1, "done")
    moves = plan(table)
    pays = {"place transmute", "place sell"} & set(moves)
    assert pays or not {"place publish", "place buy"} & set(moves)
    assert not pays or "place forage" in moves


@pytest.mark.parametrize(("rival", "source"), [([], "sell"), (["place sell"], "transmute")])
def test_it_counts_on_a_sale_to_pay_for_its_papers_only_if_no_rival_can_outbid_it(rival, source):
    cards = "mushroom toad fern flower"
    table = knowing(Table(round=3), cards).give(0, cards, gold=0).give(1, "fern flower")
    moves = plan(table.skip_order().play(1, *rival, "done"))
    assert moves.count("place publish") == 2
    assert f"place {source}" in moves
    assert ("place sell" in moves) == (source == "sell")
