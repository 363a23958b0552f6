"""Games among exploring prodigies and other kinds of players, and what is noted of them for training."""

from random import Random
from typing import NamedTuple

import numpy as np

from alchemists.bots.adept import Adept
from alchemists.bots.learned.evaluator import value_inputs
from alchemists.bots.learned.inputs import inputs_of
from alchemists.bots.learned.menus import TRAITS
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import describe
from alchemists.bots.slices import SEATS
from alchemists.bots.weights import Weights
from alchemists.game import Game
from benchmarks.rivals import Bluffer

GAMES_PER_JOB = 50
PLAYERS = {2: 0.62, 3: 0.13, 4: 0.25}
# An explorer takes a candidate that is worth so many points less e times more rarely.
TEMPERATURES = {"careful": 0.25, "curious": 0.5, "reckless": 0.8}
# The shares of the seats. The characters and the novice are kept out, to be measured against.
KINDS = {"careful": 0.2, "curious": 0.36, "reckless": 0.2, "adept": 0.14, "liar": 0.04, "copycat": 0.06}
# It believes whatever is published, and endorses it rather than finding things out.
COPYCAT = Weights(trust=0.98, accuracy=(0.92, 0.95), endorsing=3.0, bit=(1.0, 1.0, 0.6, 0.6, 0.4))
# A decision this certain teaches nothing.
_SETTLED = 0.97


class Games(NamedTuple):
    """By game. The first four then go by round, from the second, and by seat. Empty chairs hold zeros."""

    plain: np.ndarray
    ingredients: np.ndarray
    banked: np.ndarray
    amounts: np.ndarray
    # By seat. A kind is a row with one 1.
    kinds: np.ndarray
    scores: np.ndarray


class Decisions(NamedTuple):
    plain: np.ndarray
    ingredients: np.ndarray
    # The traits of the choice, less their mean over what might have been chosen. The dice alone decide
    # this, so whatever goes with it in the outcome is its effect.
    surprise: np.ndarray
    # The same of the adept's worth.
    worth: np.ndarray
    # The number of the game, the round from 0, and the seat.
    place: np.ndarray


class Explorer(Prodigy):
    def __init__(self, policy, temperature, rng, note):
        super().__init__(0, policy=policy)
        self._temperature, self._rng, self._note = temperature, rng, note

    def plan(self, view):
        outlook = self.outlook(view)
        menu = self.menu(outlook) if len(view.moves) > 1 else None
        if menu is None:
            return super().plan(view)
        if len(menu.worths) == 1:
            return menu.moves(0)
        inputs = inputs_of(outlook, outlook.belief)
        worths = self.corrected(menu, inputs)
        chances = np.exp((worths - worths.max()) / self._temperature)
        chances /= chances.sum()
        (row,) = self._rng.choices(range(len(chances)), chances.tolist())
        if chances.max() < _SETTLED:
            surprise = np.zeros(len(TRAITS))
            surprise[menu.columns] = menu.traits[row] - chances @ menu.traits
            self._note(view, *inputs, surprise, surprise[menu.columns.start])
        return menu.moves(row)


def no_correction(inputs):
    """The policy of the first generation."""
    return np.zeros(len(TRAITS))


def play_job(policy, job):
    """Its games have negative seeds, which no measurement uses."""
    games, decisions = [], []

    def note(view, *numbers):
        decisions.append(Decisions(*numbers, (len(games), view.round - 1, view.seat)))

    for number in range(GAMES_PER_JOB):
        games.append(_play(policy, -1 - job * GAMES_PER_JOB - number, note))
    *numbers, places = zip(*decisions, strict=True)
    return (
        Games(*[np.array(each, np.float16) for each in zip(*games, strict=True)]),
        Decisions(*[np.array(each, np.float16) for each in numbers], np.array(places, np.int32)),
    )


def _play(policy, seed, note):
    rng = Random(f"training {seed}")
    (players,) = rng.choices(list(PLAYERS), list(PLAYERS.values()))
    kinds = rng.choices(list(KINDS), list(KINDS.values()), k=players)
    bots = [_seat(kind, policy, rng, note) for kind in kinds]
    game, rounds = Game.new(players, rng.choice(["master", "apprentice"]), seed=seed), []
    judge = rng.randrange(players)
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        if view.round > len(rounds) + 1:
            rounds.append(_position(game, players, judge))
        for move in bots[seat].plan(view):
            game.play(seat, move)
    kinds = [[kind == each for each in KINDS] for kind in kinds]
    return Games(*zip(*rounds, strict=True), _padded(kinds), _padded(game.scores))


def _seat(kind, policy, rng, note):
    if kind in TEMPERATURES:
        return Explorer(policy, TEMPERATURES[kind], rng, note)
    seed = rng.getrandbits(32)
    return Bluffer(seed) if kind == "liar" else Adept(seed, COPYCAT if kind == "copycat" else None)


def _position(game, players, judge):
    """As a playout shows it to the evaluator: each seat's own view, and the belief of one of them."""
    adept, seats = Adept(0), []
    outlooks = [adept.outlook(game.view(seat)) for seat in range(players)]
    belief = outlooks[judge].belief
    for outlook in outlooks:
        seen = describe(outlook, belief)
        seats.append((*value_inputs(outlook, belief, seen), sum(seen.banked.values()), seen.amounts))
    return [_padded(each) for each in zip(*seats, strict=True)]


def _padded(by_seat):
    padded = np.zeros((len(SEATS), *np.shape(by_seat[0])))
    padded[: len(by_seat)] = by_seat
    return padded
