"""One server process with SQLite under a fixed rate of moves, on loopback.

    python -m benchmarks.server_load [--tables 500] [--rate 200] [--seconds 60] [--bot-tables 0]
    python -m benchmarks.server_load --bare [--beside COMMIT]

Each table has four connected players and starts at a random point of a random game. They send what
`browser_mix` has recorded of a real browser, or with `--bare` only moves. A move's time runs from when it was
due to be sent until it is acknowledged and all four players have been pushed its step.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import closing
from pathlib import Path
from unittest import mock

import psutil

from alchemists import Game
from alchemists.api.requests import NewSeat, NewTable
from alchemists.server.run import allow_many_sockets
from alchemists.server.storage.database import Database
from alchemists.server.storage.tables import SqlStore
from alchemists.tables import seating
from alchemists.tables.hall import Hall
from benchmarks.browser_mix import requests_per_move
from benchmarks.clients import SEATS, Browsers, Mix, Programs, Requests
from tests.game.playing import random_move
from tests.serving import Server

_LOOKING_SECONDS = 30
# Each commit fills its own database, since an older one cannot read a newer format.
_SEATING = """
import asyncio, inspect, json, random, sys
from benchmarks.server_load import positions, seat_games
seated = seat_games(sys.argv[1], positions(int(sys.argv[2]), random.Random(1)))
print(json.dumps(asyncio.run(seated) if inspect.iscoroutine(seated) else list(seated)))
"""


def positions(count, rng):
    """Four-player games, spread over all six rounds, each with room for the moves to come."""
    found = []
    while len(found) < count:
        game, states = Game.new(SEATS, rng.choice(["apprentice", "master"]), rng.random()), []
        while not game.is_over:
            states.append(game.copy())
            game.play(game.to_act[0], random_move(game, game.to_act[0], rng))
        found += rng.sample(states[:-60], 10)
    return found[:count]


async def seat_games(url, games):
    """Written straight to the database, since no route takes a game."""
    request = NewTable(seats=[NewSeat(name=f"Player {n}") for n in range(SEATS)])
    seats = [seat.seat(request.variant) for seat in request.seats]
    seated = []
    with closing(Database(url)) as database:
        hall = Hall(SqlStore(database))
        for game in games:
            with mock.patch.object(Game, "new", return_value=game):
                table = await hall.create(seating.new_table(request.options(), seats, "key", ""), None)
            salt = table.setup.salt
            seated.append((table.id, [seating.first_token(salt, "key", n) for n in range(SEATS)]))
    return seated


async def run(server, seated, options):
    """Gives the server's CPU time per move."""
    rng, requests = random.Random(1), Requests(server.port)
    # This one goes by the clock, so it is not taken from the recording: each seat sends all that it may.
    looking = min(1, SEATS * len(seated) / _LOOKING_SECONDS / options.rate)
    mix = None if options.bare else Mix(requests_per_move() | {"looking": looking})
    tables = [Browsers(each, requests, rng, mix) if mix else Programs(each, requests, rng) for each in seated]
    listeners = []
    for table in tables:
        listeners += [asyncio.create_task(table.listen(seat)) for seat in range(SEATS)]
        await table.all_have(0)
        await table.think(table.asked())
    if mix:
        # A process's first deduction builds its tables of solutions.
        await requests.send("POST", f"{tables[0].path}/help", tables[0].tokens[0], {})
    for _ in range(options.bot_tables):
        server.http.post("/api/tables", json={"seats": [{"bot": options.bot}] * SEATS}).raise_for_status()
    gc.disable()
    process, ready, times = psutil.Process(server.process.pid), deque(tables), []

    async def one_move(table, due):
        seat = table.asked()
        await table.move(seat)
        times.append(time.perf_counter() - due)
        await table.look(seat)
        if (seat := table.asked()) is not None:
            await table.think(seat)
            ready.append(table)

    cpu, own_cpu, start = sum(process.cpu_times()[:2]), time.process_time(), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for number in range(options.rate * options.seconds):
            due = start + number / options.rate
            await asyncio.sleep(due - time.perf_counter())
            while not ready:
                assert len(asyncio.all_tasks()) > 1 + len(listeners), "every game has ended: use more tables"
                # Every table is waiting on the server. The move stays due, so the wait counts.
                await asyncio.sleep(0.001)
            moves.create_task(one_move(ready.popleft(), due))
    elapsed, cpu = time.perf_counter() - start, sum(process.cpu_times()[:2]) - cpu
    memory = [each.memory_info().rss / 1e6 for each in (process, *process.children())]
    assert not any(listener.done() for listener in listeners), "a socket was dropped"

    print(
        f"{len(tables)} tables, {len(listeners)} sockets, {len(times)} moves at {len(times) / elapsed:.0f}/s"
    )
    print(f"acknowledged and pushed: {spread(times)}")
    if mix:
        sent = (f"{mix.sent[route] / len(times):.2f} {route} ({n:.2f})" for route, n in mix.per_move.items())
        print(f"beside each move, as sent (and as intended): {', '.join(sent)}")
        print(f"those requests: {spread(mix.times)}")
    print(f"CPU per move: server {cpu / len(times) * 1e3:.2f} ms, ", end="")
    print(f"this load generator {(time.process_time() - own_cpu) / len(times) * 1e3:.2f} ms")
    print(f"memory: server {memory[0]:.0f} MB, with its bots' processes {sum(memory):.0f} MB")
    print(f"load average {psutil.getloadavg()[0]:.2f} on {os.cpu_count()} cores")
    return cpu / len(times)


def spread(times):
    cuts = [cut * 1e3 for cut in statistics.quantiles(times, n=100)]
    quick = sum(each <= 0.05 for each in times) / len(times)
    return f"median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, 99% {cuts[98]:.1f} ms; {quick:.1%} within 50 ms"


def sync_time(folder):
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(200):
            start = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(checkout, options):
    with (
        tempfile.TemporaryDirectory(dir=options.folder) as folder,
        mock.patch.dict(os.environ, PYTHONPATH=str(checkout / "src")),
    ):
        url = f"sqlite:///{Path(folder).absolute() / 'load.db'}"
        seated = subprocess.check_output(
            [sys.executable, "-c", _SEATING, url, str(options.tables)], cwd=checkout
        )
        print(f"disk sync: median {sync_time(Path(folder)) * 1e3:.2f} ms")
        with Server(url) as server:
            return asyncio.run(run(server, json.loads(seated), options))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rate", type=int, default=200, help="moves a second, over all tables")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bot-tables", type=int, default=0, help="further tables, at which only bots play")
    parser.add_argument("--bot", default="magister")
    parser.add_argument("--bare", action="store_true", help="send nothing but moves")
    parser.add_argument("--beside", metavar="COMMIT", help="with --bare, measure that commit's server too")
    parser.add_argument("--folder", type=Path, help="where the database lies; choose a real disk")
    options = parser.parse_args()
    if options.beside and not options.bare:
        parser.error("--beside needs --bare, since another commit's browser sends another mix")
    allow_many_sockets(2 * SEATS * options.tables)
    here = Path(__file__).parents[1]
    cpu = measure(here, options)
    if options.beside:
        print(f"\ncommit {options.beside}:")
        with tempfile.TemporaryDirectory() as folder:
            archive = subprocess.check_output(["git", "archive", options.beside], cwd=here)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            print(f"\na bare move takes {cpu / measure(Path(folder), options):.0%} of its CPU time")


if __name__ == "__main__":
    main()
