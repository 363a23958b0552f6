import { expect, test } from "vitest";
import { toSpare } from "./room";

const HEIGHTS: Record<string, number> = { log: 90, board: 210, hand: 50 };

test.each([
  [0, []],
  [90, ["log"]],
  [100, ["board"]],
  [320, ["log", "board", "hand"]],
  [351, []],
])("to save %i px, the screen does without %j", (lacking, parts) => {
  const fits = (without: string[]) => without.reduce((sum, part) => sum + (HEIGHTS[part] ?? 0), 0) >= lacking;
  expect(toSpare(Object.keys(HEIGHTS), fits)).toEqual(parts);
});
