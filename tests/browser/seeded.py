"""`alchemists`, but every table gets the same deal and the same bots. No option of the real one does that."""

import zlib
from unittest import mock

from alchemists import cli
from alchemists.game.chance import new_key


def _same_key(seed, *purpose):
    return new_key(3 if seed is None else seed, *purpose)


def _same_number(salt, *purpose):
    return zlib.crc32(repr(purpose).encode())


if __name__ == "__main__":
    with (
        mock.patch("alchemists.game.game.new_key", _same_key),
        mock.patch("alchemists.tables.tokens.derive_number", _same_number),
    ):
        cli.main()
