"""Boxed games that phones share. Each function runs inside one of the database's transactions."""

import time
from collections.abc import Callable
from typing import Any

import msgspec
from sqlalchemy import Connection, select, update

from alchemists.reader.history import FORMAT, ReaderGame
from alchemists.refusals import Conflict, NotFound
from alchemists.server.storage.database import insert_new
from alchemists.server.storage.schema.reader import reader_games


def add(connection: Connection, key_hash: str, game: ReaderGame) -> ReaderGame:
    """One that exists is left as it is."""
    insert_new(connection, reader_games, {"key_hash": key_hash, **_row_of(game)})
    return load(connection, key_hash)


def load(connection: Connection, key_hash: str, lock: bool = False) -> ReaderGame:
    query = select(reader_games).where(reader_games.c.key_hash == key_hash)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFound("no_reader_game")
    if row.format > FORMAT:
        raise Conflict("newer_reader_game")
    return msgspec.json.decode(row.game, type=ReaderGame)


def change(connection: Connection, key_hash: str, edit: Callable[[ReaderGame], ReaderGame]) -> ReaderGame:
    game = edit(load(connection, key_hash, lock=True))
    connection.execute(update(reader_games).where(reader_games.c.key_hash == key_hash).values(_row_of(game)))
    return game


def _row_of(game: ReaderGame) -> dict[str, Any]:
    return {"format": FORMAT, "game": msgspec.json.encode(game), "used_at": time.time()}
