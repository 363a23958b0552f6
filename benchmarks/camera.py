"""How well the camera reads simulated phone photos.

    python benchmarks/camera.py CARDS_FOLDER [--pairs 300] [--others 210] [--seed 1000]

The folder holds a picture of each ingredient card, cropped to its edge and named like `toad.jpg`. Six decks
take turns: one taught from those pictures, and one from simulated guided photos on each kind of table.
"""

import argparse
import statistics
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from phone_photos import TABLES, Conditions, photograph, teaching_photo
from PIL import Image

from alchemists.alchemy import INGREDIENTS, PAIRS
from alchemists.reader.camera import Unsure, scan, teach
from alchemists.reader.camera.teaching import prepare

NOT_PAIRS = ("one", "three", "equal", "two equal and a third", "one and a hidden", "two and a hidden", "none")


def not_a_pair(kind, cards, rng):
    a, b, c = (cards[INGREDIENTS[index]] for index in rng.permutation(8)[:3])
    # A card whose picture is under a thumb.
    hidden = c.copy()
    height, width = c.shape[:2]
    thumb = (width // 2, height // 2), (width * 2 // 5, height // 3)
    cv2.ellipse(hidden, *thumb, 0, 0, 360, (215, 165, 140), -1)
    shown = ([a], [a, b, c], [a, a], [a, b, a], [a, hidden], [a, b, hidden], [])
    return shown[NOT_PAIRS.index(kind)]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cards", type=Path)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--others", type=int, default=210)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--keep", type=Path, help="a folder for the photos that went badly")
    options = parser.parse_args()
    cv2.setNumThreads(1)

    files = {name: next(options.cards.glob(f"{name}.*")) for name in INGREDIENTS}
    cards = {name: np.asarray(Image.open(file).convert("RGB")) for name, file in files.items()}
    rng = np.random.default_rng(options.seed)
    decks = [teach({name: file.read_bytes() for name, file in files.items()})]
    for table in TABLES:
        # As the page does it: each photo is made small first.
        decks.append(teach({name: prepare(teaching_photo(cards[name], rng, table)) for name in cards}))

    tally, seconds = Counter(), []
    for number in range(options.pairs + options.others):
        rng = np.random.default_rng([options.seed, number])
        pair = PAIRS[number % len(PAIRS)] if number < options.pairs else None
        kind = "pair" if pair else NOT_PAIRS[number % len(NOT_PAIRS)]
        conditions = Conditions.random(rng)
        photo = photograph(
            [cards[name] for name in pair] if pair else not_a_pair(kind, cards, rng), rng, conditions
        )
        started = time.process_time()
        try:
            outcome = "read" if scan(photo, decks[number % len(decks)]) == pair else "WRONG"
        except Unsure as doubt:
            outcome = f"refused ({doubt.code})"
        if pair:
            seconds.append(time.process_time() - started)
        tally[kind, outcome] += 1
        if outcome == "WRONG" or (pair and outcome != "read"):
            print(f"photo {number}, {kind}: {outcome} in {conditions}", flush=True)
            if options.keep:
                (options.keep / f"{number}.jpg").write_bytes(photo)

    for (kind, outcome), count in sorted(tally.items()):
        print(f"{kind:22} {outcome:28} {count:4}")
    if seconds:
        print(f"pairs read: {tally['pair', 'read'] / options.pairs:.1%}")
        print(f"CPU seconds a pair: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
