"""What a host can choose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

DEFAULT_PORT = 8000


@dataclass(frozen=True)
class Limits:
    """Set well above real use, a club behind one address included. docs/hosting.md explains each."""

    requests_per_minute: int = 60_000
    tables_per_hour: int = 2_000
    sockets_per_address: int = 2_500
    sockets: int = 5_000
    connections_per_address: int = 1_000
    connections: int = 2_000
    upload_megabytes: int = 48
    deductions_waiting: int = 64
    photos_waiting: int = 4
    replays_waiting: int = 8
    hints_per_minute: int = 120
    hints_waiting: int = 16
    reviews_per_hour: int = 60
    reviews_at_once: int = 8
    bots_waiting: int = 200
    bot_seconds: int = 30
    alert_delay_seconds: int = 10
    alerts_at_once: int = 64
    test_alerts_per_hour: int = 200
    silent_seconds: int = 10
    body_seconds: int = 120


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    # The host's own bots: the name that a request may use, and its `module:Class`.
    own_bots: Mapping[str, str] = field(default_factory=dict)
    # At least two, so that one hung bot does not hold up every other.
    bot_workers: int = 2
    # Origins of push services, beside the known ones.
    push_origins: tuple[str, ...] = ()
    forget_after_days: int | None = None
    limits: Limits = Limits()


def default_database() -> str:
    folder = Path(platformdirs.user_data_dir("alchemists", appauthor=False))
    return f"sqlite:///{folder / 'alchemists.db'}"
