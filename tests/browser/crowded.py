"""A position for every kind of question, the common ones as crowded as a game gets."""

from alchemists import Game
from tests.game.arranging import Table
from tests.game.saved import saves

NAMES = ("Bogusława Brzęczyszczykiewicz", "Bogusława Żółtowska", "Przemysław", "Świętosława Źdźbło")
CARDS = "mushroom fern toad bird_claw flower mandrake scorpion raven_feather"
FAVORS = "assistant associate barmaid merchant sage shopkeeper custodian"


def _table(round=5, variant="master", **options):
    return (
        Table(4, variant, round, **options)
        .give(0, f"{CARDS} toad {FAVORS} seal_of_authority wisdom_idol", gold=12, reputation=15)
        .give(1, "fern toad magic_mortar printing_press robe_of_respect witchs_trunk", gold=11)
        .give(2, "fern toad discount_card", reputation=19)
        .theory("scorpion", "---", "1 gold", "2 red", "3 silver")
        .theory("toad", "-+-", "1 red", "0 silver")
        .theory("fern", "+-+", "3 gold")
        .theory("flower", "+++", "2 blue")
        .conflict("fern", "flower")
    )


def _declaring():
    table = _table().skip_order()
    for seat in (3, 2, 1):
        table.play(seat, "place forage", "place sell", "place publish", "done")
    return table


def positions(*names):
    """By name: a game, and the pieces to tap in it. Without names, all of them."""
    bidding = ("sell", "sell", "sell")
    proof = ["theory toad", "theory scorpion", "potion blue+"]
    arranged = {
        "order": (_table(), ["order 4"]),
        "declare": (_declaring(), ["space forage", "space buy", "space publish"]),
        "forage": (_table().declare(*["forage"] * 4), ["row 0"]),
        "transmute": (_table().declare("transmute"), ["hand toad"]),
        "bid": (_table().declare(*bidding), ["bid 1"]),
        "offer": (_table().declare("sell"), ["potion red+", "guarantee exact", "hand fern", "hand toad"]),
        "buy": (
            _table().sell("hypnotic_amulet thinking_cap periscope").declare("buy"),
            ["artifact hypnotic_amulet"],
        ),
        "debunk": (_table(variant="apprentice").declare("debunk"), ["theory toad", "color red"]),
        "master_debunk": (_table(promos=["publisher"]).give(0, "publisher").declare("debunk"), proof),
        "publish": (_table().declare("publish"), ["theory mushroom", "alchemical ++-", "seal red"]),
        "student": (_table().declare("student"), ["hand fern", "hand toad"]),
        "drink": (_table().declare("drink"), ["hand fern", "hand toad"]),
        "exhibit": (_table(round=6).declare("exhibit"), ["exhibit red+", "hand fern", "hand toad"]),
        "over": (_table(round=6).declare(), []),
    }
    alike = {"half_bid", "conflict", "immediate_publication"}
    recorded = {kind: (Game.from_dict(save), []) for kind, save in saves().items() if kind not in alike}
    every = recorded | {kind: (table.game, taps) for kind, (table, taps) in arranged.items()}
    return {name: every[name] for name in names or every}
