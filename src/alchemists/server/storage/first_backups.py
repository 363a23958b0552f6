"""Backups of format 1 have no digest, so all that can be checked in them is checked."""

import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec import Raw

from alchemists.game.notation import parse_move
from alchemists.reader.history import ReaderGame
from alchemists.server.storage.backup_file import has_all_pages
from alchemists.tables.packing import unpack

_WHOLE = "typeof({0}) = 'integer' AND {0} BETWEEN 0 AND 2147483647"
_TIME = "typeof({0}) = 'real' AND {0} BETWEEN 0 AND 1e11"
# GLOB and length() stop at a NUL, which PostgreSQL cannot store.
_WORD = "typeof({0}) = 'text' AND length({0}) = length(CAST({0} AS BLOB)) AND {0} NOT GLOB '*[^ -~]*'"
_BLOB = "typeof({0}) = 'blob'"
_MAYBE = "{0} IS NULL OR "
# The format's columns, which later revisions do not change, and what each may hold.
_COLUMNS = {
    "alembic_version": {"version_num": "{0} IN ('camera_1', 'reader_1', 'tables_1')"},
    "tables": {
        "id": _WORD,
        "step": "{0} = (SELECT max(step) FROM steps WHERE table_id = id)",
        "is_over": "{0} IN (0, 1)",
        "moved_at": _TIME,
        "bot_due": _MAYBE + _TIME,
        "request_key": _MAYBE + _WORD,
        "format": _WHOLE,
        "setup": _BLOB,
    },
    "steps": {
        "table_id": _WORD,
        "step": _WHOLE,
        "kind": "{0} IN ('move', 'automatic', 'undo', 'table')",
        "seat": _MAYBE + "{0} IN (0, 1, 2, 3)",
        "decision": _MAYBE + _WORD,
        "moves": _MAYBE + "typeof({0}) = 'text'",
        "back_to": _MAYBE + "{0} BETWEEN 0 AND step",
        "format": _WHOLE,
        "events": _BLOB,
        "state": _BLOB,
    },
    "marks": {"table_id": _WORD, "seat": _WHOLE, "step": _WHOLE, "format": _WHOLE, "marks": _BLOB},
    "decks": {"id": _WORD, "version": _WHOLE, "file": _BLOB, "used_at": _TIME},
    "reader_games": {"key_hash": _WORD, "format": _WHOLE, "game": _BLOB, "used_at": _TIME},
}
# Each of these carries zlib's checksum.
_PACKED = (("tables", "setup"), ("steps", "events"), ("steps", "state"), ("marks", "marks"))


def seems_whole(copy: Path) -> bool:
    try:
        with closing(sqlite3.connect(copy)) as database:
            if not (has_all_pages(copy) and _is_well_formed(database)):
                return False
            _read_records(database)
    except (sqlite3.Error, ValueError):
        return False
    return True


def _is_well_formed(database: sqlite3.Connection) -> bool:
    # SQLite turns to reading only, if the header asks for a newer writer.
    database.execute("PRAGMA user_version = 0")
    return (
        database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        and not database.execute("PRAGMA foreign_key_check").fetchone()
        and database.execute("SELECT count(*) FROM alembic_version").fetchone() == (3,)
        and not any(_has_stray_value(database, table) for table in _COLUMNS)
    )


def _has_stray_value(database: sqlite3.Connection, table: str) -> bool:
    sound = " AND ".join(f"({rule.format(column)})" for column, rule in _COLUMNS[table].items())
    return bool(database.execute(f"SELECT 1 FROM {table} WHERE ({sound}) IS NOT 1").fetchone())


def _read_records(database: sqlite3.Connection) -> None:
    for table, column in _PACKED:
        for stored_format, packed in database.execute(f"SELECT format, {column} FROM {table}"):
            unpack(stored_format, packed, Raw)
    for (moves,) in database.execute("SELECT DISTINCT moves FROM steps WHERE moves IS NOT NULL"):
        for move in moves.splitlines():
            parse_move(move)
    for (game,) in database.execute("SELECT game FROM reader_games"):
        msgspec.json.decode(game, type=ReaderGame)
    for (deck,) in database.execute("SELECT file FROM decks"):
        msgspec.json.decode(deck)
