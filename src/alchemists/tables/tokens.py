"""Ids, tokens and decisions. None of them has anything to do with a game's seed."""

import hashlib
import hmac
import re
import secrets
from base64 import urlsafe_b64encode

from alchemists.refusals import NotFound

# No look-alikes, and nothing that a chat program would cut off the end of a link.
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_secret(size: int = 24) -> str:
    return secrets.token_urlsafe(size)


def derive(salt: str, *purpose: object) -> str:
    """A token that the same request gets again, though the server never stores it."""
    return urlsafe_b64encode(_mac(salt, purpose)[:24]).decode()


def derive_id(salt: str, *purpose: object) -> str:
    return "".join(_ID_LETTERS[byte % 32] for byte in _mac(salt, purpose)[:20])


def checked_id(table_id: str) -> str:
    if not re.fullmatch("[a-z2-9]{20}", table_id):
        raise NotFound("no_such_table")
    return table_id


def derive_number(salt: str, *purpose: object) -> int:
    """Small enough for any library that a host's own bot may seed with it."""
    return int.from_bytes(_mac(salt, purpose)[:4]) >> 1


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _mac(salt: str, purpose: tuple[object, ...]) -> bytes:
    return hmac.digest(salt.encode(), "\n".join(map(str, purpose)).encode(errors="replace"), "sha256")
