import asyncio
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from alchemists.server.alerts.sweeping import Alerter
from alchemists.server.routes import alerts
from alchemists.tables import model
from tests.server.push_service import PushService
from tests.serving import site


@pytest.fixture
def service():
    with PushService() as running:
        yield running


class Club:
    """Sites that share a database and a clock, and sweep only when they are told to."""

    def __init__(self, stack, service, database):
        self._stack, self.service, self.database = stack, service, database
        self.now = float(int(time.time()))
        self.http = self.start()

    def start(self, database=None, **settings):
        settings = {"push_origins": (self.service.origin,)} | settings
        return self._stack.enter_context(site(database or self.database, **settings))

    def phone(self, *seats, language="en"):
        phone = self.service.subscribe(self.http, language)
        phone.follow(self.http, *seats)
        return phone

    def begin_sweep(self, http=None):
        http = http or self.http
        http.portal.call(http.app.state.site.alerter.sweep, self.now)

    def wait(self, seconds, http=None):
        """Lets so much time pass, and sweeps to the end."""
        self.now += seconds
        http = http or self.http
        alerter = http.app.state.site.alerter

        async def finish():
            await asyncio.gather(*alerter.at_work)
            await alerter.note_outcomes()

        self.begin_sweep(http)
        http.portal.call(finish)


@pytest.fixture
def club(request, service, empty_database, monkeypatch):
    async def never(_):
        pass

    monkeypatch.setattr(Alerter, "run", never)
    with ExitStack() as stack:
        made = Club(stack, service, empty_database(getattr(request, "param", "sqlite")))
        for module in (model, alerts):
            monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: made.now))
        yield made
