"""What runs in the bots' worker. It is given views and nothing else."""

import pickle
from typing import Any

from alchemists.bots import make_bot
from alchemists.tables.bot_turns import NoAnswer
from alchemists.tables.thinking import Mind

_mind = Mind()


def warm_up() -> None:
    """Loads what the bots need, before one is asked."""
    make_bot("magister")


def think(question: Any) -> tuple[str, str]:
    """A move, or else why there is none. `question` is JavaScript's bytes, pickled by `bridge`."""
    try:
        return _mind.choose(*pickle.loads(question.to_bytes())), ""
    except NoAnswer as failure:
        return "", str(failure)
