import { expect, test } from "vitest";
import { createNotebook, shelf } from "../notes";
import { fixture } from "../testing/project";
import {
  ask,
  changeGame,
  deleteGame,
  type Game,
  gameWith,
  inPublic,
  memory,
  recordLook,
  startGame,
  strike,
} from "./game";
import { join, joiningLink, readLink } from "./joining";

const KEY = "alchemists.reader";
const STORED = fixture("reader/fixtures/browser-2.json");
const LINK = { code: "DEMO", variant: "master", key: "0f".repeat(16) } as const;

const codes = () => memory.read().games.map(({ code }) => code);
const mix = () => ask(running(), { kind: "drink", cards: ["toad", "fern"], about: null });
const running = () => memory.read().games[0] as Game;

test("version 1 opens whole", () => {
  const first = fixture("reader/fixtures/browser-1.json");
  localStorage.setItem(KEY, first);
  expect(memory.read()).toMatchObject(JSON.parse(first).data);
  expect(running()).toMatchObject({ noting: true, phones: [], news: [] });
});

test("version 2 opens whole", () => {
  localStorage.setItem(KEY, STORED);
  expect(memory.read()).toEqual(JSON.parse(STORED).data);
});

test("a game starts in memory, and leaves a newer release's games alone", () => {
  const newer = JSON.stringify({ ...JSON.parse(STORED), version: 3 });
  localStorage.setItem(KEY, newer);
  startGame("QTUE", "master");
  expect(memory.read().games.map(({ code }) => code)).toEqual(["QTUE"]);
  expect(localStorage.getItem(KEY)).toBe(newer);
});

test("the table learns only cards that are named aloud, and nothing from the library", () => {
  startGame("QUULF", "master");
  const told = (
    ...[kind, cards, about]: [Parameters<typeof ask>[1]["kind"], ("toad" | "fern")[], string | null]
  ) => inPublic(ask(running(), { kind, cards, about }));
  expect(told("drink", ["toad", "fern"], null)).toMatchObject({ cards: null, answer: expect.any(String) });
  expect(told("aspect", ["toad"], "red")).toMatchObject({ cards: ["toad"], answer: expect.any(String) });
  expect(told("library", ["toad"], null)).toMatchObject({ cards: null, answer: null });
});

test("a link joins its game once, and a damaged one joins none", () => {
  const [, fragment = ""] = joiningLink("page", LINK).split("#");
  expect([fragment.slice(0, -1), "code=DEM", fragment].map(readLink)).toEqual([null, null, LINK]);
  join(LINK);
  join(LINK);
  expect(memory.read().games).toMatchObject([LINK]);
});

test("joining brings along what was played under the same code, unless its answers are open", () => {
  startGame("DEMO", "apprentice");
  const { id } = mix();
  join(LINK);
  expect(memory.read().games).toMatchObject([{ ...LINK, entries: [{ id, sent: false }] }]);

  startGame("DEMO", "apprentice");
  recordLook(running(), "answers");
  join({ ...LINK, key: "1f".repeat(16) });
  expect(running().entries).toEqual([]);
});

test("a code gives the game that was played under it, not an empty namesake", () => {
  startGame("DEMO", "master");
  mix();
  const played = running();
  startGame("DEMO", "master");
  startGame("QTUE", "master");
  expect(["DEMO", "QTUE", "QUULF"].map(gameWith)).toEqual([played, running(), undefined]);
});

test("no game is dropped to make room, and a deleted one can be put back", () => {
  for (const letter of "FGHIJKLMNOPQRSTUVWXYZ") startGame(`AAA${letter}`, "master");
  const before = memory.read();
  expect(codes()).toHaveLength(21);
  const undo = deleteGame(gameWith("AAAK") as Game);
  expect(codes()).not.toContain("AAAK");
  undo();
  expect(memory.read()).toEqual(before);
});

test("a mix is meant for the notebook only while there is one and its switch is on", () => {
  startGame("DEMO", "master");
  changeGame(running().id, () => ({ notebook: createNotebook("Mine") }));
  mix();
  changeGame(running().id, () => ({ noting: false }));
  strike(running().id, mix().id, true);
  mix();
  changeGame(running().id, () => ({ noting: true }));
  shelf.write({ current: "", notebooks: [] });
  mix();
  expect(running().entries.map(({ noted }) => noted)).toEqual([true, false, false, false]);
});
