"""Reviews of a seat's decisions, whole or as far as they have come."""

from sqlalchemy import Column, Double, Integer, LargeBinary, Table, Text

from alchemists.server.storage.schema import metadata
from alchemists.tables.store import OF_A_FILE

analyses = Table(
    "analyses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("saved_at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("analysis", LargeBinary, nullable=False),
    # That of a table stays, as a finished table does.
    info={"forget": lambda c, moment: c.id.startswith(OF_A_FILE) & (c.saved_at < moment)},
)
