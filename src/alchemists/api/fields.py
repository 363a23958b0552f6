"""Reads what was sent as the type that a route declares, and names the first field that is wrong.

`msgspec.convert` cannot do this: its errors hide a mapping's keys, and clients rely on each field's path.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Meta, Struct
from msgspec.json import schema_components
from msgspec.structs import FieldInfo, fields

from alchemists.api import values
from alchemists.api.values import BadValue
from alchemists.errors import Problem, excerpt
from alchemists.tables.wire import COMPONENT

FieldPath = tuple[str | int, ...]

# Annotates a number or a boolean that may also come as text, or as each other.
LOOSE = "loosely typed"


class Body(Struct, forbid_unknown_fields=True):
    """A request's body. An unknown field is refused, so that a misspelled option is never ignored."""


class Cleaned(NamedTuple):
    """Annotates a value that is passed through a function, which may refuse it with a Problem of its own."""

    by: Callable[[Any], object]


class _AnyOf(NamedTuple):
    kinds: Sequence[Any]


def any_of(*kinds: Any) -> tuple[object, ...]:
    """Annotates `Any` as one of several kinds of text, or null. As a union, msgspec could not describe it."""
    schemas, _ = schema_components([*kinds, None], ref_template=COMPONENT)
    return _AnyOf((*kinds, NoneType)), Meta(extra_json_schema={"anyOf": list(schemas)})


def read_body(kind: Any, sent: object) -> Any:
    return _read(kind, sent, (), loose=False)


def read_parameter(kind: Any, text: str, name: str) -> Any:
    return _read(kind, text, (name,), loose=True)


def unwrapped(kind: Any) -> tuple[Any, Sequence[object]]:
    """A type, and what it is annotated with."""
    return (kind.__origin__, kind.__metadata__) if get_origin(kind) is Annotated else (kind, ())


def _read(kind: Any, value: object, path: FieldPath, loose: bool) -> Any:
    kind, notes = unwrapped(kind)
    if notes and isinstance(notes[0], _AnyOf):
        return _read_either(notes[0].kinds, value, path, loose)
    limits = [note for note in notes if isinstance(note, Meta)]
    try:
        # Counted first, so that the items of a list that is too long are never read.
        if isinstance(value, list) and get_origin(kind) is list:
            values.check_limits(value, limits)
        result = _read_plain(kind, value, path, loose or LOOSE in notes)
        values.check_limits(result, limits)
    except BadValue as fault:
        raise Problem("bad_field", field=_named(path), reason=excerpt(fault, 200)) from None
    for note in notes:
        if isinstance(note, Cleaned):
            result = note.by(result)
    return result


def _named(path: FieldPath) -> str:
    name = excerpt(".".join(map(str, path)), 80)
    if not name:
        raise Problem("unreadable_body")
    return name


def _read_plain(kind: Any, value: object, path: FieldPath, loose: bool) -> object:
    if kind in (str, int, bool, bytes):
        return values.scalar(kind, value, loose)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _read_either(parts, value, path, loose)
    if origin is Literal:
        return values.one_of(parts, value)
    if origin is list:
        if not isinstance(value, list):
            raise BadValue("Input should be a valid list")
        return [_read(parts[0], item, (*path, number), loose) for number, item in enumerate(value)]
    if origin is dict:
        if not isinstance(value, dict):
            raise BadValue("Input should be a valid dictionary")
        return {
            _read(parts[0], key, (*path, key, "[key]"), loose): _read(parts[1], item, (*path, key), loose)
            for key, item in value.items()
        }
    if issubclass(kind, Enum):
        return kind(values.one_of([member.value for member in kind], value))
    return _read_object(kind, value, path)


def _read_either(kinds: Sequence[Any], value: object, path: FieldPath, loose: bool) -> object:
    if value is None and NoneType in kinds:
        return None
    first, *others = (kind for kind in kinds if kind is not NoneType)
    if not others:
        return _read(first, value, path, loose)
    for kind in others:
        try:
            return _read(kind, value, path, loose)
        except Problem:
            continue
    # What fits none is told why it is not the first, whose name ends the path.
    label = f"str-enum[{first.__name__}]" if issubclass(first, Enum) else first.__name__
    return _read(first, value, (*path, label), loose)


def _read_object(kind: type[Body], value: object, path: FieldPath) -> Body:
    if not isinstance(value, dict):
        raise BadValue("Input should be a valid dictionary or object to extract fields from")
    given = {}
    for field in _fields_of(kind):
        if field.name in value:
            given[field.name] = _read(field.type, value[field.name], (*path, field.name), loose=False)
        elif field.required:
            raise Problem("missing_field", field=_named((*path, field.name)))
    for name in value:
        if name not in given:
            raise Problem("unknown_field", field=_named((*path, name)))
    return kind(**given)


@cache
def _fields_of(kind: type[Body]) -> tuple[FieldInfo, ...]:
    return fields(kind)
