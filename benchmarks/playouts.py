"""The magister's playouts per second of CPU time, beside those of an earlier revision.

    python -m benchmarks.playouts [--earlier REVISION] [--games N] [--playouts N]

Both search the same positions in turn, each with its own code. The positions are all those that one seat
meets in games between the earlier adepts. The time is that of whole decisions, so it includes sampling the
games and evaluating them.
"""

import argparse
import gc
from collections import Counter
from time import process_time
from unittest.mock import patch

from alchemists.bots import magister, make_bot
from alchemists.game import Game
from alchemists.game.components import PLAYER_COUNTS
from benchmarks.bots import BOTH
from benchmarks.rivals import RELEASE, Earlier, load_revision


class Searcher:
    """One side's magister, with its playouts and seconds by number of players and by round."""

    def __init__(self, module, make, translate):
        self._module, self._make, self._translate = module, make, translate
        self.playouts, self.seconds = Counter(), Counter()

    def search(self, view, budget):
        bot, own = self._make("magister", 1, playouts=budget), self._translate(view)
        play_out, playouts = self._module.play_out, 0

        def counted(*arguments, **options):
            nonlocal playouts
            playouts += 1
            return play_out(*arguments, **options)

        with patch.object(self._module, "play_out", counted):
            start = process_time()
            bot.plan(own)
            seconds = process_time() - start
        for group in ("all", f"{len(view.players)} players", f"round {view.round}"):
            self.playouts[group] += playouts
            self.seconds[group] += seconds

    def rate(self, group):
        return self.playouts[group] / self.seconds[group]


def positions(earlier, players, variant, seed):
    game, adept = Game.new(players, variant, seed), Earlier(earlier, "adept", seed)
    while not game.is_over:
        view = game.view(game.to_act[0])
        if view.seat == seed % players and magister.effort_for(view):
            yield view
        for move in adept.plan(view):
            game.play(view.seat, move)


def compare(earlier, seeds, budget):
    revision = load_revision(earlier)
    then = Searcher(revision.module("bots.magister"), revision.make_bot, revision.translate)
    now = Searcher(magister, make_bot, lambda view: view)
    for seed in seeds:
        for players in PLAYER_COUNTS:
            # Listed first, so that the adepts leave nothing in the caches just before a search.
            for view in list(positions(earlier, players, BOTH[seed % 2], seed)):
                then.search(view, budget)
                now.search(view, budget)
    return then, now


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--earlier", metavar="REVISION", default=RELEASE)
    parser.add_argument("--games", type=int, default=2, help="for each number of players")
    parser.add_argument("--playouts", type=int, default=300, help="the budget of a decision")
    given = parser.parse_args()
    # Untimed: both build the tables that they keep.
    compare(given.earlier, [0], 14)
    # Or each side would pay for the garbage collector's walks through the other's modules.
    gc.collect()
    gc.freeze()
    then, now = compare(given.earlier, range(1, given.games + 1), given.playouts)
    for group in sorted(now.playouts):
        print(
            f"{group}: {now.rate(group):.0f} playouts a second against {then.rate(group):.0f}, "
            f"{now.rate(group) / then.rate(group):.2f} times ({now.playouts[group]} playouts)"
        )


if __name__ == "__main__":
    main()
