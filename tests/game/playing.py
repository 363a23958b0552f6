"""Seeded random games."""

import random

from alchemists import Game
from alchemists.game.content import promo_names

SHY = {"decline", "pass", "done"}


def random_move(game, seat, rng):
    """Any legal move, but mostly one that does something, so that rare rules come up."""
    moves = game.legal_moves(seat)
    eager = [move for move in moves if move.verb not in SHY]
    verb = rng.choice([move.verb for move in {move.verb: move for move in eager}.values()] or [None])
    return rng.choice([move for move in eager if move.verb == verb] if verb and rng.random() < 0.9 else moves)


def random_game(seed):
    """Over all player counts and variants, with handicaps in every third game. Every other one is rich,
    and two in five have the promotional cards.
    """
    rng = random.Random(seed)
    players, variants = 2 + seed % 3, ["apprentice", "master"]
    mixed = [
        {part: rng.choice(variants) for part in ("hand", "conference", "debunk")} for _ in range(players)
    ]
    handicaps = mixed if seed // 6 % 3 == 2 else None
    options = {"first": rng.randrange(players), "handicaps": handicaps}
    promos = promo_names() if seed % 5 > 2 else []
    game = Game.new(players, variants[seed // 3 % 2], seed, promos=promos, **options)
    if seed % 2:
        save = game.to_dict()
        for player in save["state"]["players"]:
            player["gold"] = 30
        game = Game.from_dict(save)
    return game


def decisions(seed):
    """Yields the game, a seat and its move at each decision, and then plays that move."""
    game, rng = random_game(seed), random.Random(seed)
    while not game.is_over:
        seat = rng.choice(game.to_act)
        move = random_move(game, seat, rng)
        yield game, seat, move
        game.play(seat, move)


def finish(game, seed=0):
    rng = random.Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, random_move(game, seat, rng))
    return game
