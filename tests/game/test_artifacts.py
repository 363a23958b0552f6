import pytest

from alchemists.game.cards import ARTIFACTS
from tests.game.arranging import RECIPES, Table


def buying(artifact, cards="", plan="buy", **fields):
    round = {1: 2, 2: 4, 3: 6}[ARTIFACTS[artifact].level]
    table = Table(round=round).sell(artifact).give(0, cards, **{"gold": 9} | fields)
    return table.declare(plan).play(0, f"buy {artifact}")


def extra(table):
    return table.view()["question"]["extra"]


def test_the_printed_figures():
    printed = """
        boots_of_speed 1 4 2, discount_card 1 3 1, magic_mortar 1 3 1, periscope 1 3 1, printing_press 1 4 2,
        robe_of_respect 1 4 0, amulet_of_rhetoric 2 4 0, hypnotic_amulet 2 3 1, seal_of_authority 2 4 0,
        silver_chalice 2 4 6, thinking_cap 2 4 1, witchs_trunk 2 3 2, altar_of_gold 3 1 0, bronze_cup 3 4 4,
        crystal_cabinet 3 5 None, feather_in_cap 3 3 None, magic_mirror 3 4 None, wisdom_idol 3 4 None"""
    cards = {f"{card.name} {card.level} {card.cost} {card.points}" for card in ARTIFACTS.values()}
    assert {line.strip() for line in printed.split(",")} <= cards


def test_boots_give_one_more_action_after_everyone_and_before_the_row_goes():
    table = Table().give(0, "boots_of_speed").declare("forage, transmute", "forage, forage")
    table.play(0, "draw").play(1, "draw", "draw")
    assert extra(table) == "boots_of_speed"
    table.play(0, f"take {table.state.ingredient_row[0]}")
    table.play(0, f"transmute {table[0].ingredients[0]}")
    assert table.view()["round"] == 3


def test_boots_passed_up_wait_for_a_later_space_but_not_a_declined_one_or_a_sale():
    table = Table().give(0, "boots_of_speed mushroom toad mushroom toad mushroom toad")
    table.declare("forage, transmute, sell, drink").play(0, "draw", "pass", "decline")
    table.play(0, "offer red+ exact", "mix mushroom toad", "mix mushroom toad")
    assert (table.asked, extra(table)) == ((0, "drink"), "boots_of_speed")


def test_boots_count_their_own_purchase():
    table = Table().sell("boots_of_speed periscope").give(0, gold=7).declare("buy")
    assert table.play(0, "buy boots_of_speed", "buy periscope")[0].gold == 0


def test_boots_count_an_immediate_publication():
    table = Table().give(0, "boots_of_speed").theory("toad", "---", "1 red").declare("debunk, publish")
    table.play(0, "debunk toad red", "publish toad +-+", "seal gold", "pass")
    assert (table.asked, extra(table)) == ((0, "publish"), "boots_of_speed")
    table.play(0, "publish flower ---")
    assert table[0].artifacts_used == ()


def test_boots_need_no_custodian():
    table = (
        Table(round=6).give(0, "boots_of_speed custodian mushroom toad fern bird_claw").declare("custodian")
    )
    assert table.play(0, "mix mushroom toad", "mix fern bird_claw")[0].made == ("red+", "red-")


@pytest.mark.parametrize(("rest", "moves"), [("fern", None), ("fern fern", ["pass"])])
def test_boots_are_skipped_only_if_everyone_can_see_that_they_are_useless(rest, moves):
    table = (
        Table().give(0, f"boots_of_speed mushroom toad {rest}").declare("drink").play(0, "mix mushroom toad")
    )
    assert (table.moves(0) if table.view()["round"] == 2 else None) == moves


@pytest.mark.parametrize(("favor", "asked"), [("", False), ("sage", True), ("shopkeeper", True)])
def test_any_favor_might_be_a_shopkeeper(favor, asked):
    table = Table().sell("boots_of_speed periscope").give(0, favor, gold=6).declare("buy")
    assert (table.play(0, "buy boots_of_speed").view()["round"] == 2) == asked


