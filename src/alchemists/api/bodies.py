"""From a request's bytes to JSON, within limits."""

import re
from itertools import accumulate

import msgspec

from alchemists.errors import Problem

BODY_BYTES = 64 * 1024
JSON_DEPTH = 32
JSON_ITEMS = 10_000

_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'[]{},"'))
_STRING = re.compile(rb'"[^"]*"')
_JSON_TYPE = re.compile(r"application/([^/]*\+)?json")


def is_json(content_type: str) -> bool:
    return _JSON_TYPE.fullmatch(content_type.partition(";")[0].strip().lower()) is not None


def parse_json(body: bytes) -> object:
    """Refuses what would cost a parser much stack or memory, and what only Python takes for JSON."""
    if len(body) > JSON_ITEMS or body.count(b"[") + body.count(b"{") > JSON_DEPTH:
        _check_extent(body)
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"))
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Problem("unreadable_body") from None


def _check_extent(body: bytes) -> None:
    marks = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_PUNCTUATION)
    if marks.count(b'"') > 2 * JSON_ITEMS:
        raise Problem("json_too_long", most=JSON_ITEMS)
    marks = _STRING.sub(b"", marks)
    nesting = marks[: 3 * JSON_ITEMS].replace(b",", b"")
    if max(accumulate(1 if mark in b"[{" else -1 for mark in nesting), default=0) > JSON_DEPTH:
        raise Problem("json_too_deep", most=JSON_DEPTH)
    if len(marks) > 3 * JSON_ITEMS or marks.count(b",") > JSON_ITEMS:
        raise Problem("json_too_long", most=JSON_ITEMS)
