"""How long a puzzle takes to make and to explain, and how many clues it has.

Run from the project's root: python -m benchmarks.puzzles [--puzzles N]
Times are CPU times on one core.
"""

import argparse
import statistics
from collections import Counter
from time import process_time

from alchemists.deduction.puzzles import Difficulty, Puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=300, help="per difficulty")
    count = parser.parse_args().puzzles
    for difficulty in Difficulty:
        times, clues, hints = [], Counter[int](), []
        for seed in range(count):
            start = process_time()
            puzzle = Puzzle.new(difficulty, seed)
            hints.append(len(puzzle.explain().steps))
            times.append(1000 * (process_time() - start))
            clues[len(puzzle.clues)] += 1
        print(
            f"{difficulty}: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms;",
            f"median {statistics.median(hints):.0f} hints; puzzles by clues {dict(sorted(clues.items()))}",
        )


if __name__ == "__main__":
    main()
