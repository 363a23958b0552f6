"""The printed figures in one record, so that pages can show them without knowing any rule."""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from alchemists.alchemy import Potion, Quality, exhibits
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal
from alchemists.game import components
from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import Adventurer, Favor, GrantTile, OrderSpace, Space, Variant, Zone
from alchemists.game.content import BASE, SETS, Content, promo_names


class ArtifactFigures(Struct, frozen=True):
    level: int
    cost: int
    # None where the card shows a star.
    points: int | None
    # Those of its effect, by the names that its text uses.
    amounts: dict[str, int]


class SpaceFigures(Struct, frozen=True):
    # For a player's first, second, … action.
    cubes: tuple[int, ...]
    first_round: int
    last_round: int


class TableFigures(Struct, frozen=True):
    """What depends on the number of players."""

    cubes: int
    order_track: dict[int, OrderSpace]
    spaces: dict[Space, SpaceFigures]
    # The places that an offer of the left, middle or right potion blocks.
    blocks: tuple[tuple[int, ...], ...]


class Numbers(Struct, frozen=True):
    """The single numbers. Texts take them by these names."""

    rounds: int = components.ROUNDS
    starting_gold: int = components.STARTING_GOLD
    starting_reputation: int = components.STARTING_REPUTATION
    lowest_reputation: int = components.LOWEST_REPUTATION
    first_round_cubes: int = components.FIRST_ROUND_CUBES
    cubes_per_favor: int = components.CUBES_PER_FAVOR
    ingredient_copies: int = components.INGREDIENT_COPIES
    row_size: int = components.ROW_SIZE
    favors_dealt: int = components.FAVORS_DEALT
    artifacts_per_level: int = components.ARTIFACTS_PER_LEVEL
    top_alchemist_award: int = components.TOP_ALCHEMIST_AWARD
    sage_gold: int = components.SAGE_GOLD
    shopkeeper_cut: int = components.SHOPKEEPER_CUT
    barmaid_gain: int = components.BARMAID_GAIN
    merchant_gold: int = components.MERCHANT_GOLD
    herbalist_draws: int = components.HERBALIST_DRAWS
    herbalist_discards: int = components.HERBALIST_DISCARDS
    transmute_gold: int = components.TRANSMUTE_GOLD
    student_fee: int = components.STUDENT_FEE
    insanity_loss: int = components.INSANITY_LOSS
    lowest_price: int = components.LOWEST_PRICE
    poor_sale_loss: int = components.POOR_SALE_LOSS
    wrong_seal_points: int = WRONG_SEAL_POINTS
    seals_per_theory: int = components.SEALS_PER_THEORY
    bank_fee: int = components.BANK_FEE
    endorsement_fee: int = components.ENDORSEMENT_FEE
    publication_gain: int = components.PUBLICATION_GAIN
    debunk_gain: int = components.DEBUNK_GAIN
    failed_debunk_loss: int = components.FAILED_DEBUNK_LOSS
    fallen_seal_loss: int = components.FALLEN_SEAL_LOSS
    first_grant_seals: int = components.FIRST_GRANT_SEALS
    later_grant_seals: int = components.LATER_GRANT_SEALS
    grant_gold: int = components.GRANT_GOLD
    first_exhibit_gain: int = exhibits.FIRST_EXHIBIT_GAIN
    both_signs_gain: int = exhibits.BOTH_SIGNS_GAIN
    missed_exhibit_loss: int = exhibits.MISSED_EXHIBIT_LOSS
    gold_per_favor: int = components.GOLD_PER_FAVOR
    gold_per_point: int = components.GOLD_PER_POINT


class PromoFigures(Struct, frozen=True):
    """What a promotional set adds: its artifacts, and the copies of each of its favors."""

    artifacts: tuple[str, ...]
    favors: dict[Favor, int]


class Figures(Struct, frozen=True):
    by_players: dict[int, TableFigures]
    numbers: Numbers
    paralysis_space: OrderSpace
    zones: tuple[Zone, ...]
    opening_hand: dict[Variant, int]
    # By round: the change of reputation for 0, 1, 2, and 3 or more seals.
    conferences: dict[int, dict[Variant, tuple[int, ...]]]
    artifacts: dict[str, ArtifactFigures]
    level_on_sale: dict[int, int]
    # Of the base game.
    favors: dict[Favor, int]
    promos: dict[str, PromoFigures]
    adventurers: dict[Adventurer, tuple[Potion, ...]]
    bid_smileys: tuple[int, ...]
    base_prices: dict[Quality, int]
    seals: dict[Seal, int]
    star_points: dict[Seal, int]
    stand_in_grants: tuple[GrantTile, ...]


@cache
def figures() -> Figures:
    return Figures(
        by_players={players: _for_table(players) for players in components.PLAYER_COUNTS},
        numbers=Numbers(),
        paralysis_space=components.PARALYSIS_SPACE,
        zones=components.ZONES,
        opening_hand=components.OPENING_HAND,
        conferences={round_: dict(terms) for round_, terms in components.CONFERENCES.items()},
        artifacts={
            name: ArtifactFigures(card.level, card.cost, card.points, card.amounts)
            for name, card in ARTIFACTS.items()
        },
        level_on_sale=components.LEVEL_ON_SALE,
        favors=_copies(SETS[BASE]),
        promos={name: PromoFigures(SETS[name].artifacts, _copies(SETS[name])) for name in promo_names()},
        adventurers=dict(components.WANTED),
        bid_smileys=components.BID_SMILEYS,
        base_prices=components.BASE_PRICES,
        seals=components.SEAL_COPIES,
        star_points=STAR_POINTS,
        stand_in_grants=components.STAND_IN_GRANTS,
    )


def _copies(content: Content) -> dict[Favor, int]:
    return {favor: components.FAVOR_COPIES[favor] for favor in content.favors}


def _for_table(players: int) -> TableFigures:
    rounds = components.OPEN_ROUNDS
    spaces = {
        space: SpaceFigures(cubes, rounds[space][0], rounds[space][-1])
        for space, cubes in components.CUBE_COSTS[players].items()
    }
    return TableFigures(
        components.CUBES[players], components.ORDER_TRACK[players], spaces, components.BLOCKS[players]
    )
