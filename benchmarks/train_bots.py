"""Trains the magister's evaluator and policy by self-play, and rewrites `bots/learned/model.npz`.

    python -m benchmarks.train_bots [--scheduler ADDRESS] [--keep FOLDER] [--games N…] [--output FILE]

It starts from the plain adept. Each generation plays with the policy fitted to all the games before it.
With `--keep`, the games go into the folder as they end, and a run that was stopped goes on from there.
"""

import argparse
import os
import pickle
import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from time import monotonic

import numpy as np

from alchemists.arena import workers
from alchemists.bots.learned import model
from alchemists.bots.learned.menus import TRAITS
from alchemists.bots.prospects import FEATURES
from alchemists.errors import Problem
from benchmarks.rivals import ROOT
from benchmarks.training import branching, self_play
from benchmarks.training.self_play import GAMES_PER_JOB

GENERATIONS = (4_000, 10_000, 12_000, 14_000, 6_000)
# From this generation on, the evaluator is good enough to judge branches.
FIRST_BRANCHING = 3


def train(generations, executor, keep=None):
    # Imported late, so that the processes that only play do not load JAX.
    from benchmarks.training import fitting

    start, jobs = monotonic(), []
    for generation, count in enumerate(generations, 1):
        numbers = range(len(jobs), len(jobs) + count // GAMES_PER_JOB)
        done = {number: job for number in numbers if (job := kept(keep, number))}
        if missing := [number for number in numbers if number not in done]:
            latest = model.Model(*fitting.fit(*joined(jobs)), {}) if jobs else self_play.Untrained()
            play = partial(self_play.play_job, latest, generation >= FIRST_BRANCHING)
            results = workers.in_order(executor, play, missing)
            for number, job in zip(missing, results, strict=True):
                done[number] = job
                store(keep, number, job)
        jobs += [done[number] for number in numbers]
        minutes = (monotonic() - start) / 60
        print(
            f"generation {generation}: {len(jobs) * GAMES_PER_JOB} games, {minutes:.1f} minutes", flush=True
        )
    fitted = fitting.fit(*joined(jobs), fitting.LAST_VALUE)
    recipe = {
        "command": f"python -m benchmarks.train_bots --games {' '.join(map(str, generations))}",
        "players": self_play.PLAYERS,
        "kinds": self_play.KINDS,
        "temperatures": self_play.TEMPERATURES,
        "branches": {
            "from generation": FIRST_BRANCHING,
            "weight": fitting.BRANCH_WEIGHT,
            "others": branching.OTHER_SHARE,
            **branching.SHARES,
        },
        "hindsight": fitting.HINDSIGHT,
        "ridge": fitting.RIDGE,
        "value": fitting.VALUE._asdict(),
        "last value": fitting.LAST_VALUE._asdict(),
        "policy": fitting.POLICY._asdict(),
        "credence": fitting.CREDENCE._asdict(),
        "libraries": {name: version(name) for name in ("numpy", "jax", "optax")},
        "features": FEATURES,
        "traits": TRAITS,
    }
    print(f"done in {(monotonic() - start) / 60:.1f} minutes")
    return model.Model(*fitted, recipe)


def kept(folder, number):
    if folder and (file := folder / f"{number}.pickle").exists():
        return pickle.loads(file.read_bytes())
    return None


def store(folder, number, job):
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        (part := folder / "part").write_bytes(pickle.dumps(job))
        part.replace(folder / f"{number}.pickle")


def joined(jobs):
    games, decisions, hearings = zip(*jobs, strict=True)
    decisions = [
        each._replace(place=each.place + np.array([nth * GAMES_PER_JOB, 0, 0], np.int32))
        for nth, each in enumerate(decisions)
    ]
    return [
        parts[0]._make(map(np.concatenate, zip(*parts, strict=True)))
        for parts in (games, decisions, hearings)
    ]


@contextmanager
def executor_for(scheduler, processes=None):
    if scheduler is None:
        # The arrays are small, and each core has its process.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        with workers.processes(processes or workers.cores()) as pool:
            yield pool
        return
    with tempfile.TemporaryDirectory() as folder:
        # A cluster's workers have the package, but not this folder.
        archive = shutil.make_archive(f"{folder}/training_code", "zip", ROOT, "benchmarks")
        with workers.cluster(scheduler, [Path(archive)]) as cluster:
            yield cluster


def games_count(text):
    count = int(text)
    if count <= 0 or count % GAMES_PER_JOB:
        raise argparse.ArgumentTypeError(f"{text} is not a positive multiple of {GAMES_PER_JOB}")
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=games_count, nargs="+", default=GENERATIONS, help="per generation")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    parser.add_argument("--workers", type=int, metavar="N", help="processes here; one per core unless given")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("--output", type=Path, default=Path(model.__file__).with_name(model.FILE))
    given = parser.parse_args()
    if not given.output.parent.is_dir():
        parser.error(f"no such folder: {given.output.parent}")
    try:
        with executor_for(given.scheduler, given.workers) as executor:
            trained = train(given.games, executor, given.keep)
    except Problem as problem:
        parser.exit(1, f"{problem}\n")
    with given.output.open("wb") as file:
        trained.save(file)


if __name__ == "__main__":
    main()
