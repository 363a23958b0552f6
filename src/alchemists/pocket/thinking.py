"""What runs in the bots' worker. It never sees a running game's secrets."""

import pickle
from typing import Any

from alchemists.bots import make_bot
from alchemists.tables.thinking import Mind

_mind = Mind()


def warm_up() -> None:
    """Loads what the bots need, before one is asked."""
    make_bot("magister")


def think(question: Any) -> bytes:
    """A pickled `Thought`. `question` is JavaScript's bytes, pickled by `bridge`."""
    return pickle.dumps(_mind.ponder(pickle.loads(question.to_bytes())))
