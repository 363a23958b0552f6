"""`alchemists`, but with the same deal and bots at every table, and brief reviews. No option does that."""

import zlib
from functools import partial
from unittest import mock

from alchemists import cli
from alchemists.game.chance import new_key
from alchemists.replay.analysis import ReviewPlan


def _same_key(seed, *purpose):
    return new_key(3 if seed is None else seed, *purpose)


def _same_number(salt, *purpose):
    return zlib.crc32(repr(purpose).encode())


if __name__ == "__main__":
    with (
        mock.patch("alchemists.game.game.new_key", _same_key),
        mock.patch("alchemists.tables.tokens.derive_number", _same_number),
        mock.patch("alchemists.api.analyses.ReviewPlan", partial(ReviewPlan, playouts=12)),
    ):
        cli.main()
