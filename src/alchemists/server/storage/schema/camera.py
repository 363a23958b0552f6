"""Taught decks. A deck never changes, and whoever has its id may scan with it."""

from sqlalchemy import Column, Double, Integer, LargeBinary, String, Table

from alchemists.server.storage.schema import metadata

decks = Table(
    "decks",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("file", LargeBinary, nullable=False),
    Column("used_at", Double, nullable=False),
    info={"forget": lambda c, moment: c.used_at < moment},
)
