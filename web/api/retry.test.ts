import { beforeEach, expect, test, vi } from "vitest";
import { Problem } from "../shared";
import { backoff, persist } from "./retry";

const away = new Problem("server_away");
const restarting = new Problem("restarting", {}, 503);
const busy = new Problem("server_busy", {}, 429);
const broken = new Problem("broken", {}, 500);

beforeEach(() => void vi.useFakeTimers());

/** What comes of a request that fails in these ways first, and how often it is sent. */
async function outcome(failures: Problem[], patience?: Parameters<typeof persist>[1]) {
  let sent = 0;
  const send = async () => (sent++ < failures.length ? Promise.reject(failures[sent - 1]) : "reply");
  const result = persist(send, patience).catch((error) => error);
  await vi.runAllTimersAsync();
  return [await result, sent];
}

test("waits double up to five seconds, and are spread", () => {
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  expect([0, 1, 2, 3, 4, 2000].map(backoff)).toEqual([400, 800, 1600, 3200, 5000, 5000]);
  random.mockReturnValue(0);
  expect(backoff(4)).toBe(3500);
});

test("a request is repeated while the server is away, but not after a refusal", async () => {
  expect(await outcome([away, restarting, away])).toEqual(["reply", 4]);
  expect(await outcome([away, broken])).toEqual([broken, 2]);
  expect(await outcome([away, away, restarting], { attempts: 3 })).toEqual([restarting, 3]);
});

test("an essential request is repeated after a refusal too", async () => {
  expect(await outcome([broken, busy], { essential: true })).toEqual(["reply", 3]);
});

test("a busy server is waited for only by a caller who hears of it", async () => {
  const onSetback = vi.fn();
  expect(await outcome([busy])).toEqual([busy, 1]);
  expect(await outcome([busy, away], { onSetback })).toEqual(["reply", 3]);
  expect(onSetback.mock.calls).toEqual([[busy], [away]]);
});

test("nothing is sent after the caller has left", async () => {
  const leaving = new AbortController();
  setTimeout(() => leaving.abort("left"), 1);
  expect(await outcome([away, away], { signal: leaving.signal })).toEqual(["left", 1]);
});
