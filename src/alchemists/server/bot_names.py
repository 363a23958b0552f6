"""Which bots a request may name: ours, and those that the host loaded with `--bot`."""

from collections.abc import Iterable

from alchemists.bots import BOT_NAMES, Bot, named_bot
from alchemists.bots.loading import load_bot
from alchemists.errors import Problem


def own_bots(references: Iterable[str]) -> dict[str, str]:
    """Each `module:Class` by its class's name. Loaded now, so that a mistake shows before anyone plays."""
    found: dict[str, str] = {}
    for reference in references:
        load_bot(reference)
        name = reference.rpartition(":")[2]
        if name in BOT_NAMES or found.setdefault(name, reference) != reference:
            raise Problem("own_bot_name_taken", name=name)
    return found


def build_bot(name_or_reference: str, seed: int) -> Bot:
    if ":" in name_or_reference:
        return load_bot(name_or_reference)(seed=seed)
    return named_bot(name_or_reference, seed)
