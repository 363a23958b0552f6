"""A table's set-up may change between two steps."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "tables_3"
down_revision = "tables_2"


def upgrade() -> None:
    op.add_column("tables", Column("revision", Integer, nullable=False, server_default="0"))
