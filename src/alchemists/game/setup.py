"""Setting a game up."""

from __future__ import annotations

from alchemists.alchemy.elements import ALCHEMICALS, INGREDIENTS
from alchemists.alchemy.solution import Solution
from alchemists.game.cards import ARTIFACTS
from alchemists.game.chance import shuffled
from alchemists.game.components import (
    ARTIFACT_LEVELS,
    ARTIFACTS_PER_LEVEL,
    FAVORS_DEALT,
    INGREDIENT_COPIES,
    OPENING_HAND,
    ROUNDS,
    SEAL_COPIES,
)
from alchemists.game.decks import deal_favors, deal_ingredients
from alchemists.game.state import State, in_order
from alchemists.game.steps.rounds import StartRound, prepare_round
from alchemists.game.steps.starting_favor import KeepingFavor

INGREDIENT_CARDS = INGREDIENTS * INGREDIENT_COPIES
SEALS = tuple(seal for seal, copies in SEAL_COPIES.items() for _ in range(copies))


def set_up(state: State, solution: Solution | None) -> State:
    """Shuffles and deals, on a table that has only its players and options."""
    # Drawn even when it is given, so that a code leaves the rest of a seeded game as it is.
    drawn = Solution(shuffled(state, ALCHEMICALS))
    state.solution = solution or drawn
    state.ingredient_deck = shuffled(state, INGREDIENT_CARDS)
    state.favor_deck = shuffled(state, state.content.favor_cards)
    state.adventurers = shuffled(state, state.content.adventurers)[: ROUNDS - 1]
    for level in ARTIFACT_LEVELS:
        deck = [name for name in state.content.artifacts if ARTIFACTS[name].level == level]
        state.artifacts += (tuple(sorted(shuffled(state, deck)[:ARTIFACTS_PER_LEVEL])),)
    prepare_round(state)
    for player in state.players:
        player.seals = SEALS
        player.ingredients = in_order(deal_ingredients(state, OPENING_HAND[player.handicap.hand]))
        player.favors = in_order(deal_favors(state, FAVORS_DEALT))
    state.then(KeepingFavor(), StartRound())
    state.irreversible = False
    return state
