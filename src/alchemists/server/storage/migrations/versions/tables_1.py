"""Game tables, their steps, and hand marks."""

import sqlalchemy as sa
from alembic import op

revision = "tables_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("moved_at", sa.Double, nullable=False),
        sa.Column("bot_due", sa.Double),
        sa.Column("request_key", sa.Text, unique=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("setup", sa.LargeBinary, nullable=False),
    )
    waiting = sa.text("bot_due IS NOT NULL")
    op.create_index(
        "tables_waiting_for_bots", "tables", ["bot_due"], sqlite_where=waiting, postgresql_where=waiting
    )
    op.create_table(
        "steps",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("decision", sa.Text),
        sa.Column("moves", sa.Text),
        sa.Column("back_to", sa.Integer),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "marks",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("marks", sa.LargeBinary, nullable=False),
    )
