"""Sampled games in which the rivals' secrets are those of players who know what they are doing."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from random import Random

from msgspec.structs import replace

from alchemists.alchemy import PAIRS, Color, Makes, Potion
from alchemists.alchemy.theories import STAR_POINTS, Seal, seal_points, wrong_signs
from alchemists.bots.adept import Adept
from alchemists.bots.belief import exact_belief
from alchemists.bots.hands import packed, pairs_in
from alchemists.game import Game, View
from alchemists.game.components import Space
from alchemists.game.mixing import learn
from alchemists.game.records import PlacedSeal
from alchemists.game.sample import make_up
from alchemists.game.state import State, in_order, without

_BATCH = 8
# How much likelier a rival is to have tested an ingredient that they went on to seal.
_STUDIED = 5
# How much less likely a rival is to come to sell without a recipe, or to debunk with every theory right.
_NO_RECIPE, _NO_TARGET = 0.45, 0.2
# With fewer results, a seller cannot tell a recipe anyway.
_KNOWS_RECIPES = 3


def possible_games(view: View, adept: Adept, rng: Random) -> Iterator[Game]:
    """Endless games that fit the view, with solutions drawn as the adept believes in them."""
    belief = exact_belief(view.facts, adept.testimony(view))
    while True:
        for solution in belief.sample(_BATCH, rng):
            state = make_up(view, solution, rng.randbytes(16))
            made = [solution.mix(*pair) for pair in PAIRS]
            if rng.random() < _fit_to_cubes(view, state, made):
                yield _plausible_game(view, state, made, rng)


def _fit_to_cubes(view: View, state: State, made: list[Potion]) -> float:
    """How well the deal explains the actions that rivals have declared, from 0 to 1."""
    fit = 1.0
    for each in view.placements.get(Space.SELL, ()):
        player = state.players[each.seat]
        if each.seat != view.seat and len(player.results) >= _KNOWS_RECIPES:
            recipes = [made[pair] for pair in pairs_in(packed(player.ingredients))]
            fit *= _NO_RECIPE if set(recipes).isdisjoint(view.adventurer or ()) else 1
    if any(each.seat != view.seat for each in view.placements.get(Space.DEBUNK, ())):
        is_sound = all(state.solution[each.ingredient] is each.alchemical for each in view.theories)
        fit *= _NO_TARGET if is_sound else 1
    return fit


def _plausible_game(view: View, state: State, made: list[Potion], rng: Random) -> Game:
    for seat, player in enumerate(state.players):
        if seat != view.seat:
            _reseal(state, seat, rng)
            _rethink(state, seat, made, rng)
            player.bid = None
    return Game(state)


def _reseal(state: State, seat: int, rng: Random) -> None:
    """A right theory mostly bears a star, and one with a single wrong sign mostly the hedge for it."""
    player = state.players[seat]
    player.seals += tuple([seal.kind for each in state.theories for seal in each.seals if seal.seat == seat])
    theories = []
    for theory in state.theories:
        seals = list(theory.seals)
        for place, seal in enumerate(seals):
            if seal.seat == seat:
                wrong = wrong_signs(theory.alchemical, state.solution[theory.ingredient])
                odds = [_seal_odds(kind, wrong) for kind in player.seals]
                (kind,) = rng.choices(player.seals, odds)
                player.seals, seals[place] = without(player.seals, kind), PlacedSeal(seat, kind)
        theories.append(replace(theory, seals=tuple(seals)))
    state.theories, player.seals = tuple(theories), in_order(player.seals)


@cache
def _seal_odds(kind: Seal, wrong: tuple[Color, ...]) -> float:
    points, is_wrong = seal_points(kind, wrong), bool(wrong)
    if kind in STAR_POINTS:
        return points**2 / 3 if points > 0 else 0.7
    return 1 if points < 0 else 8 if is_wrong else 0.8


def _rethink(state: State, seat: int, made: list[Potion], rng: Random) -> None:
    """Guesses which pairs gave a rival's results: new ones, and mostly of what the rival has sealed."""
    player = state.players[seat]
    sealed = {each.ingredient for each in state.theories if any(seal.seat == seat for seal in each.seals)}
    odds = [float(_STUDIED ** ((first in sealed) + (second in sealed))) for first, second in PAIRS]
    player.facts = state.public_facts
    for result in player.results:
        potions = result.potions
        pairs = [pair for pair, potion in enumerate(made) if potion in potions]
        (pair,) = rng.choices(pairs, [odds[each] for each in pairs])
        odds[pair] /= 20
        learn(player, Makes(*PAIRS[pair], potions))
