"""Single values of a request: what passes for each type, and the `reason` that a client is told otherwise."""

import base64
import re
from collections.abc import Iterable, Sequence

from msgspec import Meta

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+(?:_[0-9]+)*)(?:\.0+)?")
_MOST_DIGITS = 4_300
_TRUTHS = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), True)
_TRUTHS |= dict.fromkeys(("0", "off", "f", "false", "n", "no"), False)
_TYPE_NAMES = {str: "string", int: "integer", bool: "boolean", bytes: "bytes"}


class BadValue(Exception):
    pass


def scalar(kind: type, value: object, loose: bool) -> object:
    """Bytes come as base64."""
    if type(value) is kind:
        return value
    if kind is bytes and isinstance(value, str):
        return _decoded(value)
    if loose and isinstance(value, str | int | float):
        if kind is int:
            return _whole_number(value)
        if kind is bool:
            return _truth(value)
    raise BadValue(f"Input should be a valid {_TYPE_NAMES[kind]}")


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text.encode())
    except ValueError as error:
        raise BadValue(f"Base64 decoding error: '{error}'") from None


def _whole_number(value: str | int | float) -> int:
    if not isinstance(value, str):
        if value % 1:
            raise BadValue("Input should be a valid integer, got a number with a fractional part")
        return int(value)
    found = _WHOLE_NUMBER.fullmatch(value.strip())
    if found is None:
        raise BadValue("Input should be a valid integer, unable to parse string as an integer")
    if len(found[1].lstrip("+-")) > _MOST_DIGITS:
        raise BadValue("Unable to parse input string as an integer, exceeded maximum size")
    return int(found[1])


def _truth(value: str | int | float) -> bool:
    if value in (0, 1):
        return bool(value)
    if isinstance(value, str) and value.lower() in _TRUTHS:
        return _TRUTHS[value.lower()]
    if isinstance(value, float) and value % 1:
        raise BadValue("Input should be a valid boolean")
    raise BadValue("Input should be a valid boolean, unable to interpret input")


def one_of(choices: Sequence[str], value: object) -> object:
    if value in choices:
        return value
    *others, last = map(repr, choices)
    raise BadValue(f"Input should be {', '.join(others)} or {last}" if others else f"Input should be {last}")


def check_limits(value: object, limits: Iterable[Meta]) -> None:
    for limit in limits:
        if isinstance(value, int):
            _check_range(value, limit)
        elif isinstance(value, str):
            _check_text(value, limit)
        elif isinstance(value, list | dict):
            _check_count("List" if isinstance(value, list) else "Dictionary", len(value), limit)


def _check_range(number: int, limit: Meta) -> None:
    if limit.le is not None and number > limit.le:
        raise BadValue(f"Input should be less than or equal to {limit.le}")
    if limit.lt is not None and number >= limit.lt:
        raise BadValue(f"Input should be less than {limit.lt}")
    if limit.ge is not None and number < limit.ge:
        raise BadValue(f"Input should be greater than or equal to {limit.ge}")
    if limit.gt is not None and number <= limit.gt:
        raise BadValue(f"Input should be greater than {limit.gt}")


def _check_text(text: str, limit: Meta) -> None:
    if limit.min_length is not None and len(text) < limit.min_length:
        raise BadValue(f"String should have at least {_counted(limit.min_length, 'character')}")
    if limit.max_length is not None and len(text) > limit.max_length:
        raise BadValue(f"String should have at most {_counted(limit.max_length, 'character')}")
    if limit.pattern is not None and not re.fullmatch(limit.pattern, text):
        raise BadValue(f"String should match pattern '{limit.pattern}'")


def _check_count(what: str, count: int, limit: Meta) -> None:
    if limit.min_length is not None and count < limit.min_length:
        bound = f"at least {_counted(limit.min_length, 'item')}"
    elif limit.max_length is not None and count > limit.max_length:
        bound = f"at most {_counted(limit.max_length, 'item')}"
    else:
        return
    given = "more" if what == "Dictionary" and count > (limit.max_length or count) else count
    raise BadValue(f"{what} should have {bound} after validation, not {given}")


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
