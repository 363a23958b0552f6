// The daily deal and puzzle. A day is the player's own date, written as 2026-03-01.
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api";
import { defineStore, merge, useStore } from "../shared";
import { type Game, gamesOf } from "./career";
import { results } from "./results";

export interface Solved {
  difficulty: string;
  hints: number;
  wrong: number;
}

export interface Day {
  /** The request that made the first try's table. Sent again, from any tab, it leads to the same one. */
  deal?: { key: string; player: Schemas["LonePlayer"] };
  /** The puzzle's code, so that a new release does not swap one that is begun. */
  puzzle?: string;
  solved?: Solved;
}

const DATE = /^\d{4}-\d\d-\d\d$/;
const DAY_MS = 86_400_000;
const LOOK_MS = 30_000;

export const days = defineStore<Record<string, Day>>({
  key: "days",
  version: 1,
  initial: {},
  parse(data) {
    const kept = Object.entries(data as Record<string, Day>);
    const isWhole = ({ deal, solved }: Day) =>
      (!deal || (deal.key && deal.player)) && (!solved || Number.isInteger(solved.hints + solved.wrong));
    if (!kept.every(([date, day]) => DATE.test(date) && isWhole(day))) throw new TypeError("damaged");
    return Object.fromEntries(kept);
  },
  salvage: true,
  merge: merge.byKey(merge.fields<Day>()),
  count: (kept) => ({ days: Object.values(kept).filter(({ solved }) => solved).length }),
});

/** Adds what the day does not have yet, since only a first try counts, and gives the day. */
export function noteDay(date: string, first: Day): Day {
  const day = { ...first, ...days.read()[date] };
  if (!merge.same(day, days.read()[date])) days.update((kept) => ({ ...kept, [date]: day }));
  return day;
}

export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** In UTC, where no day has 23 hours. */
export function daysAfter(date: string, count: number): string {
  return new Date(Date.parse(date) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Follows midnight, a phone that wakes and a change of time zone. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const look = () => setDate(today());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return date;
}

/** The first try at that day's deal, once it is finished. */
export const dealOf = (games: Game[], date: string) => games.find(({ daily }) => daily === date);

/** The days whose puzzle was solved, or whose deal was played to its end. */
export function daysDone(kept: Record<string, Day>, games: Game[]): Set<string> {
  const solved = Object.keys(kept).filter((date) => kept[date]?.solved);
  return new Set([...solved, ...games.flatMap(({ daily }) => daily ?? [])]);
}

/** A streak lives until a whole day has passed without it. One who has flown west may have done tomorrow. */
export function streakOf(done: Set<string>, date: string): { current: number; longest: number } {
  const runs = new Map<string, number>();
  for (const day of [...done].sort()) runs.set(day, (runs.get(daysAfter(day, -1)) ?? 0) + 1);
  const current = Math.max(...[-1, 0, 1].map((count) => runs.get(daysAfter(date, count)) ?? 0));
  return { current, longest: Math.max(0, ...runs.values()) };
}

/** Wherever a puzzle is solved, it counts for the day that set it. */
export function noteSolved(code: string, solved: Solved): void {
  for (const [date, { puzzle }] of Object.entries(days.read()))
    if (puzzle === code) noteDay(date, { solved });
}

export function useStreak(date: string) {
  const [kept, games] = [useStore(days), gamesOf(useStore(results))];
  const done = daysDone(kept, games);
  return { ...streakOf(done, date), done, day: kept[date] ?? {}, deal: dealOf(games, date) };
}
