"""Where other devices can find this server."""

import errno
import ipaddress
import re
import socket
from typing import Literal
from urllib.parse import urlsplit

import psutil
from msgspec import Struct

from alchemists.errors import Problem, excerpt
from alchemists.server.settings import Settings

# Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|tap|u?tun|veth|virbr|vmnet|wg|zt)|tailscale|vbox|virtual|vmware|vpn",
    re.IGNORECASE,
)
# On Windows its adapter is just another "Ethernet".
_VIRTUALBOX = "192.168.56.1"


class Whereabouts(Struct, frozen=True):
    """`url` begins every shared link and ends in a slash. It is null if only this computer can connect.

    If it is `switchable`, the person at this computer can let phones in, and shut them out again.
    """

    reach: Literal["loopback", "lan", "public"]
    url: str | None
    switchable: bool = False


def whereabouts(settings: Settings) -> Whereabouts:
    if settings.public_url:
        return Whereabouts(reach_of(urlsplit(settings.public_url).hostname or ""), settings.public_url)
    host = lan_address() if is_everywhere(settings.host) else settings.host
    if host is None or reach_of(host) == "loopback":
        return Whereabouts("loopback", None)
    return Whereabouts(reach_of(host), http_url(host, settings.port))


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Problem("port_busy", port=str(port)) from None
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Problem("cannot_listen", host=excerpt(host), port=str(port), reason=reason) from None
    # Accepted sockets inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def clean_public_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        host, _ = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https") or parts.query or parts.fragment or parts.username:
        raise Problem("bad_public_url", url=excerpt(typed, 80))
    if reach_of(host) == "loopback":
        raise Problem("local_public_url", host=host)
    return parts.geturl().rstrip("/") + "/"


def lan_address() -> str | None:
    """This computer's likeliest address on the Wi-Fi: that of a real adapter, in a range that routers use."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.search(name)) or each.address == _VIRTUALBOX, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working
        and each.family == socket.AF_INET
        and not each.address.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda item: (item[0], not item[1].startswith("192.168."), not item[1].startswith("10.")))
    return found[0][1] if found else None


def reach_of(host: str) -> Literal["loopback", "lan", "public"]:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        last_label = host.rstrip(".").rpartition(".")[2].lower()
        if last_label == "localhost":
            return "loopback"
        return "lan" if "." not in host or last_label in ("local", "lan") else "public"
    if address.is_loopback or address.is_unspecified:
        return "loopback"
    return "public" if address.is_global else "lan"
