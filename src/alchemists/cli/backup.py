"""`alchemists backup` and `alchemists restore`"""

from pathlib import Path

import typer

from alchemists import locales
from alchemists.cli._database import DatabaseUrl
from alchemists.server.settings import default_database


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)


def backup(file: Path, database: DatabaseUrl = None) -> None:
    """Copy the whole database into one file. Safe while the site runs."""
    from alchemists.server.storage.backup import back_up

    count = back_up(database or default_database(), file)
    print(locales.text("serve-backed-up", {"count": count, "file": str(file)}))


def restore(file: Path, database: DatabaseUrl = None) -> None:
    """Load a backup into an empty database of either kind."""
    from alchemists.server.storage.backup import restore

    print(locales.text("serve-restored", {"count": restore(database or default_database(), file)}))
