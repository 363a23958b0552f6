"""A table as its players use it, through any HTTP client."""

import random
import time
from unittest import mock

import pytest

from alchemists import Game

ADA, BO, CY, OPEN, BOT = {"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}, {"open": True}, {"bot": "random"}


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def refusal(response):
    """The status and the code, after checking the shape."""
    error = response.json()["error"]
    assert set(error) == {"code", "params", "message"}
    assert error["message"]
    return response.status_code, error["code"]


def ok(response):
    assert response.is_success, response.text
    return response.json()


def until(condition, seconds=120):
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(pause := min(2 * pause, 0.25))
    return result


class Table:
    def __init__(self, http, id, tokens, host_token=None):
        self.http, self.id, self.tokens, self.host_token = http, id, tokens, host_token
        self.path = f"/api/tables/{id}"

    @classmethod
    def new(cls, http, *seats, **options):
        return cls(http, **ok(http.post("/api/tables", json={"seats": seats or [ADA, BO], **options})))

    @classmethod
    def hosting(cls, http, game, names=("Ada", "Bo", "Cy", "Di"), **options):
        """A table at which this game goes on, in a site of this process. A name may be a whole seat."""
        seated = names[: len(game.view(None).players)]
        seats = [{"name": each} if isinstance(each, str) else each for each in seated]
        with mock.patch.object(Game, "new", return_value=game):
            return cls.new(http, *seats, **options)

    def through(self, http):
        return Table(http, self.id, self.tokens, self.host_token)

    def token(self, who):
        return None if who is None else self.host_token if who == "host" else self.tokens[who]

    def send(self, method, path, who=None, body=None):
        return self.http.request(method, self.path + path, json=body, headers=bearer(self.token(who)))

    def get(self, who=None, path=""):
        return ok(self.send("GET", path, who))

    def events(self, who=None, after=-1):
        return self.get(who, f"/events?after={after}")["events"]

    def answer(self, seat, decision, *moves):
        body = {"move": moves[0]} if len(moves) == 1 else {"moves": moves}
        return self.send("POST", "/moves", seat, {"decision": decision, **body})

    def play(self, seat, *moves):
        """Plays these moves, or the first legal one."""
        state = self.get(seat)
        return ok(self.answer(seat, state["decision"], *(moves or state["view"]["moves"][:1])))

    def undo(self, seat):
        return self.send("POST", "/undo", seat, {"step": self.get(seat)["undo"]})

    def turn(self):
        """Waits until a person is asked, or the game is over, and gives that state."""

        def asked():
            states = (self.get(seat) for seat, token in enumerate(self.tokens) if token)
            return next((state for state in states if state["decision"] or state["view"]["is_over"]), None)

        return until(asked)

    def play_until(self, stop, choose=None):
        rng = random.Random(1)
        choose = choose or (lambda view: rng.choice(view["moves"]))
        state = self.turn()
        while not (state["view"]["is_over"] or stop(state["view"])):
            state = ok(self.answer(state["seat"], state["decision"], choose(state["view"])))
            if not state["decision"]:
                state = self.turn()
        return state

    def reach(self, kind):
        state = self.play_until(lambda view: view["question"]["kind"] == kind, hurry)
        assert not state["view"]["is_over"]
        return state

    def finish(self, choose=None):
        return self.play_until(lambda view: False, choose or hurry)


def hurry(view):
    """Does as little as it can."""
    return next((move for move in ("done", "decline", "pass") if move in view["moves"]), view["moves"][0])


# For a test that sets a game, a clock or a limit underneath, which it cannot do to a browser's Python.
in_this_process = pytest.mark.parametrize("http", ["direct", "sqlite", "postgresql"], indirect=True)
