import { expect, onTestFinished, test, vi } from "vitest";
import { fakeSockets } from "../testing/page";
import { follow } from "./socket";

/** A table that is being followed, and has sent step 5. */
function following() {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const sockets = fakeSockets();
  const heard: unknown[] = [];
  const stop = follow("id", "secret", {
    onState: ({ step }) => heard.push(step),
    onAway: () => heard.push("away"),
    onRefused: ({ code }) => heard.push(code),
  });
  onTestFinished(stop);
  sockets[0]?.push({ step: 5 });
  return { sockets, heard, stop };
}

test("the token is the first message, and no part of the address", () => {
  const { sockets, heard } = following();
  expect(sockets).toMatchObject([
    { url: expect.stringMatching(/api\/tables\/id\/live$/), sent: ['{"token":"secret","extras":true}'] },
  ]);
  expect(heard).toEqual([5]);
});

test("a dropped line is tried again ever more slowly, until a state arrives", () => {
  const { sockets, heard } = following();
  function waitAfterDrop() {
    const start = Date.now();
    sockets.at(-1)?.drop();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  }
  expect([waitAfterDrop(), waitAfterDrop(), waitAfterDrop()]).toEqual([400, 800, 1600]);
  sockets[3]?.push({ step: 6 });
  expect(waitAfterDrop()).toBe(400);
  expect(heard).toEqual([5, "away", "away", "away", 6, "away"]);
});

test("a quiet socket is pinged, and replaced only if it does not answer", () => {
  const { sockets, heard } = following();
  vi.advanceTimersByTime(20_000);
  expect(sockets[0]?.sent.at(-1)).toBe("ping");
  sockets[0]?.push({ step: 5 });
  vi.advanceTimersByTime(29_999);
  expect(heard).toEqual([5, 5]);
  vi.advanceTimersByTime(1000);
  sockets[0]?.push({ step: 9 });
  sockets[1]?.push({ step: 6 });
  expect(heard).toEqual([5, 5, "away", 6]);
});

test("a phone that wakes asks at once, and reconnects at once when the network is back", () => {
  const { sockets } = following();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(sockets[0]?.sent.at(-1)).toBe("ping");
  sockets[0]?.drop();
  dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);
});

test.each([4401, 4404])("a refusal with code %i is final", (code) => {
  const { sockets, heard } = following();
  sockets[0]?.push({ error: { code: "unknown_token", params: {}, message: "" } });
  sockets[0]?.drop(code);
  vi.advanceTimersByTime(60_000);
  dispatchEvent(new Event("online"));
  expect([heard, sockets.length]).toEqual([[5, "unknown_token"], 1]);
});

test("a table that has gone back in time reloads the page", () => {
  const { sockets, heard } = following();
  const reload = vi.spyOn(location, "reload").mockImplementation(() => {});
  sockets[0]?.push({ step: 4 });
  expect(reload).toHaveBeenCalledOnce();
  expect(heard).toEqual([5]);
});

test("once stopped, it is closed and stays so", () => {
  const { sockets, stop } = following();
  stop();
  vi.advanceTimersByTime(60_000);
  expect(sockets).toMatchObject([{ readyState: 3 }]);
});
