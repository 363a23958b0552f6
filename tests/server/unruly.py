"""A host's own bots, most of them faulty."""

import os
import threading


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
