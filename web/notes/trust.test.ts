import { expect, test } from "vitest";
import { oddsOf, theoriesOf, withTheory } from "./lines";
import { readOdds, TRUSTS, trustOf } from "./trust";

test.each(Object.entries(TRUSTS))("%s is written into the theory's line and known again", (trust, odds) => {
  const lines = withTheory(["theory toad +-- odds 1 2 3 4 5 6 7 8  # Bo", "hand fern"], "toad", "+--", odds);
  expect([trustOf(oddsOf(lines, "toad", "+--")), theoriesOf(lines)]).toEqual([trust, { toad: "+--" }]);
  expect(lines).toEqual(["hand fern", expect.stringMatching(/ {2}# Bo$/)]);
});

test("odds belong to one theory, and the smallest is written without an exponent", () => {
  const lines = withTheory([], "toad", "+--", [0.000001, 1000000, 1, 1, 1, 1, 1, 0.5]);
  expect(lines).toEqual(["theory toad +-- odds 0.000001 1000000 1 1 1 1 1 0.5"]);
  expect([trustOf(oddsOf(lines, "toad", "+--")), oddsOf(lines, "toad", "+++")]).toEqual(["typed", []]);
});

test("typed odds are numbers above 0", () => {
  expect([" 60 ", "0,5", ".25"].map(readOdds)).toEqual([60, 0.5, 0.25]);
  expect(["", "0", "-1", "1e3", "0x10", "1.2.3", "2000000", "many"].filter(readOdds)).toEqual([]);
});
