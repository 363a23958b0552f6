import { expect, test } from "vitest";
import { fixture, python } from "../testing/project";
import { noted, resultsOf } from "./facts";
import {
  factsOf,
  handOf,
  markLines,
  readNote,
  theoriesOf,
  withHand,
  withMark,
  withTheory,
  writeNote,
} from "./lines";

const LINES = fixture("deduction/fixtures/notes.txt").split(/\r?\n/);

test("each fact of a notes file is written back as it was read, and as Python spells it", () => {
  const facts = LINES.filter(readNote);
  const notes = facts.flatMap((line) => readNote(line) ?? []);
  expect(facts).toHaveLength(9);
  expect(notes.map(writeNote)).toEqual(facts);
  const bare = notes.map(({ fact }) => writeNote(noted(fact)));
  expect(python("facts_in", bare)).toEqual(bare);
});

test("results for one pair narrow each other, unless they are supposed or switched off", () => {
  const lines = [
    "fern + toad = green- or blue-",
    "toad + fern != blue-",
    "off fern + toad = red+",
    "suppose fern + toad = red-",
  ];
  expect([...resultsOf(factsOf(lines))]).toEqual([["fern toad", ["green-"]]]);
});

test("the hand and a theory are replaced, and no other line is touched", () => {
  expect([handOf(LINES), theoriesOf(LINES)]).toEqual([["fern", "toad", "raven_feather"], { toad: "+--" }]);
  const changed = withTheory(withHand(LINES, ["flower"]), "toad", "+++");
  expect([handOf(changed), theoriesOf(changed)]).toEqual([["flower"], { toad: "+++" }]);
  expect(withTheory(withHand(changed, []), "toad", null)).toEqual(
    LINES.filter((line) => !/^(hand|theory)/.test(line)),
  );
});

test("a mark is set, and rubbed out alone", () => {
  const marks = withMark({ toad: { "---": "out" } }, "toad", "+++", "sure");
  expect(markLines(marks)).toEqual(["mark toad --- out", "mark toad +++ sure"]);
  expect(withMark(marks, "toad", "---", null)).toEqual({ toad: { "+++": "sure" } });
});