def test_the_discount_card_takes_off_two_and_then_one():
    table = Table(round=4).sell("silver_chalice seal_of_authority").give(0, "discount_card", gold=9)
    table.declare("buy, buy").play(0, "buy silver_chalice", "buy seal_of_authority")
    assert table.changes(0, "gold") == [-2, -3]


def test_discounts_add_up_stop_at_zero_and_spare_the_altars_payment():
    table = Table(round=6).sell("altar_of_gold").give(0, "discount_card shopkeeper", gold=3).declare("buy")
    assert table.play(0, "buy altar_of_gold shopkeeper", "pay 3").changes(0, "gold") == [-3]


def test_two_shopkeepers():
    table = Table().sell("printing_press").give(0, "shopkeeper shopkeeper").declare("buy")
    assert table.moves(0) == ["buy printing_press shopkeeper shopkeeper", "decline"]


def test_the_mortar_uses_up_one_card_at_random():
    kept = set()
    for rolls in range(8):
        table = Table().give(0, "magic_mortar mushroom toad").declare("drink")
        table.state.rolls += rolls
        kept.add(table.play(0, "mix mushroom toad")[0].ingredients)
    assert kept == {("mushroom",), ("toad",)}


def test_the_periscope_shows_one_card_to_its_owner_once_per_round():
    table = Table(3).give(0, f"{RECIPES['blue-']} fern toad").give(1, "periscope fern toad")
    table.declare("drink, drink", "drink").play(0, f"mix {RECIPES['blue-']}")
    assert (table.asked, table.changes(0)) == ((1, "periscope"), [-1])
    table.play(1, "peek")
    assert table.view(1)["facts"] in (["mushroom has blue-"], ["bird_claw has blue-"])
    assert (table.view(2)["facts"], table.view(2)["players"][1]["artifacts_used"]) == ([], ["periscope"])
    assert [event.audience for event in table.events if event.to_dict()["type"] == "you_saw"] == [1]
    assert table.play(1, "mix fern toad").play(0, "mix fern toad").view()["round"] == 3


@pytest.mark.parametrize(("potion", "learned"), [("green+", ["green+ or blue+"]), ("neutral", [])])
def test_the_periscope_after_a_sale(potion, learned):
    table = Table().give(0, RECIPES[potion]).give(1, "periscope").declare("sell")
    table.play(0, "offer red+ exact", f"mix {RECIPES[potion]}").play(1, "peek")
    assert [fact.split(" has ")[1] for fact in table.view(1)["facts"]] == learned


def test_the_printing_press_spares_only_the_bank():
    table = (
        Table().give(0, "printing_press", gold=1).theory("toad", "+-+", "1 red").declare("publish, publish")
    )
    table.play(0, "endorse toad", "seal red", "publish mandrake +--", "seal red")
    assert (table[0].gold, table[1].gold, len(table[0].seals)) == (0, 3, 9)


@pytest.mark.parametrize(("round", "owner", "change"), [(2, 1, 3), (2, 0, -3), (6, 1, 2)])
def test_the_robe_on_a_debunk(round, owner, change):
    table = (
        Table(round=round).give(0, "robe_of_respect").theory("toad", "---", f"{owner} gold").declare("debunk")
    )
    assert table.play(0, "debunk toad red").changes(0) == [change]


@pytest.mark.parametrize(("robe", "changes"), [("", [3, 2]), ("robe_of_respect", [4, 3])])
def test_the_seal_of_authority(robe, changes):
    table = Table(round=4).give(0, f"seal_of_authority {robe}", gold=3).theory("toad", "+-+", "1 red")
    table.declare("publish, publish").play(0, "publish mandrake +--", "seal red", "endorse toad", "seal red")
    assert table.changes(0) == changes


def test_the_amulets():
    assert buying("amulet_of_rhetoric", reputation=20)[0].reputation == 25
    assert buying("hypnotic_amulet").told("drew")[0]["favors"] == 4


