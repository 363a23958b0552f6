"""Many tables played at once against servers that may die, with a ledger of what was acknowledged."""

import random
import threading
from collections import Counter

import httpx2

from tests.server.tables import ADA, BO, BOT, Table, ok, until


class Crowd:
    def __init__(self, http, tables, threads=4):
        self.http = http
        self.lanes = [[self._new() for _ in range(tables // threads)] for _ in range(threads)]
        self.tables = [table for lane in self.lanes for table in lane]
        # The table, the seat, its decision, the move, and the step in the reply.
        self.acknowledged = []
        self.unanswered = []
        self.surprises = []

    def _new(self):
        return Table.new(self.http, ADA, BO, BOT, variant="master")

    def play_until_it_dies(self, http, kill):
        """`kill` is called while everyone plays, and ends the server."""
        self.http = http
        threads = [threading.Thread(target=self._play, args=[lane]) for lane in self.lanes]
        for thread in threads:
            thread.start()
        kill()
        for thread in threads:
            thread.join()
        assert not self.surprises, self.surprises

    def _play(self, lane):
        rng = random.Random(len(self.acknowledged))
        try:
            while True:
                self._move(lane, rng.randrange(len(lane)), rng)
        except httpx2.TransportError:
            pass
        except Exception as error:
            self.surprises.append(repr(error))

    def _move(self, lane, index, rng):
        table = lane[index].through(self.http)
        for seat in (0, 1):
            state = table.get(seat)
            if state["decision"]:
                sent = table, seat, state["decision"], rng.choice(state["view"]["moves"])
                self.unanswered.append(sent)
                self.acknowledged.append((*sent, ok(table.answer(*sent[1:]))["step"]))
                self.unanswered.remove(sent)
        if state["view"]["is_over"]:
            lane[index] = self._new()
            self.tables.append(lane[index])

    def retry(self, http):
        """Sends again what the dead server never answered. Stored or not, each must now be played once."""
        while self.unanswered:
            table, *sent = self.unanswered.pop()
            self.acknowledged.append((table, *sent, ok(table.through(http).answer(*sent))["step"]))

    def lost(self, database):
        """The acknowledged moves that are not stored exactly once."""
        rows = database.run(False, lambda c: c.exec_driver_sql("SELECT decision, moves FROM steps").all())
        stored = Counter(map(tuple, rows))
        return [
            (decision, move) for _, _, decision, move, _ in self.acknowledged if stored[decision, move] != 1
        ]

    def all_go_on(self, http):
        """Every game gets past its bot to a person, who can move."""
        for table in (table.through(http) for table in self.tables):
            until(lambda table=table: 2 not in table.get()["view"]["to_act"])
            if (state := table.turn())["decision"]:
                table.play(state["seat"])
