"""What the adept gains by playing the Publisher, against the same adept that never does.

    python -m benchmarks.publisher [--games 1000] [--seed 1]

Two play, with the Publisher in the deck; seats rotate and the variants alternate. Each deal is played again
with two who never play it, and the gain is the difference in the lead, so that the luck of the deal cancels.
"""

import argparse
from statistics import fmean, stdev

from alchemists.arena.match import play_match
from alchemists.arena.seeds import game_seed
from benchmarks.bots import BOTH, share
from benchmarks.rivals import Abstainer

PROMOS = ["publisher"]


def lead(outcome):
    own, rival = outcome.scores
    return own.total - rival.total


def revised(outcome):
    return any(seat == outcome.seats[0] and move.startswith("revise") for seat, move in outcome.moves)


def mean(values):
    return f"{fmean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f} points"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    games, controls = [], []
    for number in range(given.games):
        deal = BOTH[number // 2 % 2], game_seed(given.seed, number, 2), PROMOS
        games.append(play_match(("adept", Abstainer), *deal))
        controls.append(play_match((Abstainer, Abstainer), *deal))
    gains = [lead(game) - lead(control) for game, control in zip(games, controls, strict=True)]
    print(f"{len(games)} games: gains {mean(gains)}")
    for name, outcomes in (("with it", games), ("without", controls)):
        print(f"wins {name}: {share(sum(each.wins[0] for each in outcomes), len(outcomes))}")
    if len(played := [gain for gain, game in zip(gains, games, strict=True) if revised(game)]) > 1:
        print(f"in the {len(played)} games in which it played one: gains {mean(played)}")


if __name__ == "__main__":
    main()
