"""The engine's speed on one core: random play beside python-chess's, a copy, and a view.

python benchmarks/engine.py [--rounds N]
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import chess

from alchemists import Game

# About the mean length of a random game that ends by the full rules.
CHESS_PLIES = 350


def play_alchemists(rng: random.Random) -> int:
    moves = 0
    for _ in range(40):
        game = Game.new(players=4, variant=rng.choice(["apprentice", "master"]), seed=rng.getrandbits(32))
        while not game.is_over:
            seat = game.to_act[0]
            game.play(seat, rng.choice(game.legal_moves(seat)))
            moves += 1
    return moves


def play_chess(rng: random.Random) -> int:
    moves = 0
    for _ in range(10):
        board = chess.Board()
        # `is_game_over` would generate the moves a second time. Without its draws a game may never end.
        for _ in range(CHESS_PLIES):
            legal = list(board.legal_moves)
            if not legal:
                break
            board.push(rng.choice(legal))
            moves += 1
    return moves


def rate(play: Callable[[random.Random], int], rng: random.Random) -> float:
    start = time.process_time()
    return play(rng) / (time.process_time() - start)


def positions(rng: random.Random) -> list[Game]:
    """Every decision of some four-player games, with their legal moves not yet worked out."""
    found = []
    for seed in range(10):
        game = Game.new(players=4, variant=("apprentice", "master")[seed % 2], seed=seed)
        while not game.is_over:
            found.append(game.copy())
            seat = game.to_act[0]
            game.play(seat, rng.choice(game.legal_moves(seat)))
    return found


def microseconds(work: Callable[[Game], object], games: list[Game]) -> float:
    start = time.process_time()
    for game in games:
        work(game)
    return (time.process_time() - start) / len(games) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=101)
    rng = random.Random(1)
    rows = []
    # The measurements take turns, so that a busy moment slows them all alike.
    for _ in range(parser.parse_args().rounds):
        games = positions(rng)
        copy = microseconds(Game.copy, games)
        view = microseconds(lambda game: game.view(game.to_act[0]), games)
        rows.append((rate(play_alchemists, rng), rate(play_chess, rng), copy, view))
    ours, theirs, copy, view = map(statistics.median, zip(*rows, strict=True))
    print(f"random play, 4 players: {ours:,.0f} moves/s")
    print(f"python-chess {chess.__version__}: {theirs:,.0f} moves/s")
    low, ratio, high = statistics.quantiles([row[0] / row[1] for row in rows], n=4)
    print(f"ratio within a round: {ratio:.2f}, quartiles {low:.2f} and {high:.2f} (target: 3.3)")
    print(f"copy: {copy:.1f} µs (target: 5)")
    print(f"view, legal moves included: {view:.1f} µs (target: 20)")


if __name__ == "__main__":
    main()
