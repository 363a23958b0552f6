"""A host's own bots, most of them faulty."""

import os
import threading
import time


class Last:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return str(view.moves[-1])


class Raises(Last):
    def choose(self, view):
        raise ValueError(" ".join(["my", "cards", *view.hand.ingredients]))


class Cheats(Last):
    def choose(self, view):
        return "pay 8"


class Exits(Last):
    def choose(self, view):
        os._exit(1)


class Hangs(Last):
    def choose(self, view):
        threading.Event().wait()


class Spins(Last):
    def choose(self, view):
        while True:
            pass


class Polls(Last):
    def choose(self, view):
        while True:
            time.sleep(0.01)


class Ponders(Last):
    def choose(self, view):
        done = time.process_time() + 0.12
        while time.process_time() < done:
            pass
        return super().choose(view)
