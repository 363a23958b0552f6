import { expect, test } from "vitest";
import { fixture } from "../testing/project";
import { ask, type Game, inPublic, memory, startGame } from "./game";
import { join, joiningLink } from "./joining";

const KEY = "alchemists.reader";
const STORED = fixture("reader/fixtures/browser-1.json");

const running = () => memory.read().games[0] as Game;

test("version 1 opens whole", () => {
  localStorage.setItem(KEY, STORED);
  expect(memory.read()).toEqual(JSON.parse(STORED).data);
});

test("a game starts in memory, and leaves a newer release's games alone", () => {
  const newer = JSON.stringify({ ...JSON.parse(STORED), version: 2 });
  localStorage.setItem(KEY, newer);
  startGame("QTUE", "master");
  expect(memory.read().games.map(({ code }) => code)).toEqual(["QTUE"]);
  expect(localStorage.getItem(KEY)).toBe(newer);
});

test("the table learns only cards that are named aloud, and nothing from the library", () => {
  startGame("QUULF", "master");
  const told = (
    ...[kind, cards, about]: [Parameters<typeof ask>[1]["kind"], ("toad" | "fern")[], string | null]
  ) => inPublic(ask(running(), { kind, cards, about }, false));
  expect(told("drink", ["toad", "fern"], null)).toMatchObject({ cards: null, answer: expect.any(String) });
  expect(told("aspect", ["toad"], "red")).toMatchObject({ cards: ["toad"], answer: expect.any(String) });
  expect(told("library", ["toad"], null)).toMatchObject({ cards: null, answer: null });
});

test("a link joins its game once, and a damaged one joins none", () => {
  startGame("DEMO", "master", "0f".repeat(16));
  const [, fragment = ""] = joiningLink("page", running()).split("#");
  localStorage.clear();
  expect([join(fragment.slice(0, -1)), join("code=DEM"), join(fragment), join(fragment)]).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect(memory.read().games).toMatchObject([{ code: "DEMO", variant: "master", key: "0f".repeat(16) }]);
});
