"""How a table's records lie in a store: compressed JSON, beside the number of its format."""

import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from alchemists.refusals import Broken, Conflict
from alchemists.tables.wire import encode

# Format 2 added a table's `promos`, `hints`, `freed` and `origin`, and the marks' `edits` and `hints`,
# whose defaults read format 1. So do those of a table's `title`, `standin` and `plans`, a seat's `kept_for`,
# and a declined action's `lacks`. Format 3 added a seat's `style`, which an earlier release would drop.
FORMAT = 3
# Typical states and events, which halve the size of a packed step. Part of the format: never edit it.
_DICTIONARY = (Path(__file__).parent / "packing-1.txt").read_bytes()
# Copied for each record, since taking in the dictionary costs more than packing a step.
_PACKER = zlib.compressobj(level=3, memLevel=4, zdict=_DICTIONARY)

T = TypeVar("T")


def pack(record: object) -> bytes:
    packer = _PACKER.copy()
    return packer.compress(encode(record)) + packer.flush()


def unpack(stored_format: int, packed: bytes, kind: type[T]) -> T:
    try:
        if stored_format > FORMAT:
            raise Conflict("newer_table")
        unpacker = zlib.decompressobj(zdict=_DICTIONARY)
        plain = unpacker.decompress(packed)
        if not unpacker.eof:
            raise Broken("table_damaged")
        return msgspec.json.decode(plain, type=kind)
    except (zlib.error, msgspec.DecodeError, TypeError):
        raise Broken("table_damaged") from None
