"""Brings a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from alchemists.errors import Problem

_LOCK = 0xA1C4E3


def revisions(connection: Connection) -> set[str]:
    """Where the database stands; empty if it is new. That of a newer release is refused."""
    stored = set(MigrationContext.configure(connection).get_current_heads())
    if not stored <= {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}:
        raise Problem("newer_database")
    return stored


def upgrade(connection: Connection, to: str = "heads") -> None:
    """Needs a writing transaction, which on SQLite is the lock against other processes.

    There are several heads, because each area has its own line of revisions.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, to)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config
