"""Seeded games of each bot, move for move. Run as a script, it records them anew: do that only for a bot
that is meant to play differently.
"""

import json
from pathlib import Path

from alchemists import Game
from alchemists.bots import make_bot

FILE = Path(__file__).parent / "fixtures" / "games.jsonl"
# Named here, so that the games do not depend on the default tiles.
TILES = [
    {"ingredients": ["scorpion", "toad", "mushroom"], "points": 2},
    {"ingredients": ["mushroom", "fern", "bird_claw"], "points": 2},
    {"ingredients": ["bird_claw", "flower", "mandrake"], "points": 2},
    {"ingredients": ["mandrake", "raven_feather", "scorpion"], "points": 2},
    {"ingredients": ["toad", "fern", "flower", "raven_feather"], "points": 1},
]
SEATINGS = [
    *[[name] * players for name in ("random", "novice", "adept") for players in (2, 3, 4)],
    *[["adept"] * players for players in (2, 2, 3, 4)],
    ["adept", "novice", "random"],
    ["magister", "adept"],
    ["novice", "magister", "adept"],
]
VARIANTS = ("apprentice", "master")


def play(bots, variant, seed):
    """Each move, after the number of its seat."""
    game = Game.new(len(bots), variant, seed, grants=TILES)
    players = [make_bot(name, seed + seat, playouts=24) for seat, name in enumerate(bots)]
    while not game.is_over:
        seat = game.to_act[0]
        move = players[seat].choose(game.view(seat))
        game.play(seat, move)
        yield f"{seat} {move}"


def recorded():
    return list(map(json.loads, FILE.read_text(encoding="utf-8").splitlines()))


if __name__ == "__main__":
    tables = [(bots, variant) for bots in SEATINGS for variant in VARIANTS]
    games = [
        {"bots": bots, "variant": variant, "seed": seed, "moves": list(play(bots, variant, seed))}
        for seed, (bots, variant) in enumerate(tables)
    ]
    FILE.write_text("".join(json.dumps(game) + "\n" for game in games), encoding="utf-8")
