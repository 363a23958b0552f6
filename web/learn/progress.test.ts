import { expect, test } from "vitest";
import { fixture } from "../testing/project";
import { coachings } from "./coach/memory";
import { progress, remember } from "./progress";

const STORED = JSON.parse(fixture("browser/fixtures/learn-1.json"));

test.each([
  ["alchemists.learning", progress],
  ["alchemists.coach", coachings],
])("version 1 of %s opens whole", (key, store) => {
  localStorage.setItem(key, JSON.stringify(STORED[key]));
  expect(store.read()).toEqual(STORED[key].data);
});

test("a newer release's progress is left alone", () => {
  const newer = JSON.stringify({ ...STORED["alchemists.learning"], version: 2 });
  localStorage.setItem("alchemists.learning", newer);
  remember({ task: 1 });
  expect([progress.read().task, localStorage.getItem("alchemists.learning")]).toEqual([1, newer]);
});
