import english from "virtual:catalog/en";
import polish from "virtual:catalog/pl";
import { FluentResource } from "@fluent/bundle";
import { expect, test, vi } from "vitest";
import type { View } from "../../session";
import { playedGame } from "../../testing/project";
import { passTask } from "../progress";
import { TIPS, tipParams } from "./tips";

const game = playedGame(2, "apprentice");
const views = game.steps.flatMap(({ view }) => view ?? []);
const [first, last] = [views[0], views.at(-1)] as [View, View];

vi.mock("../../rules", () => ({ figures: () => game.figures }));

const dueIn = (view: View) => TIPS.filter(({ due }) => due(view)).map(({ id }) => id);

/** Of every variant, not only the one that some figures would choose. */
function variablesIn(node: unknown): unknown[] {
  if (!(node instanceof Object)) return [];
  if ("type" in node && node.type === "var" && "name" in node) return [node.name];
  return Object.values(node).flatMap(variablesIn);
}

test.each([
  ["English", english],
  ["Polish", polish],
])("even the rarest tip has words and figures in %s, and no words lack a tip", (_, catalog) => {
  const words = new FluentResource(catalog).body.filter(({ id }) => id.startsWith("coach-tip-"));
  expect(words.map(({ id }) => id).sort()).toEqual(TIPS.map(({ id }) => `coach-tip-${id}`).sort());
  const variables = variablesIn(words);
  expect(variables).toContain("cubes");
  const known = Object.keys(tipParams(first));
  expect(variables.filter((name) => !known.includes(String(name)))).toEqual([]);
});

test.each([
  ["order", 1],
  ["forage", 1],
  ["sell", 2],
  ["debunk", 2],
  ["conference", 3],
  ["new_artifacts", 4],
  ["last_conference", 5],
  ["exhibition", 6],
])("the tip about %s is first due in round %i", (tip, round) => {
  expect(views.find((view) => dueIn(view).includes(tip))?.round).toBe(round);
});

test("the lesson is offered only to someone who has not done it", () => {
  expect(dueIn(first)).toContain("lesson");
  passTask(0, 1);
  expect(dueIn(first)).not.toContain("lesson");
});

test("after the game only the farewell is due", () => {
  expect(dueIn(last)).toEqual(["end"]);
});
