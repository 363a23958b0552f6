"""The magister's playouts per second of CPU time, beside those of an earlier revision.

    python -m benchmarks.playouts [--earlier REVISION] [--games N] [--playouts N]

Both search the same positions in turn, each with its own code. The positions are all those that one seat
meets in games between the earlier adepts. The time is that of whole decisions, so it includes sampling the
games and evaluating them. Today's magister is timed with its learned evaluator, and with the table alone.
"""

import argparse
import gc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from time import process_time
from unittest.mock import patch

from alchemists.bots import magister
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.prospects import prospects
from alchemists.game import Game
from alchemists.game.components import PLAYER_COUNTS
from benchmarks.bots import BOTH
from benchmarks.rivals import RELEASE, Earlier, load_revision

EVALUATORS = {"learned": learned_prospects, "table": prospects}


class Searcher:
    """One side's magister, with its playouts and seconds by number of players and by round."""

    def __init__(self, module, make, translate):
        self._module, self._make, self._translate = module, make, translate
        self.playouts, self.seconds = Counter(), Counter()

    def search(self, view, budget):
        bot, own = self._make(1, playouts=budget), self._translate(view)
        play_out, playouts = self._module.play_out, 0

        def counted(*arguments, **options):
            nonlocal playouts
            playouts += 1
            return play_out(*arguments, **options)

        with patch.object(self._module, "play_out", counted):
            start = process_time()
            bot.plan(own)
            seconds = process_time() - start
        for group in (f"{len(view.players)} players", f"round {view.round}"):
            self.playouts[group] += playouts
            self.seconds[group] += seconds

    def rate(self, group):
        return self.playouts[group] / self.seconds[group]

    def overall(self, playouts):
        """For so many playouts at each size of table: a side that searches small ones more is no faster."""
        groups = [f"{players} players" for players in PLAYER_COUNTS]
        return sum(playouts[each] for each in groups) / sum(
            playouts[each] / self.rate(each) for each in groups
        )


def positions(earlier, players, variant, seed):
    """The minor questions are left out, because f267803 does not search them."""
    game, adept = Game.new(players, variant, seed), Earlier(earlier, "adept", seed)
    while not game.is_over:
        view = game.view(game.to_act[0])
        effort = magister.effort_for(view)
        if view.seat == seed % players and effort and effort.share > magister.MINOR:
            yield view
        for move in adept.plan(view):
            game.play(view.seat, move)


def compare(earlier, evaluator, seeds, budget):
    revision = load_revision(earlier)
    then = Searcher(
        revision.module("bots.magister"), partial(revision.make_bot, "magister"), revision.translate
    )
    now = Searcher(magister, partial(magister.Magister, evaluator=EVALUATORS[evaluator]), lambda view: view)
    for seed in seeds:
        for players in PLAYER_COUNTS:
            # Listed first, so that the adepts leave nothing in the caches just before a search.
            for view in list(positions(earlier, players, BOTH[seed % 2], seed)):
                then.search(view, budget)
                now.search(view, budget)
    return then, now


def report(earlier, evaluator, games, budget):
    # Untimed: both build the tables that they keep.
    compare(earlier, evaluator, [0], 14)
    # Or each side would pay for the garbage collector's walks through the other's modules.
    gc.collect()
    gc.freeze()
    then, now = compare(earlier, evaluator, range(1, games + 1), budget)
    rows = {group: (now.rate(group), then.rate(group)) for group in sorted(now.playouts)}
    rows["all"] = now.overall(now.playouts), then.overall(now.playouts)
    for group, (ours, theirs) in rows.items():
        rates = f"{ours:.0f} playouts a second against {theirs:.0f}"
        print(f"{evaluator}, {group}: {rates}, {ours / theirs:.2f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--earlier", metavar="REVISION", default=RELEASE)
    parser.add_argument("--games", type=int, default=2, help="for each number of players")
    parser.add_argument("--playouts", type=int, default=300, help="the budget of a decision")
    given = parser.parse_args()
    for evaluator in EVALUATORS:
        # A process for each, or the second would find the first one's answers in the caches.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(report, given.earlier, evaluator, given.games, given.playouts).result()


if __name__ == "__main__":
    main()
