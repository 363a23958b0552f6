"""Seeded random games in the environments."""

import numpy as np


def steps(game, seed):
    """Yields before each step of a PettingZoo game."""
    rng = np.random.default_rng(seed)
    game.reset(seed)
    for _ in game.agent_iter():
        yield
        seen, _, over, _, _ = game.last()
        game.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))


def episode(game, seed):
    """Yields what each step of a Gymnasium game returns."""
    rng, over = np.random.default_rng(seed), False
    game.reset(seed=seed)
    while not over:
        returned = game.step(rng.choice(np.flatnonzero(game.action_masks())))
        over = returned[2]
        yield returned
