import pytest

from alchemists import IllegalMove
from alchemists.preview.drafts import lay_out, preview, reseals, second_halves
from tests.game.arranging import Table


def notation(moves):
    return [str(move) for move in moves]


def test_a_preview_equals_the_real_thing_and_leaves_the_game_alone():
    table = Table().give(1, "assistant").skip_order()
    draft = ["place sell", "assistant", "place drink"]
    previewed = preview(table.game.view(1), draft)
    assert table[1].declared == ()
    assert previewed == table.play(1, *draft).game.view(1)


@pytest.mark.parametrize("move", ["done", "draw", "mix fern toad"])
def test_a_preview_never_goes_past_a_draft(move):
    with pytest.raises(IllegalMove, match="cannot be previewed"):
        preview(Table().skip_order().game.view(1), [move])


def test_trimming_drops_what_has_lost_its_footing():
    view = Table(players=4).give(3, "assistant associate").skip_order().game.view(3)
    draft = ["assistant", "place sell", "place forage", "place drink", "place student", "associate sell"]
    assert notation(lay_out(view, draft, trim=True).moves) == draft
    assert notation(lay_out(view, draft[1:], trim=True).moves) == [*draft[1:4], "associate sell"]
    assert notation(lay_out(view, draft[2:], trim=True).moves) == draft[2:5]


@pytest.mark.parametrize(
    ("space", "halves"),
    [
        ("sell", ["mix fern toad"]),
        ("publish", ["seal gold", "seal silver", "seal red", "seal green", "seal blue"]),
        ("drink", []),
    ],
)
def test_second_halves_are_offered_with_the_first(space, halves):
    view = Table().give(0, "toad fern").declare(space).game.view(0)
    assert notation(second_halves(view)) == halves


def test_each_revision_may_take_an_unused_seal_or_the_one_on_that_theory():
    table = Table(promos=["publisher"]).give(0, "publisher").theory("fern", "+++", "1 red")
    table.theory("toad", "---", "0 gold").theory("flower", "+-+", "0 blue")
    table[0].seals = tuple(seal for seal in table[0].seals if seal == "red")
    offered = reseals(table.declare("debunk").game.view(0))
    assert {ingredient: set(map(str, seals)) for ingredient, seals in offered.items()} == {
        "toad": {"seal gold", "seal red"},
        "flower": {"seal blue", "seal red"},
    }


def test_nothing_is_resealed_without_the_favor():
    table = Table(promos=["publisher"]).theory("toad", "---", "0 gold").declare("debunk")
    assert reseals(table.game.view(0)) == {}
