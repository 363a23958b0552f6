"""A backup is a small SQLite database of its own, whatever kind it came from, versioned by its revisions."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, func, insert, select

from alchemists.errors import Problem
from alchemists.server.storage import backup_file, first_backups, migrate
from alchemists.server.storage.database import Database
from alchemists.server.storage.schema import all_tables
from alchemists.server.storage.schema.tables import tables

_ROWS_AT_ONCE = 50


def back_up(url: str, file: Path) -> int:
    """Copies one moment of the database, without upgrading it or stopping anyone. Counts its games."""
    if file.exists() and file.stat().st_size and not backup_file.is_marked(file):
        raise Problem("backup_would_overwrite", file=str(file))
    if not file.parent.is_dir():
        raise Problem("no_backup_folder", folder=str(file.parent))
    with closing(Database(url, as_it_is=True)) as source, source.explained():
        if not source.revisions:
            raise Problem("no_database", place=source.place)
        # An earlier backup stays until the new one is whole.
        with TemporaryDirectory(dir=file.parent, prefix=".backup") as folder:
            draft = Path(folder) / "draft"
            draft.touch(0o600)
            try:
                games = _fill(draft, source)
                backup_file.append_digest(draft)
                draft.replace(file)
            except Problem as problem:
                reason = problem.params.get("reason", problem.message)
                raise Problem("backup_failed", file=str(file), reason=reason) from None
            except OSError as error:
                raise Problem("backup_failed", file=str(file), reason=error.strerror or "") from None
    return games


def _fill(draft: Path, source: Database) -> int:
    with (
        closing(Database(f"sqlite:///{draft}", as_it_is=True)) as target,
        target.explained(),
        target.transaction(write=True) as writing,
        source.transaction(write=False) as reading,
    ):
        if not source.is_sqlite:
            reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for revision in source.revisions:
            migrate.upgrade(writing, revision)
        backup_file.mark(writing)
        # Reflected, because the database may be older than this release's declarations.
        theirs, ours = MetaData(), MetaData()
        ours.reflect(writing)
        for table in ours.sorted_tables:
            if table.name != "alembic_version":
                _copy(reading, Table(table.name, theirs, autoload_with=reading), writing, table)
        return _count(writing, tables)


def restore(url: str, file: Path) -> int:
    """Loads a backup into an empty database, wholly or not at all. Counts its games."""
    if not backup_file.is_marked(file):
        raise Problem("not_a_backup", file=str(file))
    with TemporaryDirectory() as folder:
        # A backup is checked, and an old one upgraded, in a copy. So SQLite never sees the host's path.
        copy = Path(folder) / "copy"
        _copy_checked(file, copy)
        with (
            closing(Database(f"sqlite:///{copy}")) as source,
            closing(Database(url)) as target,
            target.explained(),
            source.transaction(write=False) as reading,
            target.transaction(write=True) as writing,
        ):
            if any(_count(writing, table) for table in all_tables()):
                raise Problem("database_not_empty", place=target.place)
            for table in all_tables():
                _copy(reading, table, writing, table)
            return _count(writing, tables)


def _copy_checked(file: Path, copy: Path) -> None:
    try:
        shutil.copyfile(file, copy)
    except OSError as error:
        raise Problem("backup_unreadable", file=str(file), reason=error.strerror or "") from None
    stored_format = backup_file.format_of(copy)
    if not (first_backups.seems_whole(copy) if stored_format == 1 else backup_file.strip_digest(copy)):
        raise Problem("backup_damaged", file=str(file))
    if stored_format > backup_file.FORMAT:
        raise Problem("newer_database")


def _copy(reading: Connection, source: Table, writing: Connection, target: Table) -> None:
    rows = reading.execute(select(source).execution_options(yield_per=_ROWS_AT_ONCE))
    for some in rows.mappings().partitions():
        writing.execute(insert(target), [dict(row) for row in some])


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
