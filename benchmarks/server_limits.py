"""Goes past each of the server's limits, on loopback, with its memory capped. Linux only.

python -m benchmarks.server_limits [--megabytes 700]
"""

import argparse
import gzip
import io
import json
import resource
import socket
import tempfile
import time
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from alchemists.replay.game_file import MOST_FRAMES
from alchemists.server.run import allow_many_sockets
from benchmarks import photo_memory
from tests.server.stored import FOLDER
from tests.server.tables import ADA, BO, Table, ok, until
from tests.serving import Server

JSON = "Content-Type: application/json\r\n"
MEGABYTE = bytes(2**20)


def post(port, path, chunks, headers="", length=None):
    """The reply's status. A refusal may come, and the connection close, before all is sent."""
    length = sum(map(len, chunks)) if length is None else length
    size = "Transfer-Encoding: chunked" if length < 0 else f"Content-Length: {length}"
    with socket.create_connection(("127.0.0.1", port), timeout=120) as peer:
        with suppress(ConnectionError):
            peer.sendall(f"POST {path} HTTP/1.1\r\nHost: x\r\n{headers}{size}\r\n\r\n".encode())
            for chunk in chunks:
                peer.sendall(b"%x\r\n%b\r\n" % (len(chunk), chunk) if length < 0 else chunk)
        with suppress(ConnectionError):
            return peer.recv(12)[9:].decode() or "closed"
    return "closed"


def longest_game_file():
    record = json.loads(gzip.decompress((FOLDER / "game-1.alchemists").read_bytes()))
    record["frames"] = record["frames"][-1:] * MOST_FRAMES
    return gzip.compress(json.dumps(record, separators=(",", ":")).encode())


def zip_bomb():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("game", "w") as inside:
        for _ in range(1024):
            inside.write(MEGABYTE)
    return packed.getvalue()


def time_long_histories(server):
    """The server's CPU time for `/steps`, as a table fills up with moves that are taken back."""
    table, process = Table.new(server.http), psutil.Process(server.process.pid)
    state = table.get(0)
    for length in (500, 2_500, 4_800):
        while state["step"] < length:
            state = ok(table.answer(0, state["decision"], state["view"]["moves"][0]))
            state = ok(table.send("POST", "/undo", 0, {"step": state["undo"]}))
        before = sum(process.cpu_times()[:2])
        for _ in range(20):
            table.get(0, "/steps")
        print(f"/steps with {length} steps: {(sum(process.cpu_times()[:2]) - before) * 50:.0f} ms of CPU")


def requests_past_limits():
    """What it is, how many at once, and the arguments of `post`."""
    table = json.dumps({"seats": [ADA, BO]}).encode()
    return [
        ("a body said to be 1 GB", 1, "/api/tables", [], JSON, 2**30),
        ("a 100 MB body of unknown length", 1, "/api/tables", [MEGABYTE] * 100, JSON, -1),
        ("JSON 30,000 deep", 1, "/api/tables", [b"[" * 30_000], JSON),
        ("JSON 4 million deep, where 8 MB is allowed", 1, "/api/decks", [b"[" * 2**22], JSON),
        ("8 MB of empty JSON lists", 4, "/api/decks", [b"[" + b"[]," * 2_700_000 + b"1]"], JSON),
        ("a 1 MB header", 1, "/api/tables", [], f"Cookie: {'x' * 2**20}\r\n"),
        ("10,001 facts", 1, "/api/notebook/help", [b"fern + toad = red+\n" * 10_001]),
        ("2 MB of notes", 1, "/api/notebook/help", [MEGABYTE] * 2),
        ("10,000 facts", 100, "/api/notebook/help", [b"fern + toad = red+\n" * 10_000]),
        ("a game file that unpacks to 1 GB", 1, "/api/replay", [gzip.compress(MEGABYTE * 1024)]),
        ("a ZIP file that unpacks to 1 GB", 1, "/api/replay", [zip_bomb()]),
        (
            "the longest game file allowed, unpacked",
            12,
            "/api/replay",
            [gzip.decompress(longest_game_file())],
            "Accept-Encoding: gzip\r\n",
        ),
        (
            "the longest game file allowed",
            12,
            "/api/replay",
            [longest_game_file()],
            "Accept-Encoding: gzip\r\n",
        ),
        ("a 33 MB photo", 1, "/api/decks/photo", [MEGABYTE] * 33),
        ("a 32 MB photo", 60, "/api/decks/photo", [MEGABYTE] * 32),
        ("a new table, with 100 allowed", 150, "/api/tables", [table], JSON),
    ]


def hold_connections(server, count, opening, what):
    process = psutil.Process(server.process.pid)
    before, start = process.num_fds(), time.perf_counter()
    peers = []
    for _ in range(count):
        peer = socket.socket()
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        peer.connect(("127.0.0.1", server.port))
        peers.append(peer)
        with suppress(ConnectionError):
            opening(peer)
    most = process.num_fds() - before
    until(lambda: process.num_fds() <= before, 600)
    print(f"{count} {what}: {most} held, all dropped within {time.perf_counter() - start:.0f} s")
    for peer in peers:
        peer.close()


def deaf_socket(table):
    """Opens a live socket and asks for the state again and again, but never reads."""

    def opening(peer):
        peer.sendall(
            f"GET {table.path}/live HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        peer.recv(1024)
        peer.sendall(b"\x81\x82\0\0\0\0{}" * 1_000)

    return opening


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=700, help="the cap on the server's data segment")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures, which are slow to make")
    options = parser.parse_args()
    cap = options.megabytes * 10**6
    allow_many_sockets(5_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{Path(folder) / 'limits.db'}", "--limit", "tables_per_hour=100") as server,
        ThreadPoolExecutor(150) as pool,
    ):
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, cap))
        table = Table.new(server.http)
        time_long_histories(server)
        for what, count, *request in requests_past_limits():
            start = time.perf_counter()
            replies = [pool.submit(post, server.port, *request) for _ in range(count)]
            statuses = dict(Counter(reply.result() for reply in replies))
            print(f"{count} × {what}: {statuses} in {time.perf_counter() - start:.2f} s", flush=True)
        hold_connections(server, 3_000, lambda peer: peer.sendall(b"GET /"), "connections that stop talking")
        hold_connections(server, 20, deaf_socket(table), "live sockets that never read")
        table.play(0)
        peak = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8").partition("VmHWM:")[2]
        print(f"still up; peak memory {int(peak.split()[0]) / 1e3:.0f} MB under a cap of {cap / 1e6:.0f} MB")
    with tempfile.TemporaryDirectory() as folder:
        photo_memory.measure(options.keep or Path(folder))


if __name__ == "__main__":
    main()
