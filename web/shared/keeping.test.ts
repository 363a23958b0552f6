import { expect, test, vi } from "vitest";
import { forgetsInAWeek, isKept, keepWork } from "./keeping";
import { defineStore } from "./storage";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0";
const FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 14.7; rv:132.0) Gecko/20100101 Firefox/132.0";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 17_7 like Mac OS X) ${WEBKIT}`;

const work = defineStore({
  key: "work",
  version: 1,
  initial: 0,
  merge: "stays",
  count: (made) => ({ made }),
});
const taste = defineStore({ key: "taste", version: 1, initial: 0, merge: "stays" });

function browser(userAgent: string) {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { userAgent, storage: { persist, persisted: async () => false } });
  return persist;
}

test.each([
  [`${IPHONE} Version/17.7 Mobile/15E148 Safari/604.1`, true],
  [`${IPHONE} CriOS/130.0.6723.90 Mobile/15E148 Safari/604.1`, true],
  [`${IPHONE} FxiOS/132.0 Mobile/15E148 Safari/605.1.15`, true],
  [`Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.0 Safari/605.1.15`, true],
  [`Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${BLINK} Safari/537.36`, false],
  [`Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`, false],
  [FIREFOX, false],
])("%s forgets in a week: %s", (agent, forgets) => {
  browser(agent);
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  expect(forgetsInAWeek()).toBe(forgets);
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  expect(forgetsInAWeek()).toBe(false);
});

test("the browser is asked once, and only when something has been made", async () => {
  const persist = browser(BLINK);
  await keepWork();
  taste.write(1);
  expect(persist).not.toHaveBeenCalled();
  work.write(1);
  work.write(2);
  expect(persist).toHaveBeenCalledOnce();
  await vi.waitFor(() => expect(isKept.read()).toBe(true));
});

test("Firefox is not made to prompt unasked", async () => {
  const persist = browser(FIREFOX);
  work.write(1);
  await keepWork();
  expect([persist.mock.calls.length, isKept.read()]).toEqual([0, false]);
});
