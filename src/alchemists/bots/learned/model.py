"""The data file: a table, three networks, and the recipe that made them."""

from __future__ import annotations

import json
from functools import cache, cached_property
from importlib.resources import files
from typing import IO, Any

import numpy as np
from msgspec import Struct

from alchemists.bots.belief import FloatArray
from alchemists.bots.learned.credence import Credulity
from alchemists.bots.learned.network import Network

VERSION = 2
FILE = "model.npz"
_NETWORKS = ("value", "policy", "credence")


class Model(Struct, eq=False, dict=True):
    # Per round from the second, what one of each of `prospects.FEATURES` is worth.
    table: FloatArray
    # What the table misses of a seat's prospects.
    value: Network
    # What each of `menus.TRAITS` adds to a candidate's worth.
    policy: Network
    # Which signs of a rival's theory are likely to be wrong.
    credence: Network
    recipe: dict[str, Any]

    @cached_property
    def credulity(self) -> Credulity:
        return Credulity(self.credence)

    def save(self, file: IO[bytes]) -> None:
        arrays: dict[str, Any] = {"table": self.table}
        for name in _NETWORKS:
            arrays |= {f"{name}_{layer}": weights for layer, weights in getattr(self, name)._asdict().items()}
        arrays = {name: np.asarray(each, np.float16) for name, each in arrays.items()}
        np.savez_compressed(file, version=VERSION, recipe=json.dumps(self.recipe), **arrays)

    @classmethod
    def load(cls, file: IO[bytes]) -> Model:
        with np.load(file) as arrays:
            if arrays["version"] != VERSION:
                raise ValueError(f"a model of version {arrays['version']}, not {VERSION}")
            # In double precision, machines differ by far less than the rounding that decides ties.
            value, policy, credence = (
                Network(*[arrays[f"{name}_{layer}"].astype(float) for layer in Network._fields])
                for name in _NETWORKS
            )
            return cls(
                arrays["table"].astype(float), value, policy, credence, json.loads(str(arrays["recipe"]))
            )


@cache
def shipped() -> Model:
    with files(__package__).joinpath(FILE).open("rb") as file:
        return Model.load(file)
