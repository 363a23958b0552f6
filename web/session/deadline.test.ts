import { expect, test } from "vitest";
import { nextDeadline, timeLeft } from "./deadline";
import type { TableInfo } from "./wire";

const table = (...deadlines: (number | null)[]) =>
  ({ seats: deadlines.map((deadline) => ({ deadline })) }) as TableInfo;

test("one's own deadline goes before the nearest", () => {
  expect(nextDeadline(table(50, null, 90, 50), [1])).toEqual({ at: 50, seats: [0, 3] });
  expect(nextDeadline(table(50, null, 90, 50), [2])).toEqual({ at: 90, seats: [2] });
  expect(nextDeadline(table(null, null), [0])).toBeNull();
});

const FRIDAY = new Date(2027, 0, 1, 15, 30).getTime() / 1000;

test.each([
  [-5, /^none left$/],
  [0.5, /^1 second left$/],
  [119, /^2 minutes left$/],
  [3 * 86_400, /^until Fri,? 3:30\sPM$/],
  [7 * 86_400, /^until Jan 1, 3:30\sPM$/],
])("%s seconds before a deadline", (left, told) => {
  expect(timeLeft(FRIDAY, FRIDAY - left).replace(/[\u2068\u2069]/g, "")).toMatch(told);
});
