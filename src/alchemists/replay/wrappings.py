"""Finds a game file's JSON, whatever a browser, a mail program or an editor has done to it on the way."""

import codecs
import io
import zipfile
import zlib
from pathlib import PurePosixPath

from alchemists.errors import Problem

SUFFIX = ".alchemists"
# For the file and for each thing inside it. A long four-player game is 4 MB unpacked and 60 kB packed.
MOST_BYTES = 12 * 2**20
_MOST_WRAPPINGS = 5
_MOST_ZIPPED = 100
_GZIP, _ZIP, _ZIP_ENTRY = b"\x1f\x8b", b"PK\x03\x04", b"PK\x01\x02"
_LEFT_BY_WINDOWS = ("thumbs.db", "desktop.ini")


def unwrapped(content: bytes) -> bytes:
    for _ in range(_MOST_WRAPPINGS + 1):
        if len(content) > MOST_BYTES:
            raise Problem("game_file_too_large")
        if content.startswith(_GZIP):
            content = _gunzipped(content)
        elif content.startswith(_ZIP):
            content = _unzipped(content)
        elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            content = _as_utf8(content)
        else:
            return content.removeprefix(codecs.BOM_UTF8)
    raise Problem("not_a_game_file")


def _gunzipped(content: bytes) -> bytes:
    stream = zlib.decompressobj(wbits=31)
    try:
        inner = stream.decompress(content, MOST_BYTES + 1)
    except zlib.error:
        raise Problem("not_a_game_file") from None
    if not stream.eof and len(inner) <= MOST_BYTES:
        raise Problem("not_a_game_file")
    return inner


def _unzipped(content: bytes) -> bytes:
    # Counted first, because zipfile reads the whole list of entries.
    if content.count(_ZIP_ENTRY) > _MOST_ZIPPED:
        raise Problem("several_game_files")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, archive.open(_the_game(archive)) as stream:
            return stream.read(MOST_BYTES + 1)
    except Problem:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        raise Problem("not_a_game_file") from None


def _the_game(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    files = [entry for entry in archive.infolist() if entry.file_size and not _is_litter(entry.filename)]
    games = [entry for entry in files if SUFFIX in entry.filename.lower()] or files
    if not games:
        raise Problem("not_a_game_file")
    if len(games) > 1:
        raise Problem("not_a_game_file" if games is files else "several_game_files")
    # Bit 0 is a password. zipfile would unpack the rarer methods without any bound.
    if games[0].flag_bits & 1 or games[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Problem("unusual_zip")
    return games[0]


def _is_litter(name: str) -> bool:
    """macOS adds a `._` twin of each file, and both systems leave files of their own in folders."""
    last = PurePosixPath(name.replace("\\", "/")).name.lower()
    return last.startswith(".") or last in _LEFT_BY_WINDOWS


def _as_utf8(content: bytes) -> bytes:
    try:
        return content.decode("utf-16").encode()
    except UnicodeError:
        raise Problem("not_a_game_file") from None
