"""Finished games to review."""

from functools import cache

from alchemists.arena.match import play_match, record_of


@cache
def played_by(*bots, variant="master", promos=()):
    """They sit in this order."""
    return record_of(play_match(bots, variant, 12, promos), list(bots), variant, promos)
