import pytest

from tests.game.arranging import RECIPES, Table

# The barbarian wants red+, green+ and blue-. For an offer of red+:
MIXES = {"exact": "red+", "right_sign": "green+", "neutral": "neutral", "wrong_sign": "blue-"}


def sale(quality, offer, favors="", **fields):
    recipe = RECIPES[MIXES[quality]]
    table = Table().give(0, f"{recipe} {favors}", **fields).declare("sell")
    return table.play(0, f"offer red+ {offer} {favors}", f"mix {recipe}")


def sellers(count):
    table = Table(count)
    for seat in range(count):
        table.give(seat, "mushroom toad")
    return table


def bid(table, *discounts):
    table.declare(*["sell"] * len(discounts))
    for seat, discount in enumerate(discounts):
        table.play(seat, f"bid {discount}")
    return table


def potions(table, seat):
    return list(dict.fromkeys(move.split()[1] for move in table.moves(seat) if move != "decline"))


@pytest.mark.parametrize(
    ("quality", "gold", "reputation"),
    [("exact", [2], []), ("right_sign", [2], []), ("neutral", [2], [-1]), ("wrong_sign", [], [-1])],
)
def test_a_neutral_guarantee(quality, gold, reputation):
    table = sale(quality, "neutral")
    assert (table.changes(0, "gold"), table.changes(0)) == (gold, reputation)


@pytest.mark.parametrize(
    ("quality", "fact", "made"),
    [
        ("exact", "mushroom + toad = red+", ("red+",)),
        ("right_sign", "bird_claw + scorpion = green+ or blue+", ()),
        ("neutral", "flower + raven_feather = neutral", ("neutral",)),
        ("wrong_sign", "mushroom + bird_claw = red- or green- or blue-", ()),
    ],
)
def test_even_the_seller_learns_only_the_quality(quality, fact, made):
    table = sale(quality, "wrong_sign")
    assert (table.view(0)["facts"], table[0].made, table.changes(0, "gold")) == ([fact], made, [1])
    assert table.told("mixed")[0]["result"]["potion"] is None


@pytest.mark.parametrize(
    ("players", "offered", "left"),
    [
        (2, "blue-", []),
        (3, "red+", ["blue-"]),
        (3, "green+", ["blue-"]),
        (3, "blue-", ["red+", "green+"]),
        (4, "red+", ["green+", "blue-"]),
    ],
)
def test_an_offer_blocks_whatever_comes_of_it(players, offered, left):
    table = bid(sellers(players), 0, 0).play(0, f"offer {offered} exact", "mix mushroom toad")
    assert potions(table, 1) == left
    assert table.refusal(1, f"offer {offered} exact") == "potion_blocked"


@pytest.mark.parametrize(
    ("discount", "reputation", "prices"),
    [
        (2, 10, {"exact": 2, "right_sign": 1}),
        (2, 6, {"exact": 1}),
        (3, 18, {"exact": 2, "right_sign": 1}),
        (0, 14, {"exact": 4, "right_sign": 3, "neutral": 2, "wrong_sign": 1}),
    ],
)
def test_prices(discount, reputation, prices):
    table = bid(sellers(2).give(0, reputation=reputation), discount, 0)
    offers = [move for move in table.moves(0) if move.startswith("offer red+")]
    assert {move.split()[2]: table.game.copy().play(0, move).events[0].price for move in offers} == prices


def test_more_smileys_sell_first_and_ties_keep_row_order():
    table = bid(sellers(4).give(2, reputation=14), 1, 0, 1, 1)
    assert [(each["seat"], each["smileys"]) for each in table.told("bids_opened")[0]["bids"]] == [
        (2, 3),
        (0, 2),
        (3, 2),
        (1, 1),
    ]
    assert table.asked == (2, "offer")


@pytest.mark.parametrize(("rival_bid", "first"), [(0, 1), (1, 0)])
def test_an_associate_only_breaks_ties(rival_bid, first):
    table = sellers(2).give(1, "associate").declare("sell", "sell, associate sell")
    assert table.play(1, "bid 0").play(0, f"bid {rival_bid}").asked == (first, "offer")


def test_bids_are_sealed_compulsory_and_limited_in_the_red_zone():
    table = sellers(2).give(0, reputation=6).declare("sell", "sell")
    assert (table.asked, table.moves(0)) == ((0, 1, "bid"), ["bid 0", "bid 1", "bid 2"])
    assert table.refusal(0, "bid 3") == "bid_too_high"
    table.play(1, "bid 3")
    assert (table.asked, table.view(0)["players"][1]["discount"], table.view(1)["hand"]["bid"]) == (
        (0, "bid"),
        None,
        3,
    )


def test_a_bid_can_be_made_again_in_the_next_round():
    table = bid(sellers(2), 3, 0).play(0, "decline").play(1, "decline")
    assert bid(table, 3, 0)[0].discount == 3


def test_a_lone_seller_does_not_bid():
    table = sellers(2).declare("sell")
    assert table.asked == (0, "offer")
    assert table.refusal(0, "offer red- exact") == "not_wanted"


def test_an_offer_needs_two_different_cards():
    assert (
        Table().give(0, "toad toad").declare("sell").refusal(0, "offer red+ exact")
        == "two_ingredients_needed"
    )


@pytest.mark.parametrize(("before", "quality", "after"), [(14, "neutral", 12), (6, "wrong_sign", 6)])
def test_zones_change_the_loss(before, quality, after):
    assert sale(quality, "exact", reputation=before)[0].reputation == after


def test_one_barmaid_saves_a_neutral_mix_but_not_its_record():
    table = sale("neutral", "right_sign", "barmaid")
    assert (table.changes(0, "gold"), table.changes(0)) == ([3], [])
    assert (table.told("mixed")[0]["result"]["quality"], table[0].made) == ("neutral", ("neutral",))


def test_two_barmaids_on_the_right_sign():
    table = sale("right_sign", "exact", "barmaid barmaid")
    assert (table.changes(0, "gold"), table.changes(0), table[0].made) == ([4], [1], ())


def test_merchants_of_the_first_offer_pay_at_once_whatever_the_mix():
    table = bid(sellers(2).give(1, "merchant merchant"), 0, 0).play(0, "decline")
    table.play(1, "offer blue- exact merchant merchant")
    assert (table.changes(1, "gold"), table[1].favors) == ([2], ())
    assert table.play(1, "mix mushroom toad").changes(1, "gold") == [2]


@pytest.mark.parametrize(("merchants", "gold"), [("merchant", []), ("merchant merchant", [1])])
def test_later_a_merchant_opens_every_potion_and_a_second_pays(merchants, gold):
    table = bid(sellers(2).give(1, merchants), 0, 0).play(0, "offer red+ exact", "mix mushroom toad")
    assert table.play(1, f"offer red+ exact {merchants}").changes(1, "gold") == gold
