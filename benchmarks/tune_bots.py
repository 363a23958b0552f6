"""Tunes the adept's weights with CMA-ES, against each other, bluffers, novices and an earlier adept.

    python -m benchmarks.tune_bots tuning.jsonl --generations 40 [--earlier REVISION]
    python -m benchmarks.tune_bots tuning.jsonl --write

Each generation adds its mean to the file, so a run can be stopped and taken up again. `--write` puts the
average of the last few into `bots/weights.py`. Tuning plays only negative seeds, which no benchmark uses.
"""

import argparse
import json
import re
import time
from functools import partial
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean

import cma
import msgspec
import numpy as np

from alchemists.bots import weights as weights_module
from alchemists.bots.adept import Adept
from alchemists.bots.novice import Novice
from alchemists.bots.weights import Weights
from alchemists.game import Game
from benchmarks.rivals import Bluffer, Earlier

# Beating the others counts most. Own points count a little, so that spite does not pay for its own sake.
OWN_POINTS = 0.2


def shifted(start, point):
    """The weights at a point of the search. A tuple's entries also move together, along one more axis."""
    axes, values = iter(point), {}
    for name, value in msgspec.structs.asdict(start).items():
        kind, step = Weights.__annotations__[name], next(axes)
        if isinstance(value, tuple):
            values[name] = tuple(_moved(kind, each, 0.7 * (step + next(axes))) for each in value)
        else:
            values[name] = _moved(kind, value, step)
    return Weights(**values)


def _moved(kind, value, step):
    if "Share" in kind:
        return 1 / (1 + exp(-log(value / (1 - value)) - 2 * step))
    return value + 1.5 * float(step) if "Bias" in kind else value * exp(step)


def advantages(makers, variant, seed):
    """Plays one game. Per seat, the lead over the others."""
    game = Game.new(len(makers), variant, seed)
    bots = [make(seed=seat) for seat, make in enumerate(makers)]
    while not game.is_over:
        seat = game.to_act[0]
        for move in bots[seat].plan(game.view(seat)):
            game.play(seat, move)
    scores = np.array(game.scores)
    return scores - (1 - OWN_POINTS) * (scores.sum() - scores) / (len(scores) - 1)


def fitness(candidates, rivals, rng):
    """Candidates meet in twos or fours on the same deal, with seats swapped, so that luck mostly cancels."""
    makers = [partial(Adept, weights=each) for each in candidates]
    total = np.zeros(len(makers))

    def tables(size, share=1.0):
        seated = rng.sample(range(len(makers)), len(makers))
        for start in range(0, int(len(seated) * share) - size + 1, size):
            yield seated[start : start + size], rng.choice(["apprentice", "master"]), -rng.getrandbits(48) - 1

    def credit(table, leads):
        total[table] += leads - np.mean(leads)

    for table, *deal in [*tables(2), *tables(2), *tables(3, 0.3), *tables(4, 0.3)]:
        for seats in (table, table[::-1]):
            credit(seats, advantages([makers[each] for each in seats], *deal) * 0.6)
    for table, *deal in tables(4, 0.5):
        seat, others = rng.randrange(2), [rng.choice(rivals)]
        games = [[*others[:seat], makers[each], *others[seat:]] for each in table]
        credit(table, np.array([advantages(each, *deal)[seat] for each in games]))
    return total


def tune(file, generations, population, spread, earlier):
    start, rng = recent(file, 1), Random()
    rivals = [Bluffer, Bluffer, Novice, *[partial(Earlier, earlier, "adept")] * (2 if earlier else 0)]
    size = sum(len(each) + 1 if isinstance(each, tuple) else 1 for each in msgspec.structs.astuple(start))
    # Games are so noisy that an adapted step size would only wander.
    options = {"popsize": population, "CMA_diagonal": True, "AdaptSigma": False, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(size), spread, options)
    for generation in range(generations):
        points = search.ask()
        search.tell(points, list(-fitness([shifted(start, point) for point in points], rivals, rng)))
        with file.open("ab") as lines:
            lines.write(msgspec.json.encode(shifted(start, search.mean)) + b"\n")
        print(f"generation {generation + 1}: {time.process_time():.0f} s of CPU", flush=True)


def recent(file, count):
    """The average of the file's last generations, or today's weights if there are none."""
    lines = file.read_text(encoding="utf-8").splitlines()[-count:] if file.exists() else []
    rows, values = list(map(json.loads, lines)), {}
    for name in set(Weights.__struct_fields__).intersection(*rows) if rows else ():
        column = [row[name] for row in rows]
        is_tuple = isinstance(column[0], list)
        values[name] = tuple(map(fmean, zip(*column, strict=True))) if is_tuple else fmean(column)
    return Weights(**values)


def write(weights):
    file = Path(weights_module.__file__)
    source = file.read_text(encoding="utf-8")
    for name, value in msgspec.structs.asdict(weights).items():
        short = tuple(round(each, 2) for each in value) if isinstance(value, tuple) else round(value, 3)
        source = re.sub(rf"(?m)^(    {name}: .* = ).*$", rf"\g<1>{short}", source)
    file.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--population", type=int, default=144)
    parser.add_argument("--spread", type=float, default=0.3)
    parser.add_argument("--earlier", metavar="REVISION", help="also play against the adept of this revision")
    parser.add_argument("--write", type=int, nargs="?", const=5, metavar="GENERATIONS")
    given = parser.parse_args()
    if given.write:
        write(recent(given.file, given.write))
    else:
        tune(given.file, given.generations, given.population, given.spread, given.earlier)
