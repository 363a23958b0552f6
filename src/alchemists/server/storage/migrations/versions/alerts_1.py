"""Turn alerts."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "alerts_1"
down_revision = None
depends_on = "tables_1"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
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
    )
    op.create_index("subscriptions_of_devices", "subscriptions", ["device"])
