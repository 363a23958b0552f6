"""Games among exploring prodigies and other kinds of players, and what is noted of them for training."""

from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from alchemists.bots.adept import Adept
from alchemists.bots.learned.evaluator import value_inputs
from alchemists.bots.learned.menus import TRAITS, policy_inputs
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import describe
from alchemists.bots.slices import SEATS
from alchemists.bots.weights import Weights
from alchemists.game import Game
from alchemists.game.game import views_of
from benchmarks.rivals import Bluffer
from benchmarks.training.branching import Branching
from benchmarks.training.hearings import Hearings, hear, padded

GAMES_PER_JOB = 50
PLAYERS = {2: 0.72, 3: 0.11, 4: 0.17}
# An explorer takes a candidate that is worth so many points less e times more rarely.
TEMPERATURES = {"careful": 0.25, "curious": 0.5, "reckless": 0.8}
# The shares of the seats. The characters and the novice are kept out, to be measured against.
KINDS = {"careful": 0.3, "curious": 0.28, "reckless": 0.1, "adept": 0.24, "liar": 0.04, "copycat": 0.04}
# It believes whatever is published, and endorses it rather than finding things out.
COPYCAT = Weights(trust=0.98, accuracy=(0.92, 0.95), endorsing=3.0, bit=(1.0, 1.0, 0.6, 0.6, 0.4))
# A decision this certain teaches nothing.
_SETTLED = 0.97
# The share of positions in which the rivals' seals are noted.
_HEARD = 0.02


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
    # The same of the lead after the round, if the choice was one of several branches. Else not a number.
    gain: np.ndarray
    # The number of the game, the round from 0, and the seat.
    place: np.ndarray


class Explorer(Prodigy):
    """`note` gets each lesson. `branch` is a `Branching`, once there is an evaluator to judge by."""

    def __init__(self, model, temperature, rng, note):
        super().__init__(0, model=model)
        self._temperature, self._rng, self._note = temperature, rng, note
        self.branch = None

    def plan(self, view):
        outlook = self.outlook(view)
        menu = self.menu(outlook) if len(view.moves) > 1 else None
        if menu is None:
            return super().plan(view)
        if len(menu.worths) == 1:
            return menu.moves(0)
        inputs = policy_inputs(outlook)
        worths = self.corrected(menu, inputs)
        chances = np.exp((worths - worths.max()) / self._temperature)
        chances /= chances.sum()
        (row,) = self._rng.choices(range(len(chances)), chances.tolist())
        if chances.max() < _SETTLED:
            self._learn(view, menu, inputs, menu.traits[row] - chances @ menu.traits, np.nan)
        if leads := self.branch and self.branch(view, menu, worths):
            usual, usual_lead = menu.traits[list(leads)].mean(axis=0), fmean(leads.values())
            for each, lead in leads.items():
                self._learn(view, menu, inputs, menu.traits[each] - usual, lead - usual_lead)
        return menu.moves(row)

    def _learn(self, view, menu, inputs, traits, gain):
        surprise = np.zeros(len(TRAITS))
        surprise[menu.columns] = traits
        self._note(view, *inputs, surprise, traits[0], gain)


class Untrained:
    """The model of the first generation, with which a prodigy is an adept."""

    def policy(self, inputs):
        return np.zeros(len(TRAITS))

    def credulity(self, view):
        return None


def play_job(model, branches, job):
    """Its games have negative seeds, which no measurement uses."""
    games, decisions, hearings = [], [], []

    def note(view, *numbers):
        decisions.append(Decisions(*numbers, (len(games), view.round - 1, view.seat)))

    for number in range(GAMES_PER_JOB):
        games.append(_play(model, branches, -1 - job * GAMES_PER_JOB - number, note, hearings))
    *numbers, places = zip(*decisions, strict=True)
    return (
        Games(*_arrays(zip(*games, strict=True))),
        Decisions(*_arrays(numbers), np.array(places, np.int32)),
        Hearings(*_arrays(zip(*filter(None, hearings), strict=True))),
    )


def _arrays(columns):
    return [np.array(each, np.float16) for each in columns]


def _play(model, branches, seed, note, hearings):
    def judged(view):
        return Adept(0).told(view.seat, model.credulity(view))

    rng = Random(f"training {seed}")
    (players,) = rng.choices(list(PLAYERS), list(PLAYERS.values()))
    kinds = rng.choices(list(KINDS), list(KINDS.values()), k=players)
    bots = [_seat(kind, model, rng, note) for kind in kinds]
    game, rounds = Game.new(players, rng.choice(["master", "apprentice"]), seed=seed), []
    if branches:
        steady = [Prodigy(0, model=model) if isinstance(each, Explorer) else each for each in bots]
        for bot in bots:
            bot.branch = Branching(game, steady, model, judged, rng)
    judge, heard = rng.randrange(players), []
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        if view.round > len(rounds) + 1:
            rounds.append(_position(game, judge, judged(game.view(judge))))
        if rng.random() < _HEARD:
            heard.append(view)
        for move in bots[seat].plan(view):
            game.play(seat, move)
    hearings += [hear(view, game.view(None).solution, rng) for view in heard]
    kinds = [[kind == each for each in KINDS] for kind in kinds]
    return Games(*zip(*rounds, strict=True), padded(kinds, len(SEATS)), padded(game.scores, len(SEATS)))


def _seat(kind, model, rng, note):
    if kind in TEMPERATURES:
        return Explorer(model, TEMPERATURES[kind], rng, note)
    seed = rng.getrandbits(32)
    return Bluffer(seed) if kind == "liar" else Adept(seed, COPYCAT if kind == "copycat" else None)


def _position(game, judge, adept):
    """As a playout shows it to the evaluator: each seat's own view, and the belief of one of them."""
    outlooks, seats = list(map(adept.outlook, views_of(game))), []
    belief = outlooks[judge].belief
    for outlook in outlooks:
        seen = describe(outlook, belief)
        seats.append((*value_inputs(outlook, belief, seen), sum(seen.banked.values()), seen.amounts))
    return [padded(each, len(SEATS)) for each in zip(*seats, strict=True)]
