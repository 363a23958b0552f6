"""Reads a move from its line of words. The moves' own fields are the grammar."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any, cast, get_args

from msgspec.structs import fields

from alchemists.alchemy.elements import pair
from alchemists.errors import Problem, excerpt
from alchemists.game.moves import AnyMove, DebunkMix, IllegalMove, Mix, Move

LONGEST_MOVE = 200


def parse_move(text: str) -> AnyMove:
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        raise IllegalMove("unknown_move", move=excerpt(text))
    return _parse(text)


@lru_cache(maxsize=4096)
def _parse(text: str) -> AnyMove:
    verb, *words = text.lower().split() or [""]
    kinds = [kind for kind in get_args(AnyMove) if kind.verb == verb]
    if not kinds:
        raise IllegalMove("unknown_move", move=excerpt(text))
    for kind in kinds:
        types = _argument_types(kind)
        given, played = words[: len(types)], words[len(types) :]
        if len(given) == len(types) and all(word in kind.favors for word in played):
            try:
                return _build(kind, given, played)
            except Problem as problem:
                raise IllegalMove(problem.code, **problem.params) from None
    raise IllegalMove("bad_notation", move=excerpt(text), form=" / ".join(map(_form, kinds)))


def _build(kind: type[Move], given: list[str], played: list[str]) -> AnyMove:
    values = [_read(type_, word) for type_, word in zip(_argument_types(kind), given, strict=True)]
    if kind in (Mix, DebunkMix):
        values[:2] = pair(*values[:2])
    return cast(AnyMove, kind(*values, *map(played.count, kind.favors)))


def _read(type_: Any, word: str) -> Any:
    if type_ is int:
        if not (word.isascii() and word.isdigit() and len(word) < 4):
            raise Problem("number_needed", word=excerpt(word))
        return int(word)
    return word if type_ is str else type_.parse(word)


@cache
def _argument_types(kind: type[Move]) -> list[Any]:
    return [field.type for field in fields(kind) if field.required]


def _form(kind: type[Move]) -> str:
    arguments = [field.name.upper() for field in fields(kind) if field.required]
    return " ".join([kind.verb, *arguments, *(f"[{favor}]…" for favor in kind.favors)])
