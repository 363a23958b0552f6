"""Boxed games whose phones are joined through this server."""

from sqlalchemy import Column, Double, Integer, LargeBinary, String, Table

from alchemists.server.storage.schema import metadata

reader_games = Table(
    "reader_games",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("game", LargeBinary, nullable=False),
    Column("used_at", Double, nullable=False),
    info={"forget": lambda columns, moment: columns.used_at < moment},
)
