"""Cards on their way between decks, hands and discard piles."""

from __future__ import annotations

from alchemists.alchemy.elements import Ingredient
from alchemists.game.chance import shuffled
from alchemists.game.components import Favor, Space
from alchemists.game.events import FavorPlayed, Reshuffled
from alchemists.game.state import Player, State, in_order, without


def deal_ingredients(state: State, count: int) -> tuple[Ingredient, ...]:
    """Fewer than `count`, if the deck and its discards run out."""
    if count > len(state.ingredient_deck) and state.ingredient_discards:
        state.ingredient_deck += shuffled(state, state.ingredient_discards)
        state.ingredient_discards = ()
        state.events.append(Reshuffled("ingredients"))
    cards, state.ingredient_deck = state.ingredient_deck[:count], state.ingredient_deck[count:]
    state.irreversible = True
    return cards


def deal_favors(state: State, count: int) -> tuple[Favor, ...]:
    if count > len(state.favor_deck) and (discards := state.favor_discards + state.favors_played):
        state.favor_deck += shuffled(state, discards)
        state.favor_discards = state.favors_played = ()
        state.events.append(Reshuffled("favors"))
    cards, state.favor_deck = state.favor_deck[:count], state.favor_deck[count:]
    state.irreversible = True
    return cards


def can_draw(state: State) -> bool:
    return bool(state.ingredient_deck or state.ingredient_discards)


def give_up(player: Player, ingredient: Ingredient) -> None:
    """Takes a card from the hand, face down."""
    player.ingredients = without(player.ingredients, ingredient)
    player.taken = ()


def discard(state: State, player: Player, ingredient: Ingredient) -> None:
    give_up(player, ingredient)
    state.ingredient_discards += (ingredient,)


def play_favor(state: State, seat: int, favor: Favor, copies: int = 1, space: Space | None = None) -> None:
    for _ in range(copies):
        state.events.append(FavorPlayed(seat, favor, space))
        spend_favor(state, state.players[seat], favor)


def spend_favor(state: State, player: Player, favor: Favor) -> None:
    player.favors = without(player.favors, favor)
    state.favors_played += (favor,)


def assume_held(state: State, player: Player, *ingredients: Ingredient) -> None:
    """While a game is being sampled: moves these cards, as far as it has them, from the deck to a hand."""
    held = player.ingredients
    for ingredient in ingredients:
        if ingredient not in held and ingredient in state.ingredient_deck:
            state.ingredient_deck = without(state.ingredient_deck, ingredient)
            player.ingredients = in_order((*player.ingredients, ingredient))
