"""A game as JSON. The names of the state's fields and of the steps are the format.

To add or change one, append a step to `upgrades.UPGRADES`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import ValidationError, convert
from msgspec.structs import asdict

from alchemists.errors import Problem, excerpt
from alchemists.game.audit import audit
from alchemists.game.records import snake_case
from alchemists.game.state import GameStep, State
from alchemists.game.upgrades import UPGRADES

FORMAT = "alchemists-save"
VERSION = len(UPGRADES) + 1
_PASSING = ("events", "irreversible")


def dump(state: State) -> dict[str, Any]:
    """As far as a JSON encoder cannot make it by itself."""
    fields = asdict(state)
    for name in _PASSING:
        del fields[name]
    return {"format": FORMAT, "version": VERSION, "state": fields}


def load(data: Mapping[str, Any]) -> State:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT or type(data.get("version")) is not int:
        raise Problem("not_a_save")
    if data["version"] > VERSION:
        raise Problem("newer_save", version=excerpt(data["version"]), known=VERSION)
    fields = data.get("state")
    if not isinstance(fields, Mapping) or data["version"] < 1:
        raise Problem("damaged_save", part="state")
    for upgrade in UPGRADES[data["version"] - 1 :]:
        fields = upgrade(dict(fields))
    if set(fields) != set(State.__struct_fields__).difference(_PASSING):
        raise Problem("damaged_save", part="state")
    try:
        state = convert({**fields, "stack": []}, State)
        state.stack = convert(fields["stack"], _stack_type())
    except ValidationError as error:
        # Only the place: the rest of the message may quote a secret.
        raise Problem("damaged_save", part=str(error).partition(" - at ")[2].strip("`") or "state") from None
    if part := audit(state):
        raise Problem("damaged_save", part=part)
    return state


@cache
def _stack_type() -> Any:
    any_step: Any = reduce(or_, _descendants(GameStep))
    return list[any_step]


def _descendants(kind: type[GameStep]) -> Iterator[Any]:
    for child in kind.__subclasses__():
        # A class that only lends its methods to others keeps its own name as its tag, and is never saved.
        if not child.__subclasses__() or child.__struct_config__.tag != snake_case(child.__name__):
            yield child
        yield from _descendants(child)
