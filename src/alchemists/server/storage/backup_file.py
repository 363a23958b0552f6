"""How a backup shows that it is one, and whole.

The SQLite header holds our mark and the format. Since format 2, the database is followed by its SHA-256,
which later formats must keep: it is what tells a newer backup from a damaged one.
"""

import hashlib
import os
from pathlib import Path

from sqlalchemy import Connection

FORMAT = 2
# SQLite's application id and user version, at their places in its header. Format 1 left the version at 0.
_MARK, _MARK_AT, _FORMAT_AT = b"Alch", 68, 60
_HEADER = 100
_DIGEST = hashlib.sha256().digest_size


def mark(draft: Connection) -> None:
    draft.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
    draft.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")


def is_marked(file: Path) -> bool:
    return _header(file)[_MARK_AT:].startswith(_MARK)


def format_of(file: Path) -> int:
    return _number(_header(file), _FORMAT_AT, 4) or 1


def append_digest(file: Path) -> None:
    """The backup is on the disk when this returns."""
    with file.open("r+b") as stream:
        stream.write(hashlib.file_digest(stream, "sha256").digest())
        stream.flush()
        os.fsync(stream.fileno())


def strip_digest(copy: Path) -> bool:
    """Leaves the bare database. False if that is not what the digest was made of."""
    with copy.open("r+b") as stream:
        end = stream.seek(-_DIGEST, os.SEEK_END)
        digest = stream.read()
        stream.truncate(end)
        stream.seek(0)
        return hashlib.file_digest(stream, "sha256").digest() == digest


def has_all_pages(file: Path) -> bool:
    """SQLite itself reads a page that is cut short as if zeros followed."""
    header = _header(file)
    page_size, pages = _number(header, 16, 2), _number(header, 28, 4)
    return file.stat().st_size == pages * (65_536 if page_size == 1 else page_size)


def _header(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_HEADER)


def _number(header: bytes, at: int, length: int) -> int:
    return int.from_bytes(header[at : at + length])
