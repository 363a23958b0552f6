import { expect, test } from "vitest";
import { linesBetween, reversed, withLines } from "./edits";

test.each([
  ["abc", "aXc"],
  ["abcd", "bd"],
  ["aba", "ab"],
  ["", "aab"],
  ["abc", "XbYZ"],
])("the edits from %s to %s lead there and back", (from, to) => {
  const edits = linesBetween([...from], [...to]);
  expect([withLines([...from], edits), withLines([...to], reversed(edits))]).toEqual([[...to], [...from]]);
});

test.each([
  [{ old: "b", place: 1 }, "bc", "c"],
  [{ old: "b", place: 1 }, "ac", "ac"],
  [{ old: "b", new: "X", place: 1 }, "aYc", "aXYc"],
])("%o, meant for abc, harms no other line of %s", (edit, now, after) => {
  expect(withLines([...now], [edit]).join("")).toBe(after);
});
