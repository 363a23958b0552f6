"""The notebook's speed, and the kinds of reasoning that its explanations need.

Run from the project's root: python -m benchmarks.notebook [--notebooks N]
Times are CPU times on one core.
"""

import argparse
import random
import statistics
import subprocess
import sys
from collections import Counter
from functools import partial
from time import process_time

from alchemists.alchemy import PAIRS
from alchemists.alchemy.golem import PARTS
from alchemists.deduction import Grade, Notebook
from alchemists.deduction.experiments import rank_experiments
from alchemists.deduction.steps import walk
from alchemists.deduction.worlds import Worlds
from tests.deduction.notebooks import STYLES, excluded_cells, golem_facts, random_facts, random_weights

FIRST_ANSWER = """
from time import process_time
start = process_time()
from alchemists.deduction import Notebook
imported = process_time()
notebook = Notebook.parse("mushroom + toad = red+")
notebook.counts(), notebook.experiments()
print(imported - start, process_time() - imported)
"""


def first_answer():
    runs = [subprocess.check_output([sys.executable, "-c", FIRST_ANSWER]).split() for _ in range(5)]
    importing, answering = (statistics.median(map(float, times)) * 1000 for times in zip(*runs, strict=True))
    print(f"Import {importing:.0f} ms, then the first answer {answering:.0f} ms")


def ranking(rng, repeats=50):
    print("Facts   worlds   build the notebook   counts and ranking")
    for count in (0, 1, 3, 10, 100, 10_000):
        facts = random_facts(rng, "mixed", count) if count else []
        Notebook(facts)
        start = process_time()
        notebook = Notebook(facts)
        built = process_time()
        for _ in range(repeats):
            # A fresh set each time, since one remembers its counts.
            notebook.possible = Worlds(notebook.possible.mask)
            notebook.counts(), rank_experiments(notebook.possible)
        each = (process_time() - built) / repeats
        print(f"{count:>6} {notebook.worlds:>7} {(built - start) * 1000:>17.2f} ms {each * 1000:>17.2f} ms")


def explanations(rng, style, notebooks, count=None):
    times, lengths, grades, smallest = [], [], Counter(), 0
    for _ in range(notebooks):
        notebook = Notebook(random_facts(rng, style, count))
        for cell in excluded_cells(notebook):
            start = process_time()
            explanation = notebook.explain(*cell)
            times.append((process_time() - start) * 1000)
            lengths.append(len(list(walk(explanation.steps))))
            grades[explanation.grade] += 1
            smallest += explanation.is_smallest
    size = count or f"up to {STYLES[style][1]}"
    print(f"{style}, {size} facts: {len(times)} exclusions in {notebooks} notebooks")
    print(f"  median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms")
    print(f"  median {statistics.median(lengths):.0f} steps, most {max(lengths)}")
    print(f"  set proven smallest {smallest / len(times):.2%}")
    print(f"  without a case split {1 - grades[Grade.CASES] / len(times):.2%}")
    print("  " + ", ".join(f"{grade.name.lower()} {grades[grade] / len(times):.1%}" for grade in Grade))


def milliseconds(work):
    start = process_time()
    work()
    return (process_time() - start) * 1000


def spread(times):
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"


def weighing(rng, notebooks):
    def answer(entries):
        notebook = Notebook(entries)
        notebook.chances(), notebook.experiments(), notebook.golem(), notebook.trials()

    kinds = {
        "golem notes": lambda: golem_facts(rng),
        "weights": lambda: random_facts(rng, "game", 2) + random_weights(rng, rng.randint(1, 8)),
        "both": lambda: golem_facts(rng) + random_weights(rng, rng.randint(1, 8)),
        "two tests, three attempts, eight theories": lambda: (
            golem_facts(rng, 2, 3, 0) + random_weights(rng, 8)
        ),
    }
    first = milliseconds(partial(answer, kinds["both"]()))
    print(f"All chances and both rankings, the first time: {first:.0f} ms")
    for kind, entries in kinds.items():
        print(f"  {kind}: {spread([milliseconds(partial(answer, entries())) for _ in range(notebooks)])}")


def golem_explanations(rng, notebooks):
    times = {"cells": [], "triggers": [], "pairs": []}
    for _ in range(notebooks):
        notebook = Notebook(golem_facts(rng))
        golem = notebook.golem()
        asked = {
            "cells": (notebook.explain, excluded_cells(notebook)),
            "triggers": (
                notebook.explain_trigger,
                [
                    (part, each)
                    for part in PARTS
                    for each, chance in getattr(golem, part).items()
                    if not chance
                ],
            ),
            "pairs": (notebook.explain_pair, sorted({*PAIRS} - {each.ingredients for each in golem.pairs})),
        }
        for kind, (explain, excluded) in asked.items():
            times[kind] += [milliseconds(partial(explain, *each)) for each in excluded]
    print(f"Explanations in {notebooks} notebooks with the golem")
    for kind, each in times.items():
        print(f"  {len(each)} {kind}: {spread(each)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notebooks", type=int, default=1000)
    notebooks = parser.parse_args().notebooks
    rng = random.Random(1)
    first_answer()
    ranking(rng)
    for style in STYLES:
        explanations(rng, style, notebooks // 10 if style == "denials" else notebooks)
    explanations(rng, "mixed", max(1, notebooks // 500), count=10_000)
    weighing(rng, notebooks // 5)
    golem_explanations(rng, notebooks // 5)


if __name__ == "__main__":
    main()
