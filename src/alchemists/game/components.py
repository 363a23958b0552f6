"""What is printed on the boards, cards and tiles.

The artifacts' figures stand with them, in `cards`, and what seals score is in `alchemy.theories`.
"""

from __future__ import annotations

from functools import cache, lru_cache

from msgspec import Struct

from alchemists.alchemy.elements import Ingredient, Named, Potion, Quality
from alchemists.alchemy.exhibits import MOST_EXHIBITS
from alchemists.alchemy.theories import Seal

PLAYER_COUNTS = (2, 3, 4)
ROUNDS = 6
STARTING_GOLD = 2
STARTING_REPUTATION = 10
LOWEST_REPUTATION = 1
CUBES = {2: 6, 3: 5, 4: 4}
FIRST_ROUND_CUBES = 3
CUBES_PER_FAVOR = 2
INGREDIENT_COPIES = 5
CARDS_PER_MIX = 2
ROW_SIZE = 5
FAVORS_DEALT = 2
ARTIFACTS_PER_LEVEL = 3
ARTIFACT_LEVELS = (1, 2, 3)
LEVEL_ON_SALE = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}


class Variant(Named):
    APPRENTICE = "apprentice"
    MASTER = "master"


class Handicap(Struct, frozen=True, forbid_unknown_fields=True):
    """The variant that one player follows in each of the three things in which the variants differ."""

    hand: Variant
    conference: Variant
    debunk: Variant


OPENING_HAND = {Variant.APPRENTICE: 3, Variant.MASTER: 2}

# The change of reputation for 0, 1, 2, and 3 or more seals, by round.
CONFERENCES = {
    3: {Variant.APPRENTICE: (-1, +1, +1, +1), Variant.MASTER: (-2, -1, +1, +1)},
    5: {Variant.APPRENTICE: (-2, -1, +1, +1), Variant.MASTER: (-3, -2, -1, +1)},
}
TOP_ALCHEMIST_AWARD = 1


class Zone(Struct, frozen=True):
    """A stretch of the reputation track, from `lowest` up to the next zone."""

    name: str
    lowest: int
    smileys: int
    price: int
    extra_loss: int
    highest_bid: int


ZONES = (
    Zone("red", lowest=1, smileys=0, price=-1, extra_loss=-1, highest_bid=2),
    Zone("plain", lowest=7, smileys=0, price=0, extra_loss=0, highest_bid=3),
    Zone("green", lowest=14, smileys=1, price=0, extra_loss=1, highest_bid=3),
    Zone("blue", lowest=18, smileys=1, price=+1, extra_loss=2, highest_bid=3),
)


@cache
@lru_cache(maxsize=128)
def zone_of(reputation: int) -> Zone:
    for zone in reversed(ZONES):
        if reputation >= zone.lowest:
            break
    return zone


class OrderSpace(Struct, frozen=True):
    cost: int = 0
    ingredients: int = 0
    favors: int = 0


_FIRST_SPACES = {
    1: OrderSpace(cost=1),
    2: OrderSpace(),
    3: OrderSpace(ingredients=1),
    4: OrderSpace(ingredients=2),
    5: OrderSpace(ingredients=1, favors=1),
    6: OrderSpace(favors=2),
}
ORDER_TRACK = {
    2: _FIRST_SPACES,
    3: _FIRST_SPACES | {7: OrderSpace(ingredients=2, favors=1)},
    4: _FIRST_SPACES | {7: OrderSpace(ingredients=3), 8: OrderSpace(ingredients=2, favors=1)},
}
PARALYSIS_SPACE = OrderSpace(ingredients=1, favors=1)


class Favor(Named):
    ASSISTANT = "assistant"
    ASSOCIATE = "associate"
    CUSTODIAN = "custodian"
    SAGE = "sage"
    SHOPKEEPER = "shopkeeper"
    BARMAID = "barmaid"
    MERCHANT = "merchant"
    HERBALIST = "herbalist"
    PUBLISHER = "publisher"


FAVOR_COPIES = {
    Favor.ASSISTANT: 4,
    Favor.ASSOCIATE: 3,
    Favor.CUSTODIAN: 3,
    Favor.SAGE: 2,
    Favor.SHOPKEEPER: 2,
    Favor.BARMAID: 2,
    Favor.MERCHANT: 2,
    Favor.HERBALIST: 4,
    Favor.PUBLISHER: 2,
}
SAGE_GOLD = 1
SHOPKEEPER_CUT = 1
BARMAID_GAIN = 1
MERCHANT_GOLD = 1
HERBALIST_DRAWS = 3
HERBALIST_DISCARDS = 2


