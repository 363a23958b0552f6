// The page repeats the reader's arithmetic so as to work offline, and must agree with Python.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { noted, writeNote } from "../notes";
import { python } from "../testing/project";
import { cleanCode, isAmbiguous, newCode, readCode, type Trigger } from "./codes";
import { answerTo, factFrom, type Question } from "./questions";

const [SOLUTIONS, GOLEMS] = [40_320, 24];

type Read = { solution: object; golem: string | null; ambiguous: boolean };

const upTo = (count: number) => Array.from({ length: count }, (_, nth) => nth);
const scrambled = (number: number) => createHash("sha256").update(String(number)).digest();

function scatteredCodes(count: number, length: number): string[] {
  return upTo(count).map((nth) =>
    String.fromCharCode(
      ...scrambled(nth)
        .subarray(0, length)
        .map((byte) => 65 + (byte % 26)),
    ),
  );
}

function spelled(letters: string, length: number): string[] {
  return length
    ? spelled(letters, length - 1).flatMap((start) => [...letters].map((next) => start + next))
    : [""];
}

function read(code: string): Read {
  const { solution, golem } = readCode(code);
  const name = ({ big, color }: Trigger) => `${big ? "big" : "small"} ${color}`;
  return {
    solution,
    golem: golem && `${name(golem.ears)}, ${name(golem.chest)}`,
    ambiguous: isAmbiguous(code),
  };
}

/** Stands in for chance: counts through the bases that `newCode` asks for, and then picks among the codes. */
function issued(golem: boolean, draw: number): string {
  let left = draw + SOLUTIONS * (golem ? GOLEMS : 1) * (draw % 97);
  return newCode(golem, (base) => {
    const digit = left % base;
    left = Math.floor(left / base);
    return digit;
  });
}

const secretsIn = (codes: Read[]) =>
  new Set(codes.map(({ solution, golem }) => JSON.stringify([solution, golem])));

test("codes of every scheme are read as in Python", () => {
  const codes = [
    "DEMO",
    ...[4, 5].flatMap((length) => [...spelled("AEFZ", length), ...scatteredCodes(5000, length)]),
  ];
  expect(codes.map(read)).toEqual(python("read_codes", codes));
});

test("each draw issues another of the solutions", () => {
  const codes = upTo(SOLUTIONS).map((draw) => issued(false, draw));
  expect(secretsIn(python("read_codes", codes)).size).toBe(SOLUTIONS);
  expect(codes).not.toContain("DEMO");
});

test("golem codes are issued for every golem alike", () => {
  const draws = new Set(upTo(2400).map((nth) => scrambled(nth).readUInt32BE() % (SOLUTIONS * GOLEMS)));
  const codes = [...draws].map((draw) => issued(true, draw));
  const secrets = python<Read[]>("read_codes", codes);
  expect(secretsIn(secrets).size).toBe(draws.size);
  expect(python("never_issued", codes)).toEqual([]);
  const golems = [...new Set(secrets.map(({ golem }) => golem))];
  const counts = golems.map((each) => secrets.filter(({ golem }) => golem === each).length);
  expect(counts).toHaveLength(GOLEMS);
  expect(Math.min(...counts)).toBeGreaterThan(65);
  expect(Math.max(...counts)).toBeLessThan(135);
});

test("every question is answered and noted as in Python", () => {
  const perGolem = new Map(scatteredCodes(300, 5).map((code) => [read(code).golem, code]));
  expect(perGolem.size).toBe(GOLEMS);
  type Asked = Question & { code: string; answer: string; fact: string | null };
  const asked = python<Asked[]>("every_question", ["DEMO", ...perGolem.values()]);
  expect(asked.length).toBeGreaterThan(10_000);
  expect(asked.map((each) => answerTo(readCode(each.code), each))).toEqual(asked.map(({ answer }) => answer));
  const lines = asked
    .map((each) => factFrom(each, each.answer))
    .map((fact) => fact && writeNote(noted(fact)));
  expect(python("facts_in", lines)).toEqual(asked.map(({ fact }) => fact));
});

test("typed codes are cleaned as in Python", () => {
  const typed = [" d e\u00a0Mo\n", "qUulF", "", "ABC", "ABCDEF", "AB1D", "ŻABA", "ßßß", "abcſ", "AB-CD"];
  expect(typed.map(cleanCode)).toEqual(python("clean_codes", typed));
});
