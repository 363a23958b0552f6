"""How much one address may do."""

import ipaddress
import time
from collections import Counter, OrderedDict
from functools import lru_cache

from starlette.types import Scope

from alchemists.refusals import TooMany

_MOST_ADDRESSES = 20_000


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return _network(client[0]) if client else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One subscriber gets a whole IPv6 /64, so that counts as one address."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Allowance:
    """A token bucket per address: `most` at once, and `most` more in each `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._refill = most / seconds
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> None:
        now = time.monotonic()
        left, then = self._left.pop(address, (self._most, now))
        left = min(self._most, left + (now - then) * self._refill)
        self._left[address] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_ADDRESSES:
            self._left.popitem(last=False)
        if left < 1:
            raise TooMany("too_many_requests")


class Crowd:
    """Counts what is held open at once, in all and per address."""

    def __init__(self, most: int, most_per_address: int) -> None:
        self._room = most
        self._most_per_address = most_per_address
        self._held: Counter[str] = Counter()

    def enter(self, address: str) -> None:
        if self._held[address] >= self._most_per_address:
            raise TooMany("too_many_requests")
        if not self._room:
            raise TooMany("server_busy")
        self._room -= 1
        self._held[address] += 1

    def leave(self, address: str) -> None:
        self._room += 1
        self._held[address] -= 1
        if not self._held[address]:
            del self._held[address]
