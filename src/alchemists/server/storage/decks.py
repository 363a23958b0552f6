"""The camera's taught decks. Each function runs inside one of the database's transactions."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from alchemists.refusals import NotFound
from alchemists.server.storage.schema.camera import decks


class StoredDeck(NamedTuple):
    file: bytes
    used_at: float


def add(connection: Connection, deck_id: str, version: int, file: bytes) -> None:
    connection.execute(
        insert(decks), {"id": deck_id, "version": version, "file": file, "used_at": time.time()}
    )


def load(connection: Connection, deck_id: str) -> StoredDeck:
    row = connection.execute(select(decks).where(decks.c.id == deck_id)).first()
    if row is None:
        raise NotFound("no_such_deck")
    return StoredDeck(bytes(row.file), row.used_at)


def mark_used(connection: Connection, deck_id: str) -> None:
    connection.execute(update(decks).where(decks.c.id == deck_id).values(used_at=time.time()))
