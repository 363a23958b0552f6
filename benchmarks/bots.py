"""The bots' strength and speed, with rotated seats and 95% intervals.

    python -m benchmarks.bots [MATCH…] [--earlier REVISION] [--playouts N] [--share 0.1] [--keep FILE]

With `--keep`, each game goes into the file as it ends, and a run that was stopped goes on from there.
Times are CPU times.
"""

import argparse
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from time import process_time

import msgspec

from alchemists.alchemy.theories import STAR_POINTS
from alchemists.arena import Outcome, standings
from alchemists.arena.match import play_match
from alchemists.arena.seeds import game_seed
from alchemists.arena.standings import wilson
from alchemists.bots import make_bot
from alchemists.bots.magister import USUAL_PLAYOUTS
from alchemists.game import Game
from benchmarks.rivals import FIRST_ADEPT, Bluffer, Earlier

BOTH = ("master", "apprentice")


def wins(games):
    first, *others = standings(games)
    pace = sum(game.cpu_seconds[0] for game in games) / sum(game.decisions[0] for game in games)
    return (
        f"wins {share(first.wins, len(games))}, {first.mean_score:.1f} points to "
        f"{fmean(each.mean_score for each in others):.1f}; {1000 * pace:.2f} ms a decision"
    )


def points(games):
    means = [fmean(score.total for score in outcome.scores) for outcome in games]
    return f"averages {fmean(means):.1f} ± {1.96 * stdev(means) / len(means) ** 0.5:.1f} points"


def stars(games):
    """A star that fell during the game counts as wrong, like one that is wrong at the end."""
    right = placed = 0
    for outcome in games:
        right += sum(seal.kind in STAR_POINTS and not seal.wrong for seal in outcome.scores[0].by_seal)
        own = [move for seat, move in outcome.moves if seat == outcome.seats[0]]
        placed += sum(own.count(f"seal {kind}") for kind in STAR_POINTS)
    return f"{share(right, placed)} of {placed} stars are right; {wins(games)}"


def share(part, whole):
    low, high = wilson(part, whole)
    return f"{part / whole:.1%} ({low:.1%} to {high:.1%})"


def matches(earlier, playouts):
    """By name: the entrants, the number of games, the variants to alternate, and what to report."""
    magister = partial(make_bot, "magister", playouts=playouts)
    return {
        "novice-random": (["novice", "random"], 500, BOTH, wins),
        "adept-novice": (["adept", "novice"], 500, BOTH, wins),
        "adept-earlier": (["adept", partial(Earlier, earlier, "adept")], 500, BOTH, wins),
        **{f"self-play-{n}": (["adept"] * n, 200, ["master"], points) for n in (2, 3, 4)},
        "adept-bluffer": (["adept", Bluffer], 300, BOTH, stars),
        "adept-3-bluffers": (["adept", *[Bluffer] * 3], 200, BOTH, stars),
        "magister-adept": ([magister, "adept"], 200, BOTH, wins),
        "magister-3-adepts": ([magister, *["adept"] * 3], 100, BOTH, wins),
    }


def play(name, entrants, count, variants, seed, file):
    lines = file.read_bytes().splitlines() if file and file.exists() else []
    kept = [msgspec.json.decode(line, type=tuple[str, Outcome]) for line in lines]
    games = [outcome for match, outcome in kept if match == name][:count]
    for number in range(len(games), count):
        variant = variants[number // len(entrants) % len(variants)]
        games.append(play_match(tuple(entrants), variant, game_seed(seed, number, len(entrants))))
        if file:
            with file.open("ab") as lines:
                lines.write(msgspec.json.encode((name, games[-1])) + b"\n")
    return games


def thinking_time(players):
    """One game with the magister's own budget of time."""
    game, times = Game.new(players, "master", seed=players), []
    bots = [make_bot("adept" if seat else "magister", seat) for seat in range(players)]
    while not game.is_over:
        seat, start = game.to_act[0], process_time()
        game.play(seat, bots[seat].choose(game.view(seat)))
        times += [] if seat else [process_time() - start]
    return f"{players} players: at most {max(times):.2f} s for a decision, {sum(times):.0f} s in the game"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="MATCH", help=", ".join([*matches("…", 1), "time"]))
    parser.add_argument(
        "--earlier", metavar="REVISION", default=FIRST_ADEPT, help="the adept to compare with"
    )
    parser.add_argument("--playouts", type=int, default=USUAL_PLAYOUTS)
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    given = parser.parse_args()
    table = matches(given.earlier, given.playouts)
    if unknown := set(given.names) - {*table, "time"}:
        parser.error(f"no such match: {', '.join(sorted(unknown))}")
    for name in given.names or [*table, "time"]:
        if name == "time":
            print("magister,", "; ".join(map(thinking_time, (2, 4))))
            continue
        entrants, count, variants, report = table[name]
        games = play(name, entrants, max(round(count * given.share), 2), variants, given.seed, given.keep)
        print(f"{name}, {len(games)} games: {report(games)}", flush=True)


if __name__ == "__main__":
    main()
