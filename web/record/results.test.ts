import { expect, test } from "vitest";
import { forgetTable, myTables, rememberKeys, type TableSummary } from "../session";
import { definedStores, type merge } from "../shared";
import { serve } from "../testing/page";
import { gamesOf } from "./career";
import { challenges, nextChallenge } from "./challenges";
import { gather, isNewcomer, lastSeen } from "./gathering";
import { noteGames, noteReview, results } from "./results";

function finished(id: string, summary: object = {}, table: object = {}): TableSummary {
  const info = { variant: "master", seats: [{ bot: "adept" }, { bot: null }, { bot: "novice" }], ...table };
  const end = { seats: [1], scores: [30, 41, 35], winners: [1], hinted: [], moved_at: 7 };
  return { id, table: info, ...end, ...summary } as unknown as TableSummary;
}

const games = () => gamesOf(results.read());
const LOSSES = { cost: 4, byKind: { selling: 4 } };

test("a game counts once, from its own seat, and outlives its table", () => {
  rememberKeys("a", { tokens: { 1: "token" } });
  noteGames([finished("a"), finished("a")]);
  noteGames([finished("a", { moved_at: 99 })]);
  forgetTable("a");
  expect(games()).toMatchObject([
    { id: "a", at: 7, rivals: ["adept", "novice"], score: 41, against: 35, won: true, apart: null },
  ]);
  expect(isNewcomer()).toBe(false);
});

test("unfinished, lost, watched and shared games, and challenges, are no games of the record", () => {
  noteGames([
    finished("running", { scores: null }),
    finished("lost", { table: null }),
    finished("watched", { seats: [] }),
    finished("shared", { seats: [0, 1] }),
    finished("challenge", {}, { origin: { kind: "challenge", name: "bid" } }),
  ]);
  expect(games()).toEqual([]);
});

test("games with help are set apart, and so is a second try at a day's deal", () => {
  const daily = { origin: { kind: "daily", date: "2026-03-01" } };
  noteGames([
    finished("a", { hinted: [1] }),
    finished("b", {}, { origin: { kind: "retry", round: 3 } }),
    finished("c", {}, { guided: true }),
    finished("d", {}, { seats: [{ bot: "adept" }, { bot: null, standin: "magister" }] }),
    finished("e", { moved_at: 9 }, daily),
    finished("f", { moved_at: 8 }, daily),
  ]);
  expect(games().map(({ id, apart }) => `${id} ${apart}`)).toEqual([
    "a hints",
    "b retry",
    "c null",
    "d standin",
    "f null",
    "e replayed",
  ]);
});

test("only one's own review is kept, even if it comes before its game", () => {
  rememberKeys("a", { tokens: { 1: "token" } });
  noteReview("a", 1, LOSSES);
  noteReview("a", 0, { cost: 9, byKind: {} });
  noteReview("someone's", 1, LOSSES);
  noteGames([finished("a")]);
  expect(Object.keys(results.read().reviews)).toHaveLength(1);
  expect(games()[0]?.losses).toEqual(LOSSES);
});

test("another browser's record joins this one, and no game counts twice", () => {
  noteGames([finished("a"), finished("b")]);
  noteReview("a", 1, LOSSES);
  const theirs = results.read();
  localStorage.clear();
  noteGames([finished("a"), finished("c")]);
  const join = definedStores.get("results")?.format.merge as merge.Way<typeof theirs>;
  const joined = gamesOf(join(join(results.read(), theirs), theirs));
  expect(joined.map(({ id, losses }) => [id, losses?.cost])).toEqual([
    ["a", 4],
    ["b", undefined],
    ["c", undefined],
  ]);
});

test("a game that the server has lost since an earlier release saw it end is taken in", async () => {
  rememberKeys("old", { tokens: { 1: "token" } });
  lastSeen.write([finished("old", { hinted: undefined })]);
  serve(() => ({ tables: [{ id: "old", table: null, problem: "no_such_table", seats: [] }] }));
  await gather();
  expect(games()).toMatchObject([{ id: "old", apart: null, daily: null }]);
});

test("an ended or abandoned challenge leaves the list, and a later miss does not unsolve it", async () => {
  const tries = { first: "solved", second: "gambled", abandoned: null, running: null };
  for (const id of Object.keys(tries)) rememberKeys(id, { tokens: { 0: "token" } });
  const origin = { kind: "challenge", name: "bid" };
  serve(() => ({
    tables: Object.entries(tries).map(([id, ending], created_at) =>
      finished(id, { scores: null }, { origin, ending, created_at }),
    ),
  }));
  await gather();
  expect(challenges.read().solved).toEqual(["bid"]);
  expect(Object.keys(myTables.read())).toEqual(["running"]);
  expect(isNewcomer()).toBe(true);
});

test("the next challenge is the next unsolved one, going round", () => {
  const all = ["a", "b", "c"];
  expect([
    nextChallenge(all, ["a"]),
    nextChallenge(all, ["c"], "b"),
    nextChallenge(all, ["a", "c"], "b"),
  ]).toEqual(["b", "a", undefined]);
});
