import { expect, test, vi } from "vitest";
import { changeNotebook, createNotebook, deliver, findNotebook } from "../../notes";
import { fixture } from "../../testing/project";
import { edit, travel } from "./history";

const add = (id: string, line: string) => edit(id, ({ lines }) => ({ lines: [...lines, line] }));

test("undo and redo go step by step, and a new entry ends redo", () => {
  const id = createNotebook("");
  for (const line of ["# a", "# b"]) add(id, line);
  for (const way of ["undo", "undo", "undo", "redo"] as const) travel(id, way);
  add(id, "# c");
  travel(id, "redo");
  expect(findNotebook(id)?.lines).toEqual(["# a", "# c"]);
});

test("undo never drops what the card reader wrote", () => {
  const id = createNotebook("");
  add(id, "# a");
  deliver(id, "entry", { fact: "shines", ingredient: "fern", solar: true });
  travel(id, "undo");
  expect(findNotebook(id)?.lines).toEqual(["fern is solar"]);
});

test("undo spares the lines and marks of another tab", () => {
  const id = createNotebook("", { lines: ["# a", "# b", "# c"] });
  edit(id, () => ({ lines: ["# a", "# c"], marks: { toad: { "+++": "out", "---": "out" } } }));
  changeNotebook(id, ({ lines }) => ({
    lines: [...lines, "# d"],
    marks: { toad: { "+++": "out", "---": "sure" } },
  }));
  travel(id, "undo");
  const { lines, marks } = findNotebook(id) ?? {};
  expect([lines, marks]).toEqual([["# a", "# b", "# c", "# d"], { toad: { "---": "sure" } }]);
});

test("undo outlasts a reload", async () => {
  const id = createNotebook("", { lines: ["# a"] });
  edit(id, () => ({ lines: [] }));
  vi.resetModules();
  (await import("./history")).travel(id, "undo");
  expect(findNotebook(id)?.lines).toEqual(["# a"]);
});

test("a history of version 1 can be undone", () => {
  sessionStorage.setItem("alchemists.notebook-history", fixture("browser/fixtures/notebook-history-1.json"));
  createNotebook("", { id: "friday" });
  travel("friday", "undo");
  expect(findNotebook("friday")).toMatchObject({
    lines: ["fern is solar"],
    marks: { toad: { "+++": "out" } },
  });
});
