import { expect, test } from "vitest";
import { costlyKinds, type Game, suggest, tallies, trendOf } from "./career";

/** Like "adept novice won": the rivals, then the outcome. */
function game(text: string, more: Partial<Game> = {}): Game {
  const words = text.split(" ");
  const rivals = words.slice(0, -1).map((bot) => (bot === "person" ? null : bot));
  return { rivals, won: words.at(-1) === "won", score: 30, losses: null, ...more } as Game;
}

test("results are told by the strongest rival and the number of players", () => {
  const games = [
    game("person magister won"),
    game("adept novice lost", { score: 50 }),
    game("adept won"),
    game("adept adept won"),
    game("novice lost", { score: -2 }),
  ];
  expect(tallies(games).map((each) => Object.values(each))).toEqual([
    ["novice", 2, 1, 0, -2],
    ["adept", 2, 1, 1, 30],
    ["adept", 3, 2, 1, 50],
    [null, 3, 1, 1, 30],
  ]);
});

test.for([
  ["", "novice 2 first"],
  ["person won, house-bot won", "novice 2 first"],
  ["novice won", "adept 2 stronger"],
  ["novice won, adept lost, person won", "adept 2 revenge"],
  ["adept lost, adept won", "adept 2 confirm"],
  ["adept lost, adept won, adept won", "magister 2 stronger"],
  ["adept lost, adept lost, adept lost", "novice 2 easier"],
  ["novice lost, novice lost, novice lost", "novice 2 revenge"],
  ["magister won", "magister 3 crowd"],
  ["magister magister magister won", "magister 4 top"],
] as const)("after [%s] it suggests %s", ([played, expected]) => {
  const games = played ? played.split(", ").map((text) => game(text)) : [];
  expect(Object.values(suggest(games)).join(" ")).toBe(expected);
});

test("a day's deal moves nobody off their own level", () => {
  const deal = (text: string) => game(text, { daily: "2026-03-01" });
  const careers = [[deal("adept lost")], [deal("adept won")], [game("novice lost"), deal("adept lost")]];
  expect(careers.map((games) => suggest(games).bot)).toEqual(["novice", "magister", "novice"]);
});

test("a trend compares the latest games with as many before them", () => {
  expect(trendOf([1, 2, 3])).toBeNull();
  expect(trendOf([99, 10, 20, 30, 50])).toEqual({ games: 2, now: 40, before: 15 });
});

test("the costliest kind is that of the latest reviews, per reviewed game", () => {
  const reviewed = (byKind: Record<string, number>) => game("adept won", { losses: { cost: 0, byKind } });
  const lately = Array.from({ length: 9 }, () => reviewed({ selling: 1, order: 0 }));
  const games = [reviewed({ favors: 99 }), ...lately, game("adept won"), reviewed({ planning: 20 })];
  expect(costlyKinds(games)).toEqual([
    { kind: "planning", cost: 2 },
    { kind: "selling", cost: 0.9 },
  ]);
});
