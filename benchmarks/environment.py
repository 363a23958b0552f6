"""Steps a second of the training environments on one core, beside the released one on its own code.

python -m benchmarks.environment [--rounds N] [--earlier REVISION]
"""

import argparse
import random
import statistics
import time
from functools import partial

from alchemists.arena import env, gym_env
from benchmarks.rivals import RELEASE, load_revision

GAMES = 10
VARIANTS = ("apprentice", "master")


def legal_action(mask, rng):
    allowed = mask.nonzero()[0]
    return allowed[rng.randrange(len(allowed))]


def play_all_seats(game, rng, with_state=False):
    """PettingZoo's usual loop, with an observation and a mask at every step."""
    steps = 0
    for _ in game.agent_iter():
        seen, _, over, _, _ = game.last()
        if with_state:
            game.state()
        game.step(None if over else legal_action(seen["action_mask"], rng))
        steps += not over
    return steps


def play_one_seat(game, rng):
    steps, over = 0, False
    while not over:
        _, _, over, _, _ = game.step(legal_action(game.action_masks(), rng))
        steps += 1
    return steps


def rate(play, games, seed):
    """Resets included. A seed gives every version the same deals."""
    rng, steps, start = random.Random(seed), 0, time.process_time()
    for number in range(GAMES):
        game = games[number % len(games)]
        game.reset(seed=seed * GAMES + number)
        steps += play(game, rng)
    return steps / (time.process_time() - start)


def rates(runs, seeds):
    """They take turns, so that a busy moment slows them all alike. The first round builds their tables."""
    rounds = [[rate(play, games, seed) for play, games in runs] for seed in seeds]
    return list(zip(*rounds[1:], strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--earlier", default=RELEASE)
    options = parser.parse_args()
    released = load_revision(options.earlier).module("arena").env
    # No game is played twice by the same code, whose caches would remember its deductions.
    seeds = [range(n * (options.rounds + 1), (n + 1) * (options.rounds + 1)) for n in range(10)]
    for players in (2, 3, 4):
        makers = [partial(released, players), partial(env, players, version=2)]
        old, new = ([make(variant) for variant in VARIANTS] for make in makers)
        before, now = rates([(play_all_seats, old), (play_all_seats, new)], seeds.pop())
        low, ratio, high = statistics.quantiles([b / a for a, b in zip(before, now, strict=True)], n=4)
        (stated,) = rates([(partial(play_all_seats, with_state=True), new)], seeds.pop())
        print(
            f"{players} players: {options.earlier} {statistics.median(before):,.0f} steps/s,",
            f"version 2 {statistics.median(now):,.0f}, with state() {statistics.median(stated):,.0f};",
            f"ratio within a round {ratio:.2f}, quartiles {low:.2f} and {high:.2f} (target: 3)",
        )
    for opponent in ("random", "adept"):
        (own,) = rates([(play_one_seat, [gym_env([opponent], each) for each in VARIANTS])], seeds.pop())
        print(f"gym_env against {opponent}: {statistics.median(own):,.0f} steps/s")


if __name__ == "__main__":
    main()
