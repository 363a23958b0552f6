"""Checks what a table has chosen before a game is set up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import ValidationError, convert

from alchemists.errors import Problem, excerpt
from alchemists.game.components import PLAYER_COUNTS, STAND_IN_GRANTS, GrantTile, Handicap, Variant
from alchemists.game.content import promo_names
from alchemists.game.upgrades import STAND_INS_OF_1

Handicaps = Sequence[Handicap | Mapping[str, str] | None]
Grants = Sequence[GrantTile | Mapping[str, Any]]

_EARLIER_STAND_INS = convert(STAND_INS_OF_1, tuple[GrantTile, ...])


def check_seats(players: int, first: int) -> None:
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise Problem("bad_player_count", fewest=PLAYER_COUNTS[0], most=PLAYER_COUNTS[-1])
    if type(first) is not int or not 0 <= first < players:
        raise Problem("no_such_seat", seat=excerpt(first), highest=players - 1)


def read_handicaps(given: Handicaps | None, players: int, variant: Variant) -> list[Handicap]:
    """One per seat. What a seat leaves out follows the table's variant."""
    if given is None:
        return [Handicap(variant, variant, variant)] * players
    usual = dict.fromkeys(Handicap.__struct_fields__, variant)
    try:
        handicaps = [
            each if isinstance(each, Handicap) else convert({**usual, **(each or {})}, Handicap)
            for each in given
        ]
    except (ValidationError, TypeError):
        raise Problem("bad_handicaps") from None
    if len(handicaps) != players:
        raise Problem("bad_handicaps")
    return handicaps


def read_grants(given: Grants | None) -> tuple[GrantTile, ...]:
    if given is None:
        return STAND_IN_GRANTS
    try:
        tiles = convert(given, tuple[GrantTile, ...])
    except ValidationError:
        raise Problem("bad_grants") from None
    if len(tiles) != len(STAND_IN_GRANTS) or not all(
        len(set(tile.ingredients)) == len(tile.ingredients) in (3, 4) and tile.points in (1, 2)
        for tile in tiles
    ):
        raise Problem("bad_grants")
    return tiles


def are_stand_ins(tiles: tuple[GrantTile, ...]) -> bool:
    """Those of version 1 count too: a stored table that has yet to start holds them."""
    return tiles in (STAND_IN_GRANTS, _EARLIER_STAND_INS)


def read_promos(given: Sequence[str]) -> tuple[str, ...]:
    """Each once and in one order, however they were given, so that a seed gives one game."""
    known = promo_names()
    # One name by itself would be read as a list of letters.
    wanted = [given] if isinstance(given, str) else list(given)
    for name in wanted:
        if name not in known:
            raise Problem("unknown_promo", word=excerpt(name), known=", ".join(known))
    return tuple(name for name in known if name in wanted)
