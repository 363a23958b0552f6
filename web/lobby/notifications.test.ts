import { expect, test, vi } from "vitest";
import { hindrance, notify } from "./notifications";

const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0 Mobile";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";

function browser(userAgent: string, { touches = 5, secure = true, registration = {} } = {}) {
  const serviceWorker = { getRegistration: async () => registration };
  vi.stubGlobal("navigator", { userAgent, maxTouchPoints: touches, serviceWorker });
  vi.stubGlobal("isSecureContext", secure);
  const made: { close: () => void }[] = [];
  class Notification {
    static permission = "granted";
    close = vi.fn();
    constructor() {
      if (userAgent === ANDROID) throw new TypeError("Illegal constructor");
      made.push(this);
    }
  }
  vi.stubGlobal("Notification", Notification);
  return made;
}

test.each([
  [IPHONE, 5, true, "iphone"],
  [IPHONE, 5, false, "iphone"],
  [MAC, 5, true, "iphone"],
  [MAC, 0, true, null],
  [ANDROID, 5, true, null],
  [ANDROID, 5, false, "address"],
])("%s with %i touches, secure: %s, is hindered by: %s", (userAgent, touches, secure, reason) => {
  browser(userAgent, { touches, secure });
  expect(hindrance()).toBe(reason);
});

test("Android notifies through the service worker, with the address to open", async () => {
  const [showNotification, close] = [vi.fn(), vi.fn()];
  const registration = { active: {}, showNotification, getNotifications: async () => [{ close }] };
  browser(ANDROID, { registration });
  const takeAway = await notify("Your turn");
  expect(showNotification.mock.calls).toMatchObject([
    ["Alchemists", { body: "Your turn", data: { url: location.href } }],
  ]);
  expect(close).not.toHaveBeenCalled();
  takeAway();
  expect(close).toHaveBeenCalledOnce();
});

test("without an active service worker, a laptop still notifies", async () => {
  const made = browser(MAC, { touches: 0 });
  (await notify("Your turn"))();
  expect(made[0]?.close).toHaveBeenCalledOnce();
});
