import { expect, test } from "vitest";
import { ingredientsOf, type Note, readNote, writeNote } from "../../notes";
import { POTIONS } from "../../shared";
import { claimOf, factOf } from "./claims";
import { FORMS } from "./subject";

test.each([
  ["mushroom + toad = red+", "one", "red+"],
  ["fern + toad = green- or blue-", "any", "green- blue-"],
  ["fern + flower != neutral", "none", "neutral"],
  ["scorpion has red+ or green+", "any", "red+ green+"],
  ["bird_claw is not ---", "none", "---"],
  ["flower is lunar", "one", "lunar"],
])("the form shows %s as it was saved, and gives it back", (line, way, named) => {
  const note = readNote(line) as Note;
  const claim = claimOf(note.fact);
  expect(claim).toEqual({ way, named: named.split(" ") });
  const [first = "fern", second = first] = ingredientsOf(note.fact);
  const fact = factOf(FORMS[note.fact.fact], first, second, claim);
  expect(fact && writeNote({ ...note, fact })).toBe(line);
});

test("a form that names nothing, or everything, is no note", () => {
  for (const named of [[], [...POTIONS]])
    expect(factOf("mix", "fern", "toad", { way: "none", named })).toBeNull();
});
