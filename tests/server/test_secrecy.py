"""Every byte that one visitor gets in a whole game stays the same when what is hidden from them changes.

A game is played twice. The second time, the game on the table is scrambled anew after each move, and the
others' moves and private events differ, while the public results, the clock and the ids are held fixed.
"""

import itertools
import random
import time
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from alchemists import Game
from alchemists.game import Played
from alchemists.game.events import YouDrew
from alchemists.tables import tokens
from tests.game.playing import random_move
from tests.game.scrambling import scrambled
from tests.server.tables import ADA, BO, CY, Table, bearer, ok
from tests.serving import site

OTHER_WORDS = {
    "keep": "sage",
    "discard": "toad",
    "transmute": "fern",
    "bid": "1",
    "seal": "red",
    "mix": "fern toad",
}
# What a browser asks for besides the table itself.
QUESTIONS = [
    ("GET", "/marks", None),
    ("GET", "/invitations", None),
    ("GET", "/plan", None),
    ("GET", "/plan/actions", None),
    ("GET", "/plan/preview?space=student", None),
    ("GET", "/replay", None),
    ("GET", "/review", None),
    ("GET", "/file", None),
    ("GET", "/position?seat=1&step=0", None),
    ("POST", "/analysis?seat=1", None),
    ("POST", "/hint", None),
    ("POST", "/preview", {"moves": []}),
    ("POST", "/help", {}),
    ("POST", "/why?ingredient=toad&alchemical=---", {}),
    ("POST", "/exhibition", {}),
    ("POST", "/warnings", {"moves": []}),
    ("POST", "/moves", {"decision": "stale", "move": "draw"}),
    ("POST", "/rematch", None),
    ("POST", "/looking", None),
]


class Turn(NamedTuple):
    seat: int
    move: str
    played: Played
    game: Game


def true_script():
    game, rng = Game.new(3, "master", seed=5), random.Random(5)
    script = [Turn(0, "", Played([], False), game.copy())]
    while not game.is_over:
        forced = [(seat, game.forced_move(seat)) for seat in game.to_act if game.forced_move(seat)]
        seat, move = forced[0] if forced else (game.to_act[0], random_move(game, game.to_act[0], rng))
        script.append(Turn(seat, str(move), game.play(seat, move), game.copy()))
    return script


def other_secrets(script, viewer):
    rng = random.Random(1)
    for seat, move, played, game in script:
        verb = move.partition(" ")[0]
        if seat != viewer and verb in OTHER_WORDS:
            move = f"{verb} {OTHER_WORDS[verb]}"
        events = [event for event in played.events if event.audience in (None, viewer)]
        events += [YouDrew(rival, ("toad",), ()) for rival in range(3) if rival != viewer]
        yield Turn(seat, move, Played(events, played.irreversible), scrambled(game, viewer, rng))


def scripted(script):
    """A game that is real in everything, except that each move leads to the script's next state."""

    class Scripted(Game):
        def __init__(self, at):
            super().__init__(script[at].game._state.copy())
            self.at = at

        def copy(self):
            return Scripted(self.at)

        def play(self, seat, move):
            self.__init__(self.at + 1)
            assert seat == script[self.at].seat
            return script[self.at].played

    return Scripted(0)


async def brief_search(search, view, seed):
    return search(view, seed, playouts=2)


def received(database, script, viewer, monkeypatch):
    counter, heard = itertools.count(), []
    monkeypatch.setattr(tokens, "new_secret", lambda size=24: f"id{next(counter)}")
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000.0)
    monkeypatch.setattr(Game, "new", lambda *_, **__: scripted(script))

    def hear(reply):
        heard.append((reply.status_code, reply.headers.raw, reply.content))

    with site(database) as http:
        table = Table.new(http, *(seat | {"help": "advisor"} for seat in (ADA, BO, CY)), hints=True)
        http.app.state.site.searches = SimpleNamespace(run=brief_search)
        hall, token = http.app.state.site.hall, table.token(viewer)
        with http.websocket_connect(f"{table.path}/live") as socket:
            socket.send_json({"token": token, "extras": True})
            heard.append(socket.receive_text())
            while not (now := hall._cached[table.id]).is_over:
                seat, move, *_ = script[now.game.at + 1]
                if now.step % 24 == 0:
                    rival = 1 + now.step // 24 % 2
                    ok(table.send("PUT", "/marks", rival, {"notes": str(now.game.view(rival).hand)}))
                    for method, path, body in [("GET", "", None), *QUESTIONS]:
                        hear(table.send(method, path, viewer, body))
                    hear(http.post("/api/summaries", json={"tables": [{"id": table.id, "tokens": [token]}]}))
                reply = table.answer(seat, now.decision(seat), move)
                assert reply.is_success
                if seat == viewer:
                    hear(reply)
                heard.append(socket.receive_text())
        for path in ("/events", *(f"/steps?views=true&after={after}" for after in range(-1, now.step, 100))):
            hear(http.get(table.path + path, headers=bearer(token)))
    return heard


@pytest.mark.parametrize("viewer", [0, None])
def test_no_byte_depends_on_the_others_secrets(tmp_path, monkeypatch, viewer):
    truth = true_script()
    twin = list(other_secrets(truth, viewer))
    heard = [
        received(f"sqlite:///{tmp_path / name}", script, viewer, monkeypatch)
        for name, script in (("truth", truth), ("twin", twin))
    ]
    assert len(heard[0]) > 300
    assert any('"instead"' in str(each) for each in heard[0]) == (viewer is not None)
    for first, second in zip(*heard, strict=True):
        assert first == second


def test_that_asks_every_route_that_reads_a_table(client):
    prefix = "/api/tables/{table_id}"
    routes = {
        path.removeprefix(prefix) for path in ok(client.get("/openapi.json"))["paths"] if prefix in path
    }
    # These reply with the same state as the table's own address, or with a token of one's own.
    others = {"", "/events", "/steps", "/undo", "/seats", "/seats/{seat}", "/seats/{seat}/bot"}
    others.add("/seats/{seat}/kept")
    assert routes == others | {path.partition("?")[0] for _, path, _ in QUESTIONS}
