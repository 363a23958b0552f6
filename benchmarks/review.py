"""How well a review judges, and how fast.

    python -m benchmarks.review [ROW…] [--share 0.1] [--seed 4] [--keep FILE] [--report]
    python -m benchmarks.review chances --fit

The reviewed seat plays against an adept, and the variants alternate. The rows advance together. With
`--keep`, each result goes into the file as it comes, and a run that was stopped goes on from there.
`--fit` plays other games than any seed of 0 or more does, and prints the spreads for `bots/winning.py`.
Times are CPU times.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, pairwise
from math import log
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from alchemists.arena.match import play_match, record_of
from alchemists.bots import BOT_NAMES
from alchemists.bots.winning import SPREADS, chances_from, forecasts
from alchemists.game import Game, saves
from alchemists.replay.analysis import ReviewPlan, is_charted
from alchemists.replay.game_file import GameFile
from alchemists.replay.jobs import JudgeJob, run_job
from benchmarks.bots import BOTH, share
from benchmarks.planting import KINDS, plant
from benchmarks.publisher import lead, mean

LINE_UPS = [
    *[("adept", "adept")] * 2,
    ("novice", "novice"),
    ("adept", "novice"),
    ("adept",) * 3,
    ("adept",) * 4,
]


def deal(number, rng):
    return BOTH[number % 2], rng.getrandbits(64)


def planted_game(kind, number, rng):
    return next(filter(None, (plant(kind, *deal(number, rng)) for _ in count())))


def judged(outcome, variant):
    plan = ReviewPlan(record_of(outcome, ["reviewed", "adept"], variant), outcome.seats[0])
    return plan.analysis(run_job(job) for job in plan.jobs if isinstance(job, JudgeJob))


def price_kind(number, rng):
    """What one mistake costs in a whole game, against the same deal without it."""
    kind = KINDS[number % len(KINDS)]
    game = planted_game(kind, number // len(KINDS), rng)
    own = game.control.scores[0].total - game.spoiled.scores[0].total
    return {"kind": kind.__name__, "lead": lead(game.control) - lead(game.spoiled), "own": own}


def report_kinds(results):
    for kind, games in grouped(results, "kind").items():
        yield f"{kind}, {len(games)}: lead {mean(column(games, 'lead'))}, own {mean(column(games, 'own'))}"


def find_planted(number, rng):
    kind, turn = KINDS[number % len(KINDS)], number // len(KINDS)
    game = planted_game(kind, turn, rng)
    analysis = judged(game.spoiled, BOTH[turn % 2])
    (mistake,) = [each for each in analysis.decisions if each.step == game.step]
    return {"kind": kind.__name__, "found": mistake.number in analysis.costliest, "cost": mistake.cost}


def report_planted(results):
    yield f"among the three costliest: {share(sum(column(results, 'found')), len(results))}"
    for kind, games in grouped(results, "kind").items():
        yield f"{kind}: {sum(column(games, 'found'))} of {len(games)}, at {fmean(column(games, 'cost')):.1f}"


def review_bot(bot, number, rng):
    variant, seed = deal(number, rng)
    analysis = judged(play_match((bot, "adept"), variant, seed), variant)
    return {"cost": analysis.cost, "blunders": sum(each.grade == "blunder" for each in analysis.decisions)}


def report_bot(results):
    clean = column(results, "blunders").count(0)
    yield f"costs {mean(column(results, 'cost'))}; no blunder in {clean}: {share(clean, len(results))}"


def call_positions(number, rng):
    """One of the chart's positions from each round of a game."""
    bots = LINE_UPS[number // 2 % len(LINE_UPS)]
    variant, seed = deal(number, rng)
    outcome, game = play_match(bots, variant, seed), Game.new(len(bots), variant, seed)
    rounds = defaultdict(list)
    for seat, move in outcome.moves[:-1]:
        if is_charted(game.play(seat, move).events):
            rounds[game.view(None).round].append(game.copy())
    calls = [forecasts(saves.load(rng.choice(games).to_dict())) for games in rounds.values()]
    wins = [win for _, win in sorted(zip(outcome.seats, outcome.wins, strict=True))]
    return {"bots": " ".join(bots), "forecasts": calls, "wins": wins}


def report_chances(results):
    for name, games in {"all": results, **grouped(results, "bots")}.items():
        tenths = defaultdict(list)
        for game in games:
            for playouts, spread in zip(game["forecasts"], SPREADS, strict=True):
                for chance, win in zip(chances_from(playouts, spread), game["wins"], strict=True):
                    tenths[round(10 * chance)].append(win)
        cells = [
            f"{10 * tenth}: {100 * fmean(won):.0f} ({len(won)})" for tenth, won in sorted(tenths.items())
        ]
        yield f"{name}, {len(games)} games. Called: won (positions). {', '.join(cells)}"


def fit_spreads(results):
    def likelihood(round_, spread):
        calls = [(chances_from(game["forecasts"][round_], spread), game["wins"]) for game in results]
        return sum(win * log(chance + 1e-9) for call in calls for chance, win in zip(*call, strict=True))

    tried = [quarters / 4 for quarters in range(2, 80)]
    return tuple(max(tried, key=partial(likelihood, round_)) for round_ in range(len(SPREADS)))


def time_review(number, rng):
    """In a new process, whose start and imports count."""
    bots = [BOT_NAMES[number % 3], "adept"]
    variant, seed = deal(number, rng)
    outcome = play_match(tuple(bots), variant, seed)
    content = record_of(outcome, bots, variant).to_bytes()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(timed, content, outcome.seats[0]).result()


def timed(content, seat):
    ends, found = [], []
    for job in ReviewPlan(GameFile.from_bytes(content), seat).jobs:
        result = run_job(job)
        ends.append(process_time())
        found += ends[-1:] if getattr(result, "cost", 0) else []
    longest = max(end - start for start, end in pairwise(ends))
    return {"whole": ends[-1], "verdict": ends[0], "mistake": found[0] if found else None, "job": longest}


def report_times(results):
    names = {"whole": "whole", "verdict": "first verdict", "mistake": "first mistake", "job": "longest job"}
    for key, name in names.items():
        if times := [each for each in column(results, key) if each]:
            yield f"{name}, in {len(times)}: median {median(times):.1f} s, at most {max(times):.1f} s"


def column(results, key):
    return [each[key] for each in results]


def grouped(results, key):
    return {name: [each for each in results if each[key] == name] for name in column(results, key)}


# By name: how many games, what to do with each, and what to report.
ROWS = {
    "planted": (100, find_planted, report_planted),
    "kinds": (200 * len(KINDS), price_kind, report_kinds),
    "random": (10, partial(review_bot, "random"), report_bot),
    "novice": (10, partial(review_bot, "novice"), report_bot),
    "adept": (30, partial(review_bot, "adept"), report_bot),
    "magister": (30, partial(review_bot, "magister"), report_bot),
    "chances": (600, call_positions, report_chances),
    "time": (9, time_review, report_times),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of games")
    parser.add_argument("--seed", type=int, default=4)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    parser.add_argument("--report", action="store_true", help="play nothing, and report what is kept")
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    if unknown := set(given.names) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    seed = -1 if given.fit else given.seed
    sizes = {name: round(ROWS[name][0] * given.share) for name in given.names or ROWS}
    lines = given.keep.read_text().splitlines() if given.keep and given.keep.exists() else []
    done = {(name, number): result for its, name, number, result in map(json.loads, lines) if its == seed}
    every = [(name, number) for name, size in sizes.items() for number in range(size)]
    for name, number in sorted(every, key=lambda game: game[1] / sizes[game[0]]):
        if (name, number) not in done and not given.report:
            done[name, number] = ROWS[name][1](number, Random(f"{seed} {name} {number}"))
            if given.keep:
                with given.keep.open("a") as file:
                    print(json.dumps([seed, name, number, done[name, number]]), file=file)
    for name in sizes:
        results = [done[game] for game in every if game[0] == name and game in done]
        if len(results) > 1:
            print(f"{name}, {len(results)} games", *ROWS[name][2](results), sep="\n  ")
            if given.fit and name == "chances":
                print("  spreads:", fit_spreads(results))


if __name__ == "__main__":
    main()
