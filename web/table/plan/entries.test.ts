import { expect, test } from "vitest";
import { type Action, adding, entriesWith, removing } from "./entries";

const way = (...moves: string[]) => moves.map((move) => ({ move }));
const action = (space: string, nth: number, ...ways: string[][]) =>
  ({ space, nth, ways: ways.map((each) => way(...each)) }) as Action;

const [first, second] = [action("forage", 1), action("forage", 2, ["take toad"])];
const bid = action("sell", 0, ["bid 1"]);
const sale = action(
  "sell",
  1,
  ["offer red+ exact", "mix fern toad"],
  ["offer red+ exact", "mix toad flower"],
);
const actions = [first, second, bid, sale];

test("a change reaches one action, and an unplanned one keeps its place", () => {
  expect(entriesWith(actions, second, adding(way("draw"))).slice(0, 2)).toEqual([
    { space: "forage", moves: [] },
    { space: "forage", moves: ["take toad", "draw"] },
  ]);
});

test("adding a way again changes nothing", () => {
  expect(entriesWith(actions, second, adding(way("take toad")))[1]?.moves).toEqual(["take toad"]);
});

test("a bid goes with its sale, and an offer leaves with its own mix", () => {
  expect(entriesWith(actions, sale, removing(way("offer red+ exact", "mix fern toad"))).slice(2)).toEqual([
    { space: "sell", moves: ["bid 1", "offer red+ exact", "mix toad flower"] },
  ]);
});
