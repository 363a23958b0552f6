"""Hears, through PostgreSQL's LISTEN and NOTIFY, which tables other processes have changed."""

import threading
from collections.abc import Callable

from sqlalchemy import Connection, Engine, func, select

_CHANNEL = "alchemists"
_STOP_SECONDS = 0.2


def notify(connection: Connection, table_id: str, step: int) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, f"{table_id} {step}")))


class Listener(threading.Thread):
    """A thread, since psycopg's async connections do not run on Windows' default event loop."""

    def __init__(self, engine: Engine, heard: Callable[[str, int], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine = engine
        self._heard = heard
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, parameters = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**parameters, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=_STOP_SECONDS):
                            table_id, _, step = notice.payload.partition(" ")
                            if step.isdecimal() and not self._stopping.is_set():
                                self._heard(table_id, int(step))
            except psycopg.Error:
                # What is missed meanwhile is found by the rounds of `follow_other_processes`.
                self._stopping.wait(1)

    def stop(self) -> None:
        self._stopping.set()
        self.join(2 * _STOP_SECONDS)
