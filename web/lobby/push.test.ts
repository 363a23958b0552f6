import { beforeEach, expect, test, vi } from "vitest";
import { forgetTable, rememberKeys, type Table } from "../session";
import { offline } from "../shared";
import { mountHook, pass, refusal, type Sent, serve } from "../testing/page";
import { pushHindrance, pushing, switchOff, switchOn, usePushKeptUp } from "./push";
import { useLooking } from "./useLooking";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)";

function browser({ userAgent = "Android", secure = true, installed = false, leave = "granted" } = {}) {
  const manager = {
    held: null as object | null,
    made: 0,
    getSubscription: async () => manager.held,
    async subscribe(options: object) {
      manager.held = {
        options,
        endpoint: `https://push.example/${++manager.made}`,
        toJSON: () => ({ keys: { p256dh: "public", auth: "secret" } }),
        unsubscribe: async () => Object.assign(manager, { held: null }),
      };
      return manager.held;
    },
  };
  const serviceWorker = { ready: Promise.resolve({ pushManager: manager }) };
  vi.stubGlobal("navigator", { userAgent, maxTouchPoints: 5, serviceWorker });
  vi.stubGlobal("isSecureContext", secure);
  vi.stubGlobal("matchMedia", (query: string) => ({ matches: installed && query.includes("standalone") }));
  vi.stubGlobal("Notification", { permission: leave, requestPermission: async () => leave });
  vi.stubGlobal("PushManager", class {});
  return manager;
}

const wishes = (sent: Sent[]) =>
  sent.filter(({ method }) => method === "PUT").map(({ body }) => JSON.parse(body));

beforeEach(() => offline.write("ready"));

test.each([
  [{}, true, null],
  [{}, false, "browser"],
  [{ userAgent: IPHONE, secure: false }, false, "address"],
  [{ userAgent: IPHONE }, false, "install"],
  [{ userAgent: IPHONE, installed: true }, false, "ios"],
  [{ userAgent: IPHONE, installed: true }, true, null],
])("%j, with push: %s, is hindered by: %s", (traits, hasPush, reason) => {
  browser(traits);
  if (!hasPush) Reflect.deleteProperty(globalThis, "PushManager");
  expect(pushHindrance()).toBe(reason);
});

test.each([
  ["denied", "notifications_blocked"],
  ["default", "notifications_unanswered"],
  ["granted", "push_silent"],
])("with leave %s, a failure is told as %s and leaves nothing on", async (leave, code) => {
  const manager = browser({ leave });
  serve(({ path }) => (path.endsWith("test") ? refusal(409, "push_silent") : { key: "BA-_" }));
  await expect(switchOn()).rejects.toMatchObject({ code });
  expect([pushing.read().on, manager.held]).toEqual([false, null]);
});

test("the server hears of each change of seats, once, and of nothing after switching off", async () => {
  browser();
  const sent = serve(() => ({ key: "BA-_" }));
  rememberKeys("watched", { host: "host" });
  await switchOn();
  mountHook(usePushKeptUp, undefined);
  for (const change of [
    () => rememberKeys("club", { tokens: { 1: "bo" } }),
    () => dispatchEvent(new Event("online")),
    () => forgetTable("club"),
    switchOff,
    () => rememberKeys("club", { tokens: { 1: "bo" } }),
  ]) {
    await pass(200);
    await change();
  }
  await pass(200);
  expect(wishes(sent).map(({ tables }) => tables)).toEqual([[], [{ id: "club", tokens: ["bo"] }], [], []]);
});

test("a subscription is made anew when the server's key has changed", async () => {
  browser();
  let key = "BA-_";
  const sent = serve(() => ({ key }));
  await switchOn();
  key = "BBBB";
  vi.setSystemTime(Date.now() + 3_600_000);
  mountHook(usePushKeptUp, undefined);
  await pass(200);
  expect(wishes(sent).map(({ device }) => device.endpoint.at(-1))).toEqual(["1", "2"]);
});

test("a page says that it is looked at only on its own turn, in front, and with someone there", async () => {
  browser();
  const sent = serve(() => ({ ok: true }));
  rememberKeys("id", { tokens: { 0: "ada" } });
  const table = (seat: number) =>
    ({
      id: "id",
      seats: [0],
      connection: "live",
      state: { view: { to_act: [seat] }, table: { seats: [] } },
    }) as unknown as Table;
  const focus = vi.spyOn(document, "hasFocus").mockReturnValue(true);
  const sentAfter = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000).then(() => sent.length);
  const page = mountHook(useLooking, table(1));
  expect(await sentAfter(10)).toBe(0);
  page.update(table(0));
  expect([await sentAfter(3), await sentAfter(20), await sentAfter(10)]).toEqual([1, 1, 2]);
  const whenIdle = await sentAfter(300);
  expect(await sentAfter(300)).toBe(whenIdle);
  focus.mockReturnValue(false);
  dispatchEvent(new Event("pointermove"));
  expect(await sentAfter(10)).toBe(whenIdle);
  focus.mockReturnValue(true);
  expect(await sentAfter(3)).toBe(whenIdle + 1);
});
