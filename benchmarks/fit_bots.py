"""Fits the table by which the magister judges a game between rounds, and rewrites `bots/prospect_table.py`.

    python -m benchmarks.fit_bots positions.jsonl

The file comes from `tune_bots --positions`. Its adepts all play a little differently, so the table also gets
to know the positions that a search tries out.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from alchemists.bots import prospect_table
from alchemists.bots.adept import Adept
from alchemists.bots.prospects import describe
from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import ROUNDS

# The share of a round's target that comes from the real outcome rather than from the next round's estimate.
HINDSIGHT = 0.3
# Each worth is drawn towards that of the next round, as if by this many games.
RIDGE = 70


def position(game):
    """At the start of a round: every seat's description, as the first two seats would judge it."""
    outlooks = [Adept().outlook(game.view(seat)) for seat in range(len(game.view(None).players))]
    seen = [[describe(each, judge.belief) for each in outlooks] for judge in outlooks[:2]]
    return [[(sum(each.banked.values()), each.features) for each in seats] for seats in seen]


def lead(values, seat):
    values = np.array(values, float)
    return values[seat] - (values.sum(axis=0) - values[seat]) / (len(values) - 1)


def fit(games):
    names = sorted({name for game in games for _, features in game["rounds"][-1][0] for name in features})
    target = np.array([lead(game["scores"], seat) for game in games for seat in range(2)])
    outcome, columns, worths = target, [], np.zeros(len(names))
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
            amounts.T @ amounts + RIDGE * np.eye(len(names)), amounts.T @ (target - banked) + RIDGE * worths
        )
        estimate = banked + amounts @ worths
        print(f"round {round_}: off by {np.std(outcome - estimate):.1f} points, of {np.std(outcome):.1f}")
        target = HINDSIGHT * target + (1 - HINDSIGHT) * estimate
        columns.insert(0, worths)
    return {
        name: tuple(round(each, 2) + 0.0 for each in row)
        for name, row in zip(names, np.array(columns).T.tolist(), strict=True)
    }


def key(name):
    """An artifact is named through its class."""
    card = ARTIFACTS.get(name)
    return f"level_{card.level}.{type(card).__name__}.name" if card else f'"{name}"'


def write(table):
    file = Path(prospect_table.__file__)
    head, _ = file.read_text(encoding="utf-8").split("= {")
    rows = "".join(f"    {key(name)}: {worths},\n" for name, worths in table.items())
    file.write_text(f"{head}= {{\n{rows}}}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    lines = parser.parse_args().file.read_text(encoding="utf-8").splitlines()
    write(fit(list(map(json.loads, lines))))