def test_the_thinking_cap_keeps_its_cards_and_needs_two_toads_for_two_mixes():
    table = buying("thinking_cap", "scorpion toad fern flower").play(0, "mix scorpion toad")
    assert (table.refusal(0, "mix fern toad"), table.moves(0)) == (
        "card_already_mixed",
        ["mix fern flower", "pass"],
    )
    table = buying("thinking_cap", "scorpion toad fern toad").play(0, "mix scorpion toad", "mix fern toad")
    assert (len(table[0].ingredients), len(table.view(0)["facts"])) == (4, 2)


def test_the_thinking_cap_is_harmless_counts_as_made_and_escapes_the_periscope():
    table = Table(round=4).sell("thinking_cap").give(0, RECIPES["blue-"], gold=4).give(1, "periscope")
    table.declare("buy").play(0, "buy thinking_cap", f"mix {RECIPES['blue-']}")
    assert (table.view()["round"], table.changes(0), table[0].made) == (5, [], ("blue-",))


def test_a_pass_ends_the_thinking_cap():
    assert buying("thinking_cap", "scorpion toad fern toad").play(0, "pass").view()["round"] == 5


def test_the_witchs_trunk_gives_seven_and_then_none_for_order_spaces():
    table = buying("witchs_trunk").play(1, "order 2").play(0, "order 4")
    assert len(table[0].ingredients) == 7
    table = Table().give(1, "witchs_trunk")
    table.state.paralyzed = (1,)
    assert (table.play(0, "order 2")[1].ingredients, len(table[1].favors)) == ((), 1)


def test_the_altar_turns_up_to_eight_gold_into_reputation():
    table = buying("altar_of_gold", gold=12)
    assert (table.refusal(0, "pay 9"), table.moves(0)[-2:]) == ("altar_limit", ["pay 8", "pass"])
    assert (table.play(0, "pay 8")[0].gold, table[0].reputation) == (3, 18)
    assert buying("altar_of_gold", gold=1).game.is_over


def test_the_feather_scores_each_kind_set_aside():
    table = Table(round=6).give(0, "feather_in_cap toad scorpion toad fern flower raven_feather")
    table.declare("exhibit, exhibit, exhibit").play(0, "exhibit blue+", "mix toad scorpion")
    assert (table.view(1)["players"][0]["set_aside"], table.view(0)["hand"]["set_aside"]) == (
        2,
        ["toad", "scorpion"],
    )
    table.play(0, "exhibit red+", "mix flower raven_feather")
    table.truly(fern="++-").play(0, "exhibit red+", "mix toad fern")
    assert table.score(0)["artifacts"] == 3


@pytest.mark.parametrize(("answer", "set_aside"), [("set-aside", 2), ("pass", 1)])
def test_mortar_with_feather(answer, set_aside):
    table = Table(round=6).give(0, "feather_in_cap magic_mortar toad scorpion").give(1, "periscope")
    table.declare("exhibit").play(0, "exhibit blue+", "mix toad scorpion")
    assert (table.asked, table.changes(0), len(table[0].ingredients)) == ((0, "set_aside"), [1], 1)
    table.play(0, answer)
    assert (len(table[0].set_aside), len(table[0].ingredients)) == (set_aside, 2 - set_aside)
    assert table.asked == (1, "periscope")


@pytest.mark.parametrize(
    ("artifacts", "reputation", "points"),
    [
        ("magic_mirror", 14, 2),
        ("magic_mirror", 15, 3),
        ("crystal_cabinet", 10, 2),
        ("crystal_cabinet bronze_cup robe_of_respect", 10, 6 + 4),
        ("silver_chalice", 10, 6),
    ],
)
def test_points(artifacts, reputation, points):
    assert Table(round=6).give(0, artifacts, reputation=reputation).declare().score(0)["artifacts"] == points


def test_the_wisdom_idol_counts_hedges_on_correct_theories():
    table = (
        Table(round=6)
        .give(0, "wisdom_idol")
        .theory("toad", "+-+", "0 red")
        .theory("fern", "--+", "1 red", "0 gold")
    )
    assert table.theory("flower", "+--", "0 red").declare().score(0)["artifacts"] == 2
