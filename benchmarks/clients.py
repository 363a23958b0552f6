"""The players of `server_load`: programs that send bare moves, or what browsers send."""

import asyncio
import time
from collections import Counter

import msgspec
from websockets.asyncio.client import connect

SEATS = 4
_FIRST_HALVES = ("offer", "exhibit", "publish", "endorse")
_MOST_TAPS = 12


class View(msgspec.Struct):
    moves: list[str]


class Notated(msgspec.Struct):
    move: str


class First(msgspec.Struct):
    second_halves: list[Notated]


class Extras(msgspec.Struct):
    first: First | None


class State(msgspec.Struct):
    step: int
    decision: str | None
    view: View
    extras: Extras | None = None


class Preview(msgspec.Struct):
    view: View


read_state = msgspec.json.Decoder(State).decode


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


class Programs:
    """One table's four sockets, and nothing but moves."""

    greeting, query = {}, ""

    def __init__(self, seated, requests, rng):
        table_id, self.tokens = seated
        self.path, self.requests, self.rng = f"/api/tables/{table_id}", requests, rng
        self.states = [None] * SEATS
        self.pushed = asyncio.Event()

    async def listen(self, seat):
        url = f"ws://127.0.0.1:{self.requests.port}{self.path}/live"
        async with connect(url, proxy=None, ping_interval=None, open_timeout=None) as socket:
            await socket.send(msgspec.json.encode({"token": self.tokens[seat], **self.greeting}), text=True)
            while True:
                message = await socket.recv(decode=False)
                if not message.startswith(b'{"marks"'):
                    self.states[seat] = read_state(message)
                    self.pushed.set()

    async def all_have(self, step):
        while not all(state and state.step >= step for state in self.states):
            self.pushed.clear()
            await self.pushed.wait()

    def asked(self):
        return next((seat for seat, state in enumerate(self.states) if state.decision), None)

    async def think(self, seat):
        """Chooses the next answer."""
        self.answer = [self.rng.choice(self.states[seat].view.moves)]

    async def move(self, seat):
        move = {"decision": self.states[seat].decision, "moves": self.answer}
        reply = await self.requests.send("POST", f"{self.path}/moves{self.query}", self.tokens[seat], move)
        await self.all_have(read_state(reply).step)

    async def look(self, seat):
        """What follows a move."""


class Mix:
    """Keeps all tables together to the recorded number of each request per move."""

    def __init__(self, per_move):
        self.per_move, self.moves, self.sent, self.times = per_move, 0, Counter(), []

    def take(self, route):
        if is_owed := self.sent[route] + 1 <= self.per_move.get(route, 0) * self.moves:
            self.sent[route] += 1
        return is_owed


class Browsers(Programs):
    """A whole declaration, sale, exhibit or theory is one move, and each cube is previewed."""

    greeting, query = {"marks": True, "extras": True}, "?extras=true"

    def __init__(self, seated, requests, rng, mix):
        super().__init__(seated, requests, rng)
        self.mix = mix

    async def ask(self, seat, method, route, body=None):
        start = time.perf_counter()
        reply = await self.requests.send(method, f"{self.path}/{route}".rstrip("/"), self.tokens[seat], body)
        self.mix.times.append(time.perf_counter() - start)
        return reply

    async def think(self, seat):
        state = self.states[seat]
        await super().think(seat)
        if any(move.startswith("place") for move in state.view.moves):
            self.answer = [*await self.lay_cubes(seat), "done"]
        elif self.answer[0].partition(" ")[0] in _FIRST_HALVES:
            self.answer.append(self.rng.choice(state.extras.first.second_halves).move)
        if self.mix.take("warnings"):
            await self.ask(seat, "POST", "warnings", {"moves": self.answer})

    async def lay_cubes(self, seat):
        """With no cube left, the last is taken back and put elsewhere."""
        draft, moves = [], self.states[seat].view.moves
        for _ in range(_MOST_TAPS):
            if not self.mix.take("preview"):
                break
            places = [move for move in moves if move.startswith("place")]
            draft = [*draft, self.rng.choice(places)] if places else draft[:-1]
            reply = await self.ask(seat, "POST", "preview", {"moves": draft, "trim": True})
            moves = msgspec.json.decode(reply, type=Preview).view.moves
        return draft

    async def look(self, seat):
        self.mix.moves += 1
        others = {
            "help": ("POST", "help", {"marks": {}, "notes": ""}),
            "steps": ("GET", "steps?after=-1&views=false"),
            "state": ("GET", ""),
            "looking": ("POST", "looking"),
            "marks": ("GET", "marks"),
        }
        for route, request in others.items():
            while self.mix.take(route):
                await self.ask(seat, *request)
