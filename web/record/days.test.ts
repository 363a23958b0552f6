import { expect, test, vi } from "vitest";
import { mountHook, pass, serve } from "../testing/page";
import { days, noteDay, noteSolved, streakOf, useToday } from "./days";
import { solo, startDeal } from "./solo";

test("an open page notices midnight", async () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 31, 23, 59, 50) });
  const shown = mountHook(useToday, null);
  expect(shown.now).toBe("2026-12-31");
  await pass(31_000);
  expect(shown.now).toBe("2027-01-01");
});

test.for([
  ["2026-03-30", 3],
  ["2026-03-31", 3],
  ["2026-04-01", 0],
  // After a flight to the west.
  ["2026-03-29", 3],
] as const)("on %s a streak stands at %i", ([date, current]) => {
  const done = ["02-26", "02-27", "02-28", "03-01", "03-30", "03-28", "03-29"].map((day) => `2026-${day}`);
  expect(streakOf(new Set(done), date)).toEqual({ current, longest: 4 });
});

test("a day's puzzle keeps its first result, and another puzzle counts for no day", () => {
  const first = { difficulty: "easy", hints: 2, wrong: 1 };
  noteDay("2026-03-01", { puzzle: "daily" });
  noteSolved("another", { ...first, hints: 5 });
  noteSolved("daily", first);
  noteSolved("daily", { ...first, hints: 0 });
  expect(days.read()).toEqual({ "2026-03-01": { puzzle: "daily", solved: first } });
});

test("the first try is always the same request, and practice is another", async () => {
  vi.spyOn(location, "assign").mockImplementation(() => {});
  const sent = serve(() => ({ id: "table", host_token: "host", tokens: ["token", null] }));
  await startDeal("2026-03-01");
  solo.update((terms) => ({ ...terms, help: "pencil" }));
  await startDeal("2026-03-01");
  await startDeal("2026-03-01", true);
  const [first, second, practice] = sent.map(({ headers, body }) => [headers.get("idempotency-key"), body]);
  expect(second).toEqual(first);
  expect(practice?.[0]).not.toBe(first?.[0]);
  expect(practice?.[1]).toContain("pencil");
});
