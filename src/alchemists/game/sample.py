"""A sampled game: a whole one that fits a view, with all that is hidden dealt at random."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from alchemists.alchemy.elements import PAIRS, Ingredient, Potion
from alchemists.alchemy.facts import Makes
from alchemists.alchemy.solution import Solution
from alchemists.game.components import ROUNDS, Favor, Space, zone_of
from alchemists.game.mixing import learn
from alchemists.game.records import PlacedSeal, Theory
from alchemists.game.setup import INGREDIENT_CARDS, SEALS
from alchemists.game.state import Card, Player, State, in_order, without
from alchemists.game.steps.asking import Turn
from alchemists.game.steps.drawing import PlayHerbalists
from alchemists.game.steps.sell import Bidding
from alchemists.game.steps.starting_favor import KeepingFavor
from alchemists.game.view import Hand, View, public_player, public_state


def make_up(view: View, solution: Solution, key: bytes) -> State:
    rng = Random(key)
    state = State(
        *public_state(view),
        players=[Player(*public_player(board)) for board in view.players],
        stack=list(view._steps),
        placements=dict(view.placements),
        solution=solution,
        key=key,
    )
    unseen = _shuffled_rest(rng, view.content.adventurers, view.adventurers)
    state.adventurers = (view.adventurers + unseen)[: ROUNDS - 1]
    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    if view.seat is not None:
        own = state.players[view.seat]
        own.facts = view.facts
        for name in Hand.__struct_fields__:
            setattr(own, name, getattr(view.hand, name))
    for seat in rivals:
        _sample_mixes(rng, state, state.players[seat])
    _sample_cards(rng, state, view, rivals)
    _sample_seals(rng, state, view, rivals)
    if state.stack and isinstance(state.stack[-1], Bidding):
        for seller in state.placements[Space.SELL]:
            if seller.seat in rivals and seller.seat not in view.to_act:
                player = state.players[seller.seat]
                player.bid = rng.randint(0, zone_of(player.reputation).highest_bid)
    return state


def _sample_mixes(rng: Random, state: State, player: Player) -> None:
    """A rival knows what everyone does, and for each result some pair that gives it."""
    player.facts = state.public_facts
    recipes = _recipes(state.solution)
    for result in player.results:
        potions = result.potions
        player.last_mix = pair = rng.choice(recipes[rng.choice(potions)])
        learn(player, Makes(*pair, potions))


@lru_cache(maxsize=256)
def _recipes(solution: Solution) -> dict[Potion, list[tuple[Ingredient, Ingredient]]]:
    recipes: dict[Potion, list[tuple[Ingredient, Ingredient]]] = {}
    for pair in PAIRS:
        recipes.setdefault(solution.mix(*pair), []).append(pair)
    return recipes


def _sample_cards(rng: Random, state: State, view: View, rivals: list[int]) -> None:
    """Shuffles all unseen cards into the decks, and deals from there."""
    for seat in rivals:
        state.players[seat].ingredients = in_order(view.players[seat].taken)
        state.players[seat].set_aside = view.revelation.set_aside[seat] if view.revelation else ()
    seen = [card for player in state.players for card in player.ingredients + player.set_aside]
    state.ingredient_deck = _shuffled_rest(rng, INGREDIENT_CARDS, [*seen, *state.ingredient_row])
    held = [favor for player in state.players for favor in player.favors]
    state.favor_deck = _shuffled_rest(rng, view.content.favor_cards, [*held, *state.favors_played])
    if state.stack and isinstance(step := state.stack[-1], Turn) and step.seat in rivals:
        step.assume(state)

    # A Herbalist is played at once, so only a hand that has yet to be checked for one can hold one.
    unchecked = {step.seat for step in state.stack if isinstance(step, PlayHerbalists)}
    if state.stack and isinstance(state.stack[-1], KeepingFavor):
        unchecked.update(rivals)
    ingredients, favors = list(state.ingredient_deck), list(state.favor_deck)
    for seat in sorted(rivals, key=unchecked.__contains__):
        player, board = state.players[seat], view.players[seat]
        player.ingredients = _filled(player.ingredients, board.ingredients, ingredients)
        player.set_aside = _filled(player.set_aside, board.set_aside, ingredients)
        pool = [favor for favor in favors if seat in unchecked or favor is not Favor.HERBALIST]
        dealt = pool[: board.favors - len(player.favors)]
        player.favors = in_order((*player.favors, *dealt))
        favors = list(_shuffled_rest(rng, favors, dealt))
    split = view.piles.ingredient_deck
    state.ingredient_deck, state.ingredient_discards = tuple(ingredients[:split]), tuple(ingredients[split:])
    split = view.piles.favor_deck
    state.favor_deck, state.favor_discards = tuple(favors[:split]), tuple(favors[split:])


def _sample_seals(rng: Random, state: State, view: View, rivals: list[int]) -> None:
    for seat in rivals:
        shown = [seal.kind for theory in view.fallen for seal in theory.seals if seal.seat == seat]
        shown += [
            seal.kind for theory in view.theories for seal in theory.seals if seal.seat == seat and seal.kind
        ]
        state.players[seat].seals = _shuffled_rest(rng, SEALS, shown)
    for theory in view.theories:
        seals = []
        for seal in theory.seals:
            owner = state.players[seal.seat]
            kind = seal.kind or owner.seals[0]
            if not seal.kind:
                owner.seals = without(owner.seals, kind)
            seals.append(PlacedSeal(seal.seat, kind))
        state.theories += (Theory(theory.ingredient, theory.alchemical, tuple(seals)),)
    for seat in rivals:
        state.players[seat].seals = in_order(state.players[seat].seals)


def _filled(cards: tuple[Card, ...], count: int, deck: list[Card]) -> tuple[Card, ...]:
    return in_order((*cards, *(deck.pop() for _ in range(count - len(cards)))))


def _shuffled_rest(rng: Random, cards: Iterable[Card], seen: Iterable[Card]) -> tuple[Card, ...]:
    rest = list(cards)
    for card in seen:
        rest.remove(card)
    rest.sort(key=lambda _: rng.random())
    return tuple(rest)
