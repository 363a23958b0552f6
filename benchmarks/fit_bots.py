"""Fits the table by which the magister judges a game between rounds, from games between adepts.

    python -m benchmarks.fit_bots positions.jsonl --games 5000

It adds that many games to the file, fits to all that the file holds, and rewrites `bots/prospect_table.py`.
Run it again after the adept has changed. Like tuning, it plays only negative seeds.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

from alchemists.bots import prospect_table
from alchemists.bots.magister import Magister
from alchemists.bots.prospects import describe
from alchemists.game import Game
from alchemists.game.components import ROUNDS

# How often a lesser option is taken, so that the table also knows the positions that a search tries out.
EXPLORATION = 0.15
# The share of a round's target that comes from the real outcome rather than from the next round's estimate.
HINDSIGHT = 0.4
RIDGE = 20


def record(rng):
    """One game: its scores, and per round and judging seat the description of every seat."""
    players = rng.choice([2, 2, 2, 2, 3, 4])
    game = Game.new(players, rng.choice(["apprentice", "master"]), -rng.getrandbits(48) - 1)
    bot, rounds = Magister(), []
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        if view.round > len(rounds) + 1:
            outlooks = [bot.outlook(game.view(each)) for each in range(players)]
            rounds.append([[describe(each, judge.belief) for each in outlooks] for judge in outlooks[:2]])
        explores = view.question.kind in ("order", "declare", "buy", "publish") and rng.random() < EXPLORATION
        _, moves = rng.choice(bot.candidates(view, 5 if explores else 1))
        for move in moves:
            game.play(seat, move)
    return {"scores": game.scores, "rounds": rounds}


def lead(values, seat):
    values = np.array(values, float)
    return values[seat] - (values.sum(axis=0) - values[seat]) / (len(values) - 1)


def fit(games):
    names = sorted({name for game in games for _, features in game["rounds"][-1][0] for name in features})
    target = np.array([lead(game["scores"], seat) for game in games for seat in range(2)])
    outcome, columns = target, []
    for round_ in range(ROUNDS, 1, -1):
        rows = np.array(
            [
                lead(
                    [[banked, *[features.get(name, 0) for name in names]] for banked, features in seen], seat
                )
                for game in games
                for seat, seen in enumerate(game["rounds"][round_ - 2])
            ]
        )
        banked, amounts = rows[:, 0], rows[:, 1:]
        worths = np.linalg.solve(
            amounts.T @ amounts + RIDGE * np.eye(len(names)), amounts.T @ (target - banked)
        )
        estimate = banked + amounts @ worths
        print(f"round {round_}: off by {np.std(outcome - estimate):.1f} points, of {np.std(outcome):.1f}")
        target = HINDSIGHT * target + (1 - HINDSIGHT) * estimate
        columns.insert(0, worths)
    return {
        name: tuple(round(each, 2) + 0.0 for each in row)
        for name, row in zip(names, np.array(columns).T.tolist(), strict=True)
    }


def write(table):
    file = Path(prospect_table.__file__)
    head, _ = file.read_text(encoding="utf-8").split("= {")
    rows = "".join(f'    "{name}": {worths},\n' for name, worths in table.items())
    file.write_text(f"{head}= {{\n{rows}}}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=5000)
    given, rng = parser.parse_args(), Random()
    for _ in range(given.games):
        with given.file.open("a", encoding="utf-8") as lines:
            print(json.dumps(record(rng)), file=lines)
    write(fit(list(map(json.loads, given.file.read_text(encoding="utf-8").splitlines()))))
