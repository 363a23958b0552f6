"""Connecting, and running transactions off the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from alchemists.errors import Problem, excerpt
from alchemists.logs import log
from alchemists.refusals import Unavailable
from alchemists.server.storage import migrate

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 4
_WAIT_SECONDS = 10
_SQLITE = "sqlite:///"
_READ_ONLY_TRANSACTION = "25006"
_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "journal_size_limit = 16777216")


class Database:
    def __init__(self, url: str, *, as_it_is: bool = False) -> None:
        """Opens the database. Unless `as_it_is`, this makes it or upgrades its tables if need be."""
        file = sqlite_file(url)
        if file and as_it_is and not file.is_file():
            raise Problem("no_database", place=str(file))
        self.engine = _sqlite(file) if file else _postgres(url)
        self.is_sqlite = file is not None
        self.place = str(file or self.engine.url.set(drivername="postgresql", query={}))
        self._readers = ThreadPoolExecutor(_THREADS, thread_name_prefix="database")
        # SQLite has one writer at a time, and its own way of waiting for that is to sleep.
        self._writers = ThreadPoolExecutor(1 if file else _THREADS, thread_name_prefix="database")
        self._quiet_until = 0.0
        self.failed_at = float("-inf")
        self._glancer: sqlite3.Connection | None = None
        try:
            with self.explained():
                self._prepare(as_it_is)
                if file:
                    self._glancer = sqlite3.connect(file, timeout=0, check_same_thread=False)
        except Problem:
            self.close()
            raise

    def _prepare(self, as_it_is: bool) -> None:
        with self.transaction(write=False) as connection:
            self.revisions = migrate.revisions(connection)
        if as_it_is:
            return
        if self.is_sqlite:
            with self.engine.connect() as connection:
                _write_ahead(connection)
        with self.transaction(write=True) as connection:
            migrate.upgrade(connection)

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns the driver's error into a line for whoever runs the command."""
        try:
            yield
        except (exc.DBAPIError, sqlite3.Error) as error:
            raise Problem("cannot_use_database", place=self.place, reason=_reason(error)) from None

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    async def read(self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        future = self._readers.submit(self.run, False, lambda connection: job(connection, *args, **kw))
        return await asyncio.wrap_future(future)

    async def write(self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Runs the job in one transaction, which is on disk when this returns."""
        future = self._writers.submit(self.run, True, lambda connection: job(connection, *args, **kw))
        return await asyncio.wrap_future(future)

    def run(self, write: bool, job: Callable[[Connection], T]) -> T:
        """For those who are off the event loop already."""
        try:
            with self.transaction(write=write) as connection:
                return job(connection)
        except (exc.IntegrityError, exc.ProgrammingError):
            raise
        except exc.DataError:
            raise Problem("unstorable_value") from None
        except (exc.DBAPIError, exc.TimeoutError) as error:
            self.failed_at = time.monotonic()
            if _is_read_only(error):
                # A connection that was opened read-only stays so after the database has been mended.
                self.engine.dispose()
            if time.monotonic() > self._quiet_until:
                self._quiet_until = time.monotonic() + _WAIT_SECONDS
                log.error("The database is not available: %s", _reason(error))
            raise Unavailable("storage_unavailable") from None

    def glance(self, query: str, *key: object) -> tuple[Any, ...] | None:
        """One row of SQLite by its key, on the event loop: handing it to a thread costs ten times the read.

        It never waits for a lock. None tells nothing, so then ask by `read`.
        """
        with suppress(sqlite3.Error):
            return next(iter(self._glancer.execute(query, key).fetchall()), None) if self._glancer else None
        return None

    def close(self) -> None:
        if self._glancer:
            self._glancer.close()
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown()
        self.engine.dispose()


def insert_new(connection: Connection, table: Table, row: dict[str, Any]) -> bool:
    """False, with nothing stored, if one of the row's keys is taken."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    adding = dialect.insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(adding, row).first() is not None


def _reason(error: Exception) -> str:
    """The driver's first line. Later ones quote the statement's values."""
    return excerpt(str(getattr(error, "orig", error)).partition("\n")[0], 200)


def _is_read_only(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    in_sqlite = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_READONLY")
    return in_sqlite or getattr(cause, "sqlstate", None) == _READ_ONLY_TRANSACTION


def sqlite_file(url: str) -> Path | None:
    if not url.startswith(_SQLITE):
        return None
    if url.removeprefix(_SQLITE) in ("", ":memory:"):
        raise Problem("bad_database_url")
    return Path(url.removeprefix(_SQLITE)).expanduser().absolute()


def _sqlite(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every running game's secrets, so it is for its owner alone.
        if not path.exists():
            path.touch(0o600)
    except OSError as error:
        raise Problem("cannot_use_database", place=str(path), reason=error.strerror or "") from None
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None},
        pool_size=_THREADS + 1,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _write_ahead(connection: Connection) -> None:
    # SQLite does not wait for this lock, which two processes that start together both want.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except exc.OperationalError as error:
            if "locked" not in _reason(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _postgres(typed: str) -> Engine:
    try:
        url = make_url(typed)
    except (exc.ArgumentError, ValueError):
        raise Problem("bad_database_url") from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise Problem("bad_database_url")
    patience = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    # Left to a SQL_ASCII database's own encoding, psycopg would give bytes for text.
    query = {**patience, "client_encoding": "utf8", **url.query}
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            # A pooler runs each transaction on any connection, where our prepared statements are not.
            connect_args={"prepare_threshold": None},
            pool_size=2 * _THREADS,
            pool_pre_ping=True,
            pool_timeout=_WAIT_SECONDS,
            hide_parameters=True,
        )
    except ImportError:
        raise Problem("extra_needed", extra="postgres") from None
