import { expect, test } from "vitest";
import { fixture } from "../testing/project";
import { coachings } from "./coach/memory";
import { changeWork, keepFound, passTask, progress, workOn } from "./progress";

const STORED = JSON.parse(fixture("browser/fixtures/learn-1.json"));

const CODE = "1-2-020-225-243";

test("version 1 of the coach's memory opens whole", () => {
  localStorage.setItem("alchemists.coach", JSON.stringify(STORED["alchemists.coach"]));
  expect(coachings.read()).toEqual(STORED["alchemists.coach"].data);
});

test("version 1 of the progress opens whole, and its puzzle outlasts work on another", () => {
  localStorage.setItem("alchemists.learning", JSON.stringify(STORED["alchemists.learning"]));
  const { puzzle, ...lesson } = STORED["alchemists.learning"].data;
  changeWork("other", () => ({ hints: 2 }));
  expect(progress.read()).toMatchObject({ ...lesson, puzzles: [{ code: "other", hints: 2 }, puzzle] });
});

test("version 2 of the progress opens whole", () => {
  const stored = JSON.parse(fixture("browser/fixtures/things-1.json")).parts.stores.data.learning;
  localStorage.setItem("alchemists.learning", JSON.stringify(stored));
  expect([stored.version, progress.read()]).toEqual([2, stored.data]);
});

test("a newer release's progress is left alone", () => {
  const newer = JSON.stringify({ ...STORED["alchemists.learning"], version: 3 });
  localStorage.setItem("alchemists.learning", newer);
  passTask(0, 18);
  expect([progress.read().task, localStorage.getItem("alchemists.learning")]).toEqual([1, newer]);
});

test("doing earlier tasks again, here or in an older tab, loses nothing", () => {
  passTask(4, 18);
  keepFound(5, ["---"]);
  keepFound(2, ["red"]);
  passTask(2, 18);
  expect(progress.read()).toMatchObject({ task: 5, found: ["---"] });
  passTask(17, 18);
  expect(progress.read()).toMatchObject({ task: 0, found: [], lessonDone: true });
});

test("work on a puzzle builds on another tab's", () => {
  changeWork(CODE, () => ({ hints: 1 }));
  const text = localStorage.getItem("alchemists.learning") ?? "";
  localStorage.setItem("alchemists.learning", text.replace('"hints":1', '"hints":3'));
  changeWork(CODE, () => ({ wrong: ["---"] }));
  expect(workOn(CODE)).toMatchObject({ hints: 3, wrong: ["---"] });
});
