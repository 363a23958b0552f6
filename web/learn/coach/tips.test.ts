import english from "virtual:catalog/en";
import polish from "virtual:catalog/pl";
import { FluentResource } from "@fluent/bundle";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import type { Table, View } from "../../session";
import { t } from "../../shared";
import { mountHook } from "../../testing/page";
import { fixture, playedGame } from "../../testing/project";
import { passTask } from "../progress";
import { coachings } from "./memory";
import { type Moment, TIPS, tipParams } from "./tips";
import { useTip } from "./useTip";

const game = playedGame(2, "apprentice");
const views = game.steps.flatMap(({ view }) => view ?? []);
const [first, last] = [views[0], views.at(-1)] as [View, View];

vi.mock("../../rules", () => ({ figures: () => game.figures }));

const asking = (view: View): Moment => ({ view, asking: view.moves.length > 0 });
const dueIn = (view: View) => TIPS.filter(({ due }) => due(asking(view))).map(({ id }) => id);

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
  expect(variables).toContain("seals_needed");
  const known = Object.keys(tipParams(asking(first)));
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

/** A guided table whose screen shows one moment after another. Each gives the tip that is then on show. */
function guided(id: string) {
  const tableAt = (decision: number) =>
    ({ id, state: { decision: String(decision), table: { guided: true } } }) as Table;
  let decisions = 0;
  const hook = mountHook(
    ([table, moment]: [Table, Moment | null]) => useTip(table, moment),
    [tableAt(0), null],
  );
  function show(moment: Moment) {
    hook.update([tableAt(++decisions), moment]);
    return hook.now?.tip.id;
  }
  return { hook, show };
}

const viewAsking = (kind: string, round = 1) =>
  views.find((view) => view.question?.kind === kind && view.moves.length > 1 && view.round >= round) as View;

test("a pupil who never presses Next is told of each thing as it comes", () => {
  const { show } = guided("hasty");
  const told = new Map(views.map((view) => [view, show(asking(view))]));
  const firsts = [
    ["keep", 1, "welcome"],
    ["order", 1, "order"],
    ["declare", 1, "cubes"],
    ["declare", 2, "new_round"],
    ["offer", 2, "guarantee"],
    ["publish", 2, "publishing"],
    ["debunk", 2, "aspect_debunk"],
    ["declare", 3, "conference"],
    ["declare", 5, "last_conference"],
    ["declare", 6, "exhibition"],
  ] as const;
  expect(firsts.map(([kind, round]) => [kind, round, told.get(viewAsking(kind, round))])).toEqual(firsts);
  const tips = [...told.values()].filter(Boolean);
  expect(new Set(tips).size).toBe(tips.length);
});

test("what was not read in its round is dropped, and nothing is said while others play", () => {
  const early = [first, viewAsking("declare")].flatMap(dueIn);
  const late = views.filter(({ round }) => round > 1).flatMap(dueIn);
  expect(early).toContain("student");
  expect(late.filter((tip) => early.includes(tip))).toEqual([]);
  const waiting = views.filter((view) => !view.is_over).map((view) => ({ view, asking: false }));
  expect(TIPS.filter(({ due }) => waiting.some(due))).toEqual([]);
});

test("closing a tip closes that tip, and the next question has its own", () => {
  const { hook, show } = guided("closing");
  expect(show(asking(first))).toBe("welcome");
  act(() => hook.now?.next());
  expect(hook.now?.tip.id).toBe("favor");
  act(() => hook.now?.close());
  expect(hook.now).toBeNull();
  expect(show(asking(viewAsking("order")))).toBe("order");
  expect(coachings.read()[0]).toEqual({ table: "closing", on: true, seen: ["welcome", "favor"] });
});

test("the release's memory of tips read still holds", () => {
  const stored = JSON.parse(fixture("browser/fixtures/learn-1.json"))["alchemists.coach"];
  localStorage.setItem("alchemists.coach", JSON.stringify(stored));
  expect(guided("TABLE").show(asking(first))).toBe("favor");
});

test("a clue is about the potion that was made", () => {
  const { show } = guided("mixing");
  const made = (potion: string | null) => ({ view: first, asking: false, result: { potion } }) as Moment;
  expect([null, "neutral", "green-"].map((potion) => show(made(potion)))).toEqual([
    undefined,
    "neutral",
    "clue",
  ]);
  expect(t("coach-tip-clue", tipParams(made("green-")))).toContain(
    "You made paralysis <green->, so both ingredients have a green minus.",
  );
});

test.each([
  [[], false],
  [[[0]], false],
  [[[1, 0]], false],
  [[[0], [1]], true],
])("with theories sealed by %j, endorsing is suggested: %s", (sealers, suggested) => {
  const theories = sealers.map((seats) => ({ seals: seats.map((seat) => ({ seat })) }));
  expect(dueIn({ ...viewAsking("publish"), theories } as View).includes("endorsing")).toBe(suggested);
});
