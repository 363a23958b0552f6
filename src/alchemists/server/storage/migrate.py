"""Brings a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from alchemists.errors import Problem

_LOCK = 0xA1C4E3


def is_current(connection: Connection) -> bool:
    """Whether there is nothing to upgrade. A database of a newer release is refused."""
    scripts = ScriptDirectory.from_config(_config())
    stored = set(MigrationContext.configure(connection).get_current_heads())
    if not stored <= {script.revision for script in scripts.walk_revisions()}:
        raise Problem("newer_database")
    return stored == set(scripts.get_heads())


def upgrade(connection: Connection) -> None:
    """Needs a writing transaction, which on SQLite is the lock against other processes."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    if not is_current(connection):
        config = _config()
        config.attributes["connection"] = connection
        # Tables, the reader and the camera each have their own line of revisions.
        command.upgrade(config, "heads")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config
