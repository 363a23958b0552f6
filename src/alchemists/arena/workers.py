"""Where games are played: in processes here, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from alchemists.errors import Problem, excerpt

T = TypeVar("T")

_JOBS_AHEAD = 1000
_CONNECT_SECONDS = 10
_GLANCE_SECONDS = 1
# The second has a level of its own.
_DASK_LOGS = ("distributed", "distributed.client")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Windows cannot wait on more processes than this.
    return min(usable, 61) if sys.platform == "win32" else usable


def in_order(executor: "Executor | Cluster", job: Callable[[int], T], seeds: Iterable[int]) -> Iterator[T]:
    pending: deque[Future[T] | RemoteGame] = deque()
    for seed in seeds:
        pending.append(executor.submit(job, seed))
        while pending and (pending[0].done() or len(pending) > _JOBS_AHEAD):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_start_worker)
    # Else a bot that loops over a set of names would play differently in each process.
    hashing = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = hashing or "0"
    try:
        yield pool
    except BaseException:
        # Waiting for the games under way could take for ever, with a bot that hangs.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        if hashing is None:
            os.environ.pop("PYTHONHASHSEED", None)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not end up inside the JSON.
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


@contextmanager
def cluster(address: str, bot_files: Iterable[Path]) -> Iterator["Cluster"]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ModuleNotFoundError as error:
        raise Problem("extra_needed", extra="cluster") from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Problem("arena_no_scheduler", address=excerpt(address, 80)) from error
    connected = Cluster(client)
    with _dask_silenced(), client:
        try:
            for file in bot_files:
                client.upload_file(str(file))
            yield connected
        except KilledWorker as error:
            raise Problem("arena_workers_died") from error
        except Exception as error:
            if isinstance(error, CancelledError | CommClosedError) or connected.is_lost():
                raise Problem("arena_scheduler_lost", address=excerpt(address, 80)) from error
            raise


class Cluster:
    """Not Dask's own executor, whose futures wait for ever once the scheduler is gone."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._stream = client.scheduler_comm

    def is_lost(self) -> bool:
        # The client would connect anew to a restarted scheduler, which knows nothing of our games.
        return bool(self._client.status != "running" or self._stream.comm.closed())

    def submit(self, job: Callable[[int], object], seed: int) -> "RemoteGame":
        return RemoteGame(self._client.submit(job, seed, pure=False), self)


class RemoteGame:
    def __init__(self, future: Any, cluster: Cluster) -> None:
        self._future, self._cluster = future, cluster

    def done(self) -> bool:
        return bool(self._future.done())

    def result(self) -> Any:
        while not self._cluster.is_lost():
            with suppress(TimeoutError):
                return self._future.result(_GLANCE_SECONDS)
        raise CancelledError


@contextmanager
def _dask_silenced() -> Iterator[None]:
    """Dask logs a traceback for each thing that it was doing when the scheduler went."""
    levels = {logger: logger.level for logger in map(logging.getLogger, _DASK_LOGS)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
