"""The bots' strength and speed, with rotated seats and 95% intervals.

    python -m benchmarks.bots [MATCH…] [--earlier REVISION] [--playouts N] [--seconds S]
        [--share 0.1] [--keep FILE]

With `--keep`, each game goes into the file as it ends, and a run that was stopped goes on from there.
Against one adept or character, the magister has its default time. `--playouts` and `--seconds` are for
the other matches.
Times are CPU times, and so is the clock of a search: a busy machine weakens neither side.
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
from alchemists.bots import BOT_STYLES, magister, make_bot
from alchemists.bots.magister import USUAL_PLAYOUTS, Magister
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.prospects import prospects
from alchemists.game import Game
from benchmarks.rivals import FIRST_ADEPT, RELEASE, Bluffer, Earlier, load_revision

BOTH = ("master", "apprentice")


def wins(games):
    first, *others = standings(games)
    own, rival = (fmean(game.cpu_seconds[entrant] for game in games) for entrant in (0, 1))
    return (
        f"wins {share(first.wins, len(games))}, {first.mean_score:.1f} points to "
        f"{fmean(each.mean_score for each in others):.1f}; thinks {own:.3f} s a game to {rival:.3f}"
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


def any_character(seed):
    return make_bot("adept", seed, style=BOT_STYLES[seed % len(BOT_STYLES)])


def with_learned_playouts(seed, seconds):
    return Magister(seed, seconds=seconds, stand_in=Prodigy(seed))


def matches(earlier, playouts, seconds):
    """By name: the entrants, the number of games, the variants to alternate, and what to report."""
    counted, timed = partial(Magister, playouts=playouts), partial(Magister, seconds=seconds)
    old_adept = partial(Earlier, RELEASE, "adept")
    old_magister = partial(Earlier, RELEASE, "magister", seconds=seconds)
    return {
        "novice-random": (["novice", "random"], 500, BOTH, wins),
        "adept-novice": (["adept", "novice"], 500, BOTH, wins),
        "adept-earlier": (["adept", partial(Earlier, earlier, "adept")], 500, BOTH, wins),
        **{f"self-play-{n}": (["adept"] * n, 200, ["master"], points) for n in (2, 3, 4)},
        "adept-bluffer": (["adept", Bluffer], 300, BOTH, stars),
        "adept-3-bluffers": (["adept", *[Bluffer] * 3], 200, BOTH, stars),
        "prodigy-adept": ([Prodigy, "adept"], 1000, BOTH, wins),
        "magister-adept": ([Magister, old_adept], 200, BOTH, wins),
        "magister-3-adepts": ([counted, *[old_adept] * 3], 100, BOTH, wins),
        "magister-characters": ([Magister, any_character], 100, BOTH, wins),
        "arena-characters": ([counted, any_character], 100, BOTH, wins),
        "equal-time": ([timed, old_magister], 200, BOTH, wins),
        "third-of-the-time": ([partial(Magister, seconds=seconds / 3), old_magister], 200, BOTH, wins),
        "learned-playouts": ([partial(with_learned_playouts, seconds=seconds), timed], 200, BOTH, wins),
        "table-alone": ([partial(timed, evaluator=prospects), timed], 200, BOTH, wins),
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
    parser.add_argument("names", nargs="*", metavar="MATCH", help=", ".join([*matches("…", 1, 1), "time"]))
    parser.add_argument(
        "--earlier", metavar="REVISION", default=FIRST_ADEPT, help="the adept to compare with"
    )
    parser.add_argument("--playouts", type=int, default=USUAL_PLAYOUTS)
    parser.add_argument("--seconds", type=float, default=0.3, help="for a decision, in the timed matches")
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    given = parser.parse_args()
    table = matches(given.earlier, given.playouts, given.seconds)
    magister.monotonic = load_revision(RELEASE).module("bots.magister").monotonic = process_time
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
