"""Sampled games, and playing them out. Each player there gets its own view, so none knows the solution."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import exp, tanh
from random import Random

from msgspec.structs import replace

from alchemists.alchemy import PAIRS, Color, Makes, Potion, Solution
from alchemists.alchemy.theories import STAR_POINTS, Seal, seal_points, wrong_signs
from alchemists.bots.adept import Adept
from alchemists.bots.belief import exact_belief
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.prospects import Evaluator
from alchemists.bots.trust import testimony
from alchemists.game import Event, Game, Move, View
from alchemists.game.game import round_of, views_of
from alchemists.game.mixing import learn
from alchemists.game.records import PlacedSeal
from alchemists.game.sample import make_up
from alchemists.game.state import State, in_order, without

_BATCH = 8
# How much likelier a rival is to have tested an ingredient that they went on to seal.
_STUDIED = 5
# At the end a win is worth this many points more than a draw. Before, it is too early to tell.
_WIN = 3
# Far more than a round can hold. Only a forged position gets there.
_MOST_EVENTS = 600


def possible_games(view: View, adept: Adept, rng: Random) -> Iterator[Game]:
    """Endless games that fit the view, with solutions drawn as the adept believes in them."""
    belief = exact_belief(view.facts, testimony(view, adept.weights))
    while True:
        for solution in belief.sample(_BATCH, rng):
            yield _plausible_game(view, solution, rng)


def _plausible_game(view: View, solution: Solution, rng: Random) -> Game:
    """As `Game.sample`, but the rivals' secrets are those of players who know what they are doing."""
    state = make_up(view, solution, rng.randbytes(16))
    made = [solution.mix(*pair) for pair in PAIRS]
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


def play_out(
    game: Game, view: View, moves: tuple[Move, ...], adept: Adept, evaluator: Evaluator = learned_prospects
) -> float:
    """Makes the moves, has adepts finish the round, and tells by how many points the seat then leads."""
    game, _ = finish_round(game, view, moves, adept)
    lead = lead_in(game, view, adept, evaluator)
    return lead + _WIN * tanh(lead / _WIN) if game.is_over else lead


def lead_in(game: Game, view: View, adept: Adept, evaluator: Evaluator = learned_prospects) -> float:
    """That of the view's seat, between two rounds or at the end."""
    assert view.seat is not None
    if scores := game.scores:
        return lead_of(scores, view.seat)
    outlooks = list(map(adept.outlook, views_of(game)))
    return lead_of([evaluator(each, outlooks[view.seat].belief) for each in outlooks], view.seat)


def finish_round(game: Game, view: View, moves: tuple[Move, ...], adept: Adept) -> tuple[Game, list[Event]]:
    """A copy of the game after the moves of the view's seat and the rest of its round, and what happened."""
    game, events = game.copy(), []
    for move in moves:
        assert view.seat is not None
        events += game.play(view.seat, move).events
    while (seats := game.to_act) and round_of(game) == view.round:
        seat = seats[0]
        if len(events) > _MOST_EVENTS:
            raise OverflowError("the round does not end")
        for move in adept.plan(game.view(seat)):
            events += game.play(seat, move).events
    return game, events


def lead_of(scores: list[float] | list[int], seat: int) -> float:
    """Over the rivals, of whom the better placed count for more."""
    rivals = [score for each, score in enumerate(scores) if each != seat]
    shares = [exp((score - max(rivals)) / 8) for score in rivals]
    return scores[seat] - sum([score * share for score, share in zip(rivals, shares, strict=True)]) / sum(
        shares
    )
