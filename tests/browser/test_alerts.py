"""From a tap to the real service worker's notification. The push service, and signing up, are stand-ins."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_screen
from tests.browser.seats import ApiTable
from tests.server.push_service import PushService
from tests.server.tables import ok, until

pytestmark = pytest.mark.unpainted

SIGN_UP = """({ endpoint, p256dh, auth }) => {
  const held = () => localStorage.key_of_push && {
    endpoint,
    options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key_of_push)).buffer },
    toJSON: () => ({ endpoint, keys: { p256dh, auth } }),
    unsubscribe: async () => delete localStorage.key_of_push,
  };
  PushManager.prototype.getSubscription = async () => held() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.key_of_push = JSON.stringify([...applicationServerKey]);
    return held();
  };
}"""
SHOWN = """async () => (await registration.getNotifications())
  .map(({ title, body, renotify }) => ({ title, body, renotify }))"""
# Only a real tap lets a worker open a window, so this gives the address that it would open.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((opened) => {
    clients.openWindow = opened;
    NotificationEvent.prototype.waitUntil = () => {};
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
}"""


@pytest.fixture(scope="module")
def chromium_flags():
    """The whole browser, since the headless shell has no notifications. They stay inside it."""
    return ["--disable-features=NativeNotifications,SystemNotifications"]


def test_a_turn_reaches_a_closed_page_and_a_tap_opens_its_seat(open_page, start_site):
    with PushService() as service:
        site = start_site("--push-host", service.origin, "--limit", "alert_delay_seconds=1")
        phone = service.subscribe(site.server.http)
        table = ApiTable.make(site, "Ada", "Bo", {"open": True})
        page = open_page(site.url + "/api/health", size=PHONE, service_workers="allow", allow="status of 404")
        context = page.context
        context.grant_permissions(["notifications"])
        context.add_init_script(f"({SIGN_UP})({json.dumps(phone.target)})")
        page.goto(site.url + table.link(0) + f"&seat={table.tokens[1]}")
        page.get_by_label("Alert me on my turn").click()
        expect(page.get_by_text("A test message is on its way")).to_be_visible()
        check_screen(page, "lobby-alerts")
        assert phone.titles == ["Alerts are on"]
        devtools = context.new_cdp_session(page)
        assert not devtools.send("Page.getAppManifest")["errors"]

        registrations = []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"])
        )
        devtools.send("ServiceWorker.enable")
        page.goto("about:blank")
        ok(table.send("POST", "/seats", None, {"name": "Cy"}))
        until(lambda: len(phone.alerts) == 3)

    alert = next(each for each in phone.alerts if each["title"] == "Bo, it’s your turn")
    message = {
        "origin": site.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(alert),
    }
    (worker,) = context.service_workers
    for rings in (True, False):
        devtools.send("ServiceWorker.deliverPushMessage", message)
        shown = [{"title": alert["title"], "body": "Round 1 · Playing with Ada, Cy", "renotify": rings}]
        until(lambda shown=shown: worker.evaluate(SHOWN) == shown, 20)

    with page.expect_response("**/looking") as looking:
        page.goto(worker.evaluate(TAP))
    assert looking.value.ok
    expect(page.get_by_role("button", name="I am Bo")).to_be_visible()
    assert worker.evaluate(SHOWN) == []
