"""Where games are played: in processes here, or on a Dask cluster. Either is a standard `Executor`."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from alchemists.errors import Problem, excerpt

_CONNECT_SECONDS = 10


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Windows cannot wait on more processes than this.
    return min(usable, 61) if sys.platform == "win32" else usable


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
def cluster(address: str, bot_files: Iterable[Path]) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ModuleNotFoundError as error:
        raise Problem("extra_needed", extra="cluster") from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Problem("arena_no_scheduler", address=excerpt(address, 80)) from error
    with client:
        for file in bot_files:
            client.upload_file(str(file))
        try:
            yield client.get_executor(pure=False)
        except KilledWorker as error:
            raise Problem("arena_workers_died") from error