class Space(Named):
    """The action spaces, in resolution order."""

    FORAGE = "forage"
    TRANSMUTE = "transmute"
    CUSTODIAN = "custodian"
    SELL = "sell"
    BUY = "buy"
    DEBUNK = "debunk"
    PUBLISH = "publish"
    STUDENT = "student"
    DRINK = "drink"
    EXHIBIT = "exhibit"


_CUBES = {
    Space.FORAGE: (1, 1, 1),
    Space.TRANSMUTE: (1, 2),
    Space.CUSTODIAN: (1,) * FAVOR_COPIES[Favor.CUSTODIAN],
    Space.SELL: (2,),
    Space.BUY: (1, 2),
    Space.DEBUNK: (1, 1),
    Space.PUBLISH: (1, 2),
    Space.STUDENT: (1, 1),
    Space.DRINK: (1, 1),
    Space.EXHIBIT: (1,) * MOST_EXHIBITS,
}
# The cubes for a player's first, second, … action on each space, by number of players.
CUBE_COSTS = {2: _CUBES, 3: _CUBES, 4: _CUBES | {Space.FORAGE: (1, 1), Space.EXHIBIT: (1, 1, 1)}}
OPEN_ROUNDS = (
    dict.fromkeys(Space, range(1, 7))
    | dict.fromkeys((Space.SELL, Space.DEBUNK, Space.PUBLISH), range(2, 7))
    | dict.fromkeys((Space.STUDENT, Space.DRINK), range(1, 6))
    | {Space.EXHIBIT: range(6, 7)}
)

TRANSMUTE_GOLD = 1
STUDENT_FEE = 1
INSANITY_LOSS = 1


class Adventurer(Named):
    RANGER = "ranger"
    BARBARIAN = "barbarian"
    SORCERESS = "sorceress"
    ASSASSIN = "assassin"
    KNIGHT = "knight"
    WARRIOR = "warrior"


# Left, middle and right.
WANTED = {
    Adventurer.RANGER: (Potion.SPEED, Potion.WISDOM, Potion.POISON),
    Adventurer.BARBARIAN: (Potion.HEALING, Potion.SPEED, Potion.INSANITY),
    Adventurer.SORCERESS: (Potion.WISDOM, Potion.HEALING, Potion.SPEED),
    Adventurer.ASSASSIN: (Potion.INSANITY, Potion.POISON, Potion.PARALYSIS),
    Adventurer.KNIGHT: (Potion.POISON, Potion.PARALYSIS, Potion.WISDOM),
    Adventurer.WARRIOR: (Potion.PARALYSIS, Potion.INSANITY, Potion.HEALING),
}
# The places that an offer of the left, middle or right potion blocks, by number of players.
BLOCKS = {2: ((0, 1, 2),) * 3, 3: ((0, 1), (0, 1), (2,)), 4: ((0,), (1,), (2,))}
BID_SMILEYS = (1, 2, 3, 4)
BASE_PRICES = {Quality.EXACT: 4, Quality.RIGHT_SIGN: 3, Quality.NEUTRAL: 2, Quality.WRONG_SIGN: 1}
LOWEST_PRICE = 1
POOR_SALE_LOSS = 1


SEAL_COPIES = {Seal.GOLD: 2, Seal.SILVER: 3, Seal.RED: 2, Seal.GREEN: 2, Seal.BLUE: 2}
SEALS_PER_THEORY = 3
BANK_FEE = 1
ENDORSEMENT_FEE = 1
PUBLICATION_GAIN = 1
DEBUNK_GAIN = 2
FAILED_DEBUNK_LOSS = 1
FALLEN_SEAL_LOSS = 5


class GrantTile(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    ingredients: tuple[Ingredient, ...]
    points: int


# The first tile's ingredients are the rulebook's, the others' are read from a photograph, and the points
# are a guess.
STAND_IN_GRANTS = (
    GrantTile((Ingredient.SCORPION, Ingredient.TOAD, Ingredient.MUSHROOM), 2),
    GrantTile((Ingredient.MUSHROOM, Ingredient.FERN, Ingredient.BIRD_CLAW), 2),
    GrantTile((Ingredient.FERN, Ingredient.FLOWER, Ingredient.MANDRAKE), 2),
    GrantTile((Ingredient.TOAD, Ingredient.FLOWER, Ingredient.RAVEN_FEATHER), 2),
    GrantTile((Ingredient.BIRD_CLAW, Ingredient.MANDRAKE, Ingredient.SCORPION, Ingredient.RAVEN_FEATHER), 1),
)
FIRST_GRANT_SEALS = 2
LATER_GRANT_SEALS = 3
GRANT_GOLD = 2

GOLD_PER_FAVOR = 2
GOLD_PER_POINT = 3
