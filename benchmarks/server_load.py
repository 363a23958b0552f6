"""One server process with SQLite under a fixed rate of moves, on loopback.

    python -m benchmarks.server_load [--tables 500] [--rate 200] [--seconds 60] [--bot-tables 0]

Each table has four connected players and starts at a random point of a random game. A move's time runs from
when it was due to be sent until it is acknowledged and all four players have been pushed its step.
"""

import argparse
import asyncio
import gc
import os
import random
import statistics
import tempfile
import time
from collections import deque
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import msgspec
import psutil
from websockets.asyncio.client import connect

from alchemists import Game
from alchemists.api.requests import NewSeat, NewTable
from alchemists.server.run import allow_many_sockets
from alchemists.server.storage.database import Database
from alchemists.server.storage.tables import SqlStore
from alchemists.tables import seating
from alchemists.tables.hall import Hall
from tests.game.playing import random_move
from tests.serving import Server

SEATS = 4


class Moves(msgspec.Struct):
    moves: list[str]


class State(msgspec.Struct):
    step: int
    decision: str | None
    view: Moves


read_state = msgspec.json.Decoder(State).decode


class Seated(NamedTuple):
    id: str
    tokens: list[str]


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
            seated.append(Seated(table.id, [seating.first_token(salt, "key", n) for n in range(SEATS)]))
    return seated


class Requests:
    """A bare HTTP client: a full one would cost more than the server, and they share this machine."""

    def __init__(self, port):
        self.port, self.idle = port, []

    async def send(self, method, path, token, body=None):
        while self.idle and time.monotonic() - self.idle[-1][2] > 3:
            self.idle.pop()[1].close()
        reader, writer, *_ = (
            self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        content = b"" if body is None else msgspec.json.encode(body)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        self.idle.append((reader, writer, time.monotonic()))
        assert head[9:12] == b"200", reply
        return reply


class Players:
    """One table's four sockets."""

    def __init__(self, seated, requests, previews):
        self.path, self.tokens = f"/api/tables/{seated.id}", seated.tokens
        self.requests, self.previews = requests, previews
        self.states = [None] * SEATS
        self.pushed = asyncio.Event()

    async def listen(self, seat):
        url = f"ws://127.0.0.1:{self.requests.port}{self.path}/live"
        async with connect(url, proxy=None, ping_interval=None, open_timeout=None) as socket:
            await socket.send(self.tokens[seat])
            while True:
                self.states[seat] = read_state(await socket.recv(decode=False))
                self.pushed.set()

    async def all_have(self, step):
        while not all(state and state.step >= step for state in self.states):
            self.pushed.clear()
            await self.pushed.wait()

    def asked(self):
        return next((seat for seat, state in enumerate(self.states) if state.decision), None)

    async def move(self, rng):
        seat = self.asked()
        move = {"decision": self.states[seat].decision, "move": rng.choice(self.states[seat].view.moves)}
        reply = await self.requests.send("POST", f"{self.path}/moves", self.tokens[seat], move)
        await self.all_have(read_state(reply).step)

    async def look(self):
        if self.previews and (seat := self.asked()) is not None:
            await self.requests.send("POST", f"{self.path}/preview", self.tokens[seat], {"moves": []})


async def run(server, seated, options):
    rng, requests = random.Random(1), Requests(server.port)
    tables = [Players(each, requests, options.previews) for each in seated]
    listeners = []
    for table in tables:
        listeners += [asyncio.create_task(table.listen(seat)) for seat in range(SEATS)]
        await table.all_have(0)
    for _ in range(options.bot_tables):
        server.http.post("/api/tables", json={"seats": [{"bot": options.bot}] * SEATS}).raise_for_status()
    gc.disable()
    process, ready, times = psutil.Process(server.process.pid), deque(tables), []

    async def one_move(table, due):
        await table.move(rng)
        times.append(time.perf_counter() - due)
        await table.look()
        if table.asked() is not None:
            ready.append(table)

    cpu, own_cpu, start = sum(process.cpu_times()[:2]), time.process_time(), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for number in range(options.rate * options.seconds):
            due = start + number / options.rate
            await asyncio.sleep(due - time.perf_counter())
            while not ready:
                # Every table is waiting on the server. The move stays due, so the wait counts.
                await asyncio.sleep(0.001)
            moves.create_task(one_move(ready.popleft(), due))
    elapsed, cpu = time.perf_counter() - start, sum(process.cpu_times()[:2]) - cpu
    memory = [each.memory_info().rss / 1e6 for each in (process, *process.children())]
    assert not any(listener.done() for listener in listeners), "a socket was dropped"

    cuts = statistics.quantiles(times, n=100)
    print(
        f"{len(tables)} tables, {len(listeners)} sockets, {len(times)} moves at {len(times) / elapsed:.0f}/s"
    )
    print(f"acknowledged and pushed: median {cuts[49] * 1e3:.1f} ms, 95% {cuts[94] * 1e3:.1f} ms, ", end="")
    print(f"99% {cuts[98] * 1e3:.1f} ms; {sum(each <= 0.05 for each in times) / len(times):.1%} within 50 ms")
    print(f"CPU per move: server {cpu / len(times) * 1e3:.2f} ms, ", end="")
    print(f"this load generator {(time.process_time() - own_cpu) / len(times) * 1e3:.2f} ms")
    print(f"memory: server {memory[0]:.0f} MB, with its bots' processes {sum(memory):.0f} MB")
    print(f"load average {psutil.getloadavg()[0]:.2f} on {os.cpu_count()} cores")


def sync_time(folder):
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(200):
            start = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rate", type=int, default=200, help="moves a second, over all tables")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bot-tables", type=int, default=0, help="further tables, at which only bots play")
    parser.add_argument("--bot", default="magister")
    parser.add_argument("--previews", action="store_true", help="ask for each question's choices too")
    parser.add_argument("--folder", type=Path, help="where the database lies; choose a real disk")
    options = parser.parse_args()
    allow_many_sockets(2 * SEATS * options.tables)
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        url = f"sqlite:///{Path(folder) / 'load.db'}"
        seated = asyncio.run(seat_games(url, positions(options.tables, random.Random(1))))
        print(f"disk sync: median {sync_time(Path(folder)) * 1e3:.2f} ms")
        with Server(url) as server:
            asyncio.run(run(server, seated, options))


if __name__ == "__main__":
    main()
