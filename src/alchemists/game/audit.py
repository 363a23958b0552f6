"""Checks that a loaded state is one that the rules can go on from."""

from __future__ import annotations

from collections.abc import Iterator

from alchemists.game.components import (
    ARTIFACT_LEVELS,
    BID_SMILEYS,
    LOWEST_REPUTATION,
    PLAYER_COUNTS,
    ROUNDS,
    STAND_IN_GRANTS,
)
from alchemists.game.content import BASE, promo_names
from alchemists.game.setup import INGREDIENT_CARDS, SEALS
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, Choice
from alchemists.game.steps.rounds import EndGame, EndRound, NextRound, StartRound


def audit(state: State) -> str | None:
    """The name of the first part that is wrong, if any. Later checks rely on the earlier ones."""
    return next((part for part, sound in _checks(state) if not sound), None)


def _checks(state: State) -> Iterator[tuple[str, bool]]:
    players = state.players
    seats = range(len(players))
    yield "sets", state.sets == (BASE, *(name for name in promo_names() if name in state.sets))
    yield "players", len(players) in PLAYER_COUNTS and all(map(_is_sound, players))
    yield "round", 1 <= state.round <= ROUNDS and len(state.adventurers) == ROUNDS - 1
    yield "key", 16 <= len(state.key) <= 64 and 0 <= state.rolls < 2**32
    yield "seats", all(seat in seats for seat in _seats_named(state))

    cards = [card for player in players for card in player.ingredients + player.set_aside]
    cards += state.ingredient_row + state.ingredient_deck + state.ingredient_discards
    yield "ingredients", sorted(cards) == sorted(INGREDIENT_CARDS)
    favors = [favor for player in players for favor in player.favors]
    favors += state.favor_deck + state.favor_discards + state.favors_played
    yield "favors", sorted(favors) == sorted(state.content.favor_cards)
    placed = [seal for theory in state.theories for seal in theory.seals]
    placed += [seal for theory in state.fallen for seal in theory.seals]
    for seat, player in enumerate(players):
        yield (
            "seals",
            sorted([*player.seals, *(seal.kind for seal in placed if seal.seat == seat)]) == sorted(SEALS),
        )

    names = [
        name for group in (*state.artifacts, *(player.artifacts for player in players)) for name in group
    ]
    yield (
        "artifacts",
        len(state.artifacts) == len(ARTIFACT_LEVELS)
        and all(name in state.content.artifacts for name in names),
    )
    tiles = range(1, len(STAND_IN_GRANTS) + 1)
    yield (
        "grants",
        len(state.grant_tiles) == len(tiles) and all(n in tiles for p in players for n in p.grants),
    )
    for part in ("ingredient", "alchemical"):
        yield "theories", len({getattr(theory, part) for theory in state.theories}) == len(state.theories)
    yield "stack", not state.stack or _can_go_on(state)


def _is_sound(player: Player) -> bool:
    return (
        min(player.gold, player.cubes, player.hospital) >= 0
        and player.reputation >= LOWEST_REPUTATION
        and all(bid in (None, *range(len(BID_SMILEYS))) for bid in (player.bid, player.discount))
        and len(set(player.last_mix)) == len(player.last_mix) == (2 if player.results else 0)
        and all(
            result.potion or (result.quality and result.offered and result.offered.color)
            for result in player.results
        )
    )


def _seats_named(state: State) -> Iterator[int]:
    yield from (state.first, *state.order, *state.paralyzed, *state.paralyzed_next)
    yield from (each.seat for placements in state.placements.values() for each in placements)
    yield from (seal.seat for theory in state.theories for seal in theory.seals)
    yield from (getattr(step, name, 0) for step in state.stack for name in ("seat", "mixer"))


def _can_go_on(state: State) -> bool:
    step = state.stack[-1]
    if not isinstance(state.stack[0], StartRound | EndRound | NextRound | EndGame) or not isinstance(
        step, Choice
    ):
        return False
    if isinstance(step, Action) and not step.extra and not state.placements.get(step.space):
        return False
    seats = step.seats(state)
    return bool(seats) and all(step.moves(state, seat) for seat in seats)
