"""Game tables, their steps, and the marks that players make by hand."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, LargeBinary, Table, Text, text

from alchemists.server.storage.schema import metadata

_WAITING = text("bot_due IS NOT NULL")

# The summary, written with each step.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("moved_at", Double, nullable=False),
    # Set while a bot is to act: when any process may take that on. Pushing it ahead is the lease.
    Column("bot_due", Double),
    Column("request_key", Text, unique=True),
    Column("format", Integer, nullable=False),
    Column("setup", LargeBinary, nullable=False),
    # Counts the changes of the set-up that added no step.
    Column("revision", Integer, nullable=False, server_default="0"),
    Index("tables_waiting_for_bots", "bot_due", sqlite_where=_WAITING, postgresql_where=_WAITING),
    info={"forget": lambda c, moment: ~c.is_over & (c.moved_at < moment)},
)

# Only ever appended to.
steps = Table(
    "steps",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("decision", Text),
    Column("moves", Text),
    Column("back_to", Integer),
    Column("format", Integer, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

# A seat's last marks at each step, so that the review knows when it marked what.
marks = Table(
    "marks",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("marks", LargeBinary, nullable=False),
)
