"""Posts one alert to a device's push service.

Its libraries are loaded at first use and off the event loop: they are slow to import, and many servers
never send an alert.
"""

import asyncio
from typing import TYPE_CHECKING, Literal, NamedTuple

import msgspec

from alchemists.server.alerts.hosts import allowed_origin
from alchemists.server.alerts.news import Letter
from alchemists.server.settings import Settings
from alchemists.server.storage import alerts
from alchemists.server.storage.alerts import Device
from alchemists.server.storage.database import Database

if TYPE_CHECKING:
    import httpx2

    from alchemists.server.alerts.sealing import Sealer

ANSWER_SECONDS = 10.0


class Receipt(NamedTuple):
    """`wait` is how many seconds the service has asked to be left alone."""

    fate: Literal["taken", "gone", "refused", "silent"]
    status: int = 0
    wait: int = 0


class _Tools(NamedTuple):
    sealer: "Sealer"
    http: "httpx2.AsyncClient"


class Courier:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._tools: _Tools | None = None
        self._preparing = asyncio.Lock()

    async def public_key(self) -> str:
        return (await self._prepared()).sealer.public_key

    async def check(self, device: Device) -> None:
        """Refuses a device to which nothing could be sent."""
        allowed_origin(device.endpoint, self._settings.push_origins)
        await self._prepared()
        from alchemists.server.alerts.sealing import check_keys

        check_keys(device)

    async def post(self, device: Device, letter: Letter) -> Receipt:
        # Checked each time, since a host may have been taken off the list.
        origin = allowed_origin(device.endpoint, self._settings.push_origins)
        sealer, http = await self._prepared()
        import httpx2

        content = await asyncio.to_thread(sealer.encrypt, msgspec.json.encode(letter.alert), device)
        headers = {
            "Authorization": sealer.authorization(origin),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(letter.seconds),
            "Topic": letter.topic,
            # Android holds back any other while it dozes.
            "Urgency": "high",
        }
        try:
            # As a stream, so that a reply's body is never read, however long it is.
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                http.stream("POST", device.endpoint, content=content, headers=headers) as reply,
            ):
                status, wait = reply.status_code, reply.headers.get("retry-after", "")
        except (httpx2.HTTPError, OSError):
            return Receipt("silent")
        if 200 <= status < 300:
            return Receipt("taken")
        if status in (404, 410):
            return Receipt("gone")
        return Receipt("refused", status, int(wait) if wait.isdecimal() and len(wait) < 10 else 0)

    async def close(self) -> None:
        if self._tools:
            await self._tools.http.aclose()

    async def _prepared(self) -> _Tools:
        async with self._preparing:
            self._tools = self._tools or await asyncio.to_thread(self._prepare)
            return self._tools

    def _prepare(self) -> _Tools:
        import httpx2

        from alchemists.server.alerts.sealing import Sealer, new_private_key

        key = self._database.run(True, lambda connection: alerts.own_key(connection, new_private_key()))
        http = httpx2.AsyncClient(
            follow_redirects=False, trust_env=False, timeout=None, limits=httpx2.Limits(max_connections=None)
        )
        return _Tools(Sealer(key, self._settings.public_url), http)
