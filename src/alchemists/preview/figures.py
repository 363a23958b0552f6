"""The printed figures in one record, so that pages can show them without knowing any rule."""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from alchemists.alchemy import Potion, Quality
from alchemists.game import components
from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import Adventurer, Favor, GrantTile, OrderSpace, Seal, Space, Variant, Zone


class ArtifactFigures(Struct, frozen=True):
    level: int
    cost: int
    # None where the card shows a star.
    points: int | None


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


class Figures(Struct, frozen=True):
    by_players: dict[int, TableFigures]
    # Every single number of `components`, under its name in small letters.
    numbers: dict[str, int]
    paralysis_space: OrderSpace
    zones: tuple[Zone, ...]
    opening_hand: dict[Variant, int]
    # By round: the change of reputation for 0, 1, 2, and 3 or more seals.
    conferences: dict[int, dict[Variant, tuple[int, ...]]]
    artifacts: dict[str, ArtifactFigures]
    level_on_sale: dict[int, int]
    favors: dict[Favor, int]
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
        numbers={name.lower(): value for name, value in vars(components).items() if type(value) is int},
        paralysis_space=components.PARALYSIS_SPACE,
        zones=components.ZONES,
        opening_hand=components.OPENING_HAND,
        conferences={round_: dict(terms) for round_, terms in components.CONFERENCES.items()},
        artifacts={
            name: ArtifactFigures(card.level, card.cost, card.points) for name, card in ARTIFACTS.items()
        },
        level_on_sale=components.LEVEL_ON_SALE,
        favors=components.FAVOR_COPIES,
        adventurers=dict(components.WANTED),
        bid_smileys=components.BID_SMILEYS,
        base_prices=components.BASE_PRICES,
        seals=components.SEAL_COPIES,
        star_points=components.STAR_POINTS,
        stand_in_grants=components.STAND_IN_GRANTS,
    )


def _for_table(players: int) -> TableFigures:
    rounds = components.OPEN_ROUNDS
    spaces = {
        space: SpaceFigures(cubes, rounds[space][0], rounds[space][-1])
        for space, cubes in components.CUBE_COSTS[players].items()
    }
    return TableFigures(
        components.CUBES[players], components.ORDER_TRACK[players], spaces, components.BLOCKS[players]
    )
