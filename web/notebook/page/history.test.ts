import { expect, test } from "vitest";
import { createNotebook, deliver, findNotebook } from "../../notes";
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
  expect(findNotebook(id)?.lines).toEqual(["# a", "fern is solar"]);
});
