"""Hears, through PostgreSQL's LISTEN and NOTIFY, which tables other processes have changed."""

import secrets
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from sqlalchemy import Connection, Engine, func, select

_CHANNEL = "alchemists"
_MARKS = "marks "
_STOP_SECONDS = 0.2
TRIAL_SECONDS = 30

Heard = Callable[[str, int], object]


def notify(connection: Connection, table_id: str, step: int) -> None:
    _notify(connection, f"{table_id} {step}")


def notify_of_marks(connection: Connection, table_id: str, seat: int) -> None:
    _notify(connection, f"{table_id} {_MARKS}{seat}")


def _notify(connection: Connection, news: str) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, news)))


class Listener(threading.Thread):
    """A thread, since psycopg's async connections do not run on Windows' default event loop."""

    def __init__(self, engine: Engine, heard: Heard, heard_of_marks: Heard) -> None:
        """`heard` gets a table and its step, and `heard_of_marks` a table and a seat."""
        super().__init__(name="listener", daemon=True)
        self._engine = engine
        self._heard = heard
        self._heard_of_marks = heard_of_marks
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, parameters = self._engine.dialect.create_connect_args(self._engine.url)
        connect = partial(psycopg.connect, **parameters, autocommit=True)
        while not self._stopping.is_set():
            try:
                with connect() as connection:
                    with connect() as other:
                        if not _hears(connection, other):
                            return
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=_STOP_SECONDS):
                            self._pass_on(notice.payload)
            except psycopg.Error:
                # What is missed meanwhile is found by the rounds of `follow_other_processes`.
                self._stopping.wait(1)

    def _pass_on(self, payload: str) -> None:
        table_id, _, news = payload.partition(" ")
        number = news.removeprefix(_MARKS)
        if number.isdecimal() and not self._stopping.is_set():
            (self._heard if number == news else self._heard_of_marks)(table_id, int(number))

    def stop(self) -> None:
        self._stopping.set()
        self.join(2 * _STOP_SECONDS)


def _hears(listener: Any, other: Any) -> bool:
    """Tried on a channel of its own. A pooler in transaction mode passes nothing to an idle client, and a
    LISTEN there would send its notices to other clients."""
    channel = f"{_CHANNEL}_{secrets.token_hex(8)}"
    listener.execute(f"LISTEN {channel}")
    other.execute(f"NOTIFY {channel}")
    return bool(list(listener.notifies(timeout=TRIAL_SECONDS, stop_after=1)))
