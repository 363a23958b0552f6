"""Taught decks."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, String

revision = "camera_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "decks",
        Column("id", String(64), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("file", LargeBinary, nullable=False),
        Column("used_at", Double, nullable=False),
    )
