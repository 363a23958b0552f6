import { expect, test } from "vitest";
import type { Game } from "../../record";
import { shareText } from "./sharing";

test("a shared result has scores and counts, and owns up to hints", () => {
  const deal = { won: true, score: 44, against: 38, apart: "hints" } as Game;
  const solved = { difficulty: "hard", hints: 2, wrong: 1 };
  expect(
    shareText({ date: "2026-03-01", deal, solved, streak: 3 }, "https://a.example/").split("\n"),
  ).toEqual([
    "⚗️ Alchemists, March 1, 2026",
    "Deal: Won 44 : 38 (With hints)",
    "Puzzle (Hard): 💡💡❌✅",
    "🔥 3-day streak",
    "https://a.example/learn/daily/",
  ]);
});

test("it leaves out what was not played, and an address that nobody else can open", () => {
  const solved = { difficulty: "easy", hints: 0, wrong: 0 };
  expect(shareText({ date: "2026-03-01", solved, streak: 1 }, null)).toBe(
    "⚗️ Alchemists, March 1, 2026\nPuzzle (Easy): ✅",
  );
});
