"""Setting a game up."""

from __future__ import annotations

from alchemists.alchemy.elements import ALCHEMICALS, INGREDIENTS
from alchemists.alchemy.solution import Solution
from alchemists.game.cards import ARTIFACTS
from alchemists.game.chance import shuffled
from alchemists.game.components import (
    ARTIFACT_LEVELS,
    ARTIFACTS_PER_LEVEL,
    FAVOR_COPIES,
    FAVORS_DEALT,
    INGREDIENT_COPIES,
    OPENING_HAND,
    ROUNDS,
    SEAL_COPIES,
    Adventurer,
    GrantTile,
    Handicap,
    Variant,
)
from alchemists.game.decks import deal_favors, deal_ingredients
from alchemists.game.state import Player, State, in_order
from alchemists.game.steps.rounds import StartRound, prepare_round
from alchemists.game.steps.starting_favor import KeepingFavor

INGREDIENT_CARDS = INGREDIENTS * INGREDIENT_COPIES
FAVOR_CARDS = tuple(favor for favor, copies in FAVOR_COPIES.items() for _ in range(copies))
SEALS = tuple(seal for seal, copies in SEAL_COPIES.items() for _ in range(copies))


def set_up(
    key: bytes,
    variant: Variant,
    handicaps: list[Handicap],
    grant_tiles: tuple[GrantTile, ...],
    first: int,
    solution: Solution | None,
) -> State:
    state = State(
        variant, [Player(handicap, seals=SEALS) for handicap in handicaps], grant_tiles, first, key=key
    )
    # Drawn even when it is given, so that a code leaves the rest of a seeded game as it is.
    drawn = Solution(shuffled(state, ALCHEMICALS))
    state.solution = solution or drawn
    state.ingredient_deck = shuffled(state, INGREDIENT_CARDS)
    state.favor_deck = shuffled(state, FAVOR_CARDS)
    state.adventurers = shuffled(state, Adventurer)[: ROUNDS - 1]
    for level in ARTIFACT_LEVELS:
        deck = [name for name, artifact in ARTIFACTS.items() if artifact.level == level]
        state.artifacts += (tuple(sorted(shuffled(state, deck)[:ARTIFACTS_PER_LEVEL])),)
    prepare_round(state)
    for player in state.players:
        player.ingredients = in_order(deal_ingredients(state, OPENING_HAND[player.handicap.hand]))
        player.favors = in_order(deal_favors(state, FAVORS_DEALT))
    state.then(KeepingFavor(), StartRound())
    state.irreversible = False
    return state
