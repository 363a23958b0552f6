"""The server's key for Web Push, and the devices that want alerts."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from alchemists.server.storage.schema import metadata

# One row. Browsers tie their subscriptions to this key.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# One for each device and seat. ../alerts.py explains the columns.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("device", Text, primary_key=True),
    Column("seat_key", Text, nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
    Column("held_until", Double, nullable=False),
    Column("seen", Text),
    Column("seen_at", Double, nullable=False),
    Column("step", Integer, nullable=False),
    Column("due_at", Double),
    Column("occasion", Text),
    Column("reminded", Text),
    Column("sent_at", Double, nullable=False),
    Column("last_move", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Index("subscriptions_of_devices", "device"),
)
