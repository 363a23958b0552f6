"""Where alerts may be posted. Anyone can send an address, so it must be that of a push service."""

import re
from collections.abc import Collection

from alchemists.errors import Problem, excerpt

# Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|((?!xn--)[a-z0-9-]{1,63}\.){1,3}(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
# Narrower than a URL may be, so that no other parser can find another host in it.
_ORIGIN = r"https?://[a-z0-9.-]+(?::[1-9][0-9]{0,4})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[A-Za-z0-9._~%:/?=&+-]*")
_LAST_PORT = 65_535


def allowed_origin(endpoint: str, listed: Collection[str]) -> str:
    """The origin of a subscription's address, if the server may post there."""
    found = _ENDPOINT.fullmatch(endpoint)
    if not found:
        raise Problem("bad_subscription")
    origin = _without_usual_port(found[1])
    if origin not in listed and not _KNOWN.fullmatch(origin):
        raise Problem("push_host_unlisted", host=excerpt(origin.removeprefix("https://")))
    return origin


def listed_origin(typed: str) -> str:
    """Reads a `--push-host`, which means HTTPS unless it says otherwise."""
    origin = (typed if "://" in typed else f"https://{typed}").lower().removesuffix("/")
    port = origin.rpartition(":")[2]
    if not re.fullmatch(_ORIGIN, origin) or (port.isdecimal() and int(port) > _LAST_PORT):
        raise Problem("bad_push_host", host=excerpt(typed))
    return _without_usual_port(origin)


def _without_usual_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
