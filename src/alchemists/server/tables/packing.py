"""How a table's records lie in the database: compressed JSON, beside the number of its format."""

import zlib
from typing import TypeVar

import msgspec

from alchemists.server.refusals import Broken, Conflict
from alchemists.server.wire import encode

FORMAT = 1

T = TypeVar("T")


def pack(record: object) -> bytes:
    return zlib.compress(encode(record))


def unpack(stored_format: int, packed: bytes, kind: type[T]) -> T:
    try:
        if stored_format > FORMAT:
            raise Conflict("newer_table")
        return msgspec.json.decode(zlib.decompress(packed), type=kind)
    except (zlib.error, msgspec.DecodeError, TypeError):
        raise Broken("table_damaged") from None
