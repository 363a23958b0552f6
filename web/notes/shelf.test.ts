import { expect, test } from "vitest";
import { fixture } from "../testing/project";
import type { Fact } from "./facts";
import {
  changeNotebook,
  createNotebook,
  deleteNotebook,
  deliver,
  findNotebook,
  LONGEST_NAME,
  openedNotebook,
  shelf,
} from "./shelf";

const KEY = "alchemists.notebooks";
const STORED = fixture("deduction/fixtures/notebooks-1.json");
const FACT: Fact = { fact: "makes", first: "mushroom", second: "toad", potions: ["red+"] };
const MIX = "mushroom + toad = red+";

test("version 1 opens whole, and a new notebook takes the level of the last", () => {
  localStorage.setItem(KEY, STORED);
  expect(shelf.read()).toEqual(JSON.parse(STORED).data);
  expect(findNotebook(createNotebook("Saturday"))?.level).toBe("advisor");
});

test("version 2 opens whole, with its settings for the expansion", () => {
  const stored = fixture("deduction/fixtures/notebooks-2.json");
  localStorage.setItem(KEY, stored);
  expect(shelf.read()).toEqual(JSON.parse(stored).data);
});

test.each([null, { lines: "text" }, { lines: [1] }, { marks: null }, { delivered: null }, { level: "?" }])(
  "a notebook with %j is set aside alone",
  (fault) => {
    const { version, data } = JSON.parse(STORED);
    const damaged = fault && { ...data.notebooks[0], id: "damaged", ...fault };
    const text = JSON.stringify({ version, data: { ...data, notebooks: [damaged, ...data.notebooks] } });
    localStorage.setItem(KEY, text);
    createNotebook("Saturday");
    expect(shelf.read().notebooks.slice(1)).toEqual(data.notebooks);
    expect(localStorage.getItem(`${KEY}.damaged`)).toBe(text);
  },
);

test("a newer release's notebooks are left alone", () => {
  const newer = JSON.stringify({ ...JSON.parse(STORED), version: 3 });
  localStorage.setItem(KEY, newer);
  expect(findNotebook(createNotebook("Saturday"))?.name).toBe("Saturday");
  expect(localStorage.getItem(KEY)).toBe(newer);
});

test("the reader's entry is written once, switched off when struck out, and on again", () => {
  const id = createNotebook("");
  const after = (on: boolean) => {
    deliver(id, "entry", FACT, on);
    return findNotebook(id)?.lines;
  };
  expect([true, true, false, true].map(after)).toEqual([[MIX], [MIX], [`off ${MIX}`], [MIX]]);
});

test("a line that the player removed does not come back", () => {
  const id = createNotebook("");
  deliver(id, "entry", FACT);
  changeNotebook(id, () => ({ lines: [] }));
  for (const on of [true, false, true]) deliver(id, "entry", FACT, on);
  expect(findNotebook(id)?.lines).toEqual([]);
});

test("notebooks that ask for one name get different ones, however long it is", () => {
  const named = (name: string) => findNotebook(createNotebook(name))?.name;
  expect(["Friday", "Friday", "Friday"].map(named)).toEqual(["Friday", "Friday (2)", "Friday (3)"]);
  const long = "x".repeat(LONGEST_NAME);
  expect([long, long].map(named)).toEqual([long, `${long.slice(4)} (2)`]);
});

test("a tab keeps its notebook while another tab opens a different one", () => {
  const [other, mine] = [createNotebook("other"), createNotebook("mine")];
  shelf.update((all) => ({ ...all, current: other }));
  expect(openedNotebook()?.id).toBe(mine);
  sessionStorage.clear();
  expect(openedNotebook()?.id).toBe(other);
});

test("a deleted notebook comes back whole, and displaces only a blank namesake", () => {
  const id = createNotebook("Friday", { lines: [MIX], draft: "fern" });
  const before = findNotebook(id);
  const restore = deleteNotebook(id);
  createNotebook("Friday");
  restore();
  expect(shelf.read().notebooks).toEqual([before]);
  const again = deleteNotebook(id);
  createNotebook("Friday", { lines: [MIX] });
  again();
  expect(shelf.read().notebooks.map(({ name }) => name)).toEqual(["Friday (2)", "Friday"]);
});
