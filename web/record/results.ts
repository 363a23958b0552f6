// The finished games of this device's player. They stay when their tables are gone.
import { keysOf, type TableSummary } from "../session";
import { defineStore, merge } from "../shared";

/** Why a game says little about its player's strength. */
export type Apart = "hints" | "retry" | "standin";

export interface Result {
  /** When it ended, in epoch seconds. */
  at: number;
  seat: number;
  /** Each rival's bot, or null for a person. */
  rivals: (string | null)[];
  variant: string;
  score: number;
  /** The best of the rivals' scores. */
  against: number;
  won: boolean;
  apart: Apart | null;
  /** The date whose deal it was. */
  daily: string | null;
}

/** The points that a review found lost to mistakes. */
export interface Losses {
  cost: number;
  byKind: Record<string, number>;
}

export interface Results {
  /** By the table's id, so that no game counts twice. */
  games: Record<string, Result>;
  /** By `reviewKey`. A review may be heard of before its game. */
  reviews: Record<string, Losses>;
}

export const reviewKey = (id: string, seat: number) => `${id}/${seat}`;

const areNumbers = (values: unknown[]) => values.every(Number.isFinite);

export const results = defineStore<Results>({
  key: "results",
  version: 1,
  initial: { games: {}, reviews: {} },
  parse(data) {
    const { games, reviews } = data as Results;
    const isWhole =
      Object.values(games).every(
        ({ at, seat, score, against, rivals }) =>
          areNumbers([at, seat, score, against]) && Array.isArray(rivals),
      ) && Object.values(reviews).every(({ cost, byKind }) => areNumbers([cost, ...Object.values(byKind)]));
    if (!isWhole) throw new TypeError("damaged");
    return { games, reviews };
  },
  salvage: ["games", "reviews"],
  merge: merge.fields<Results>({ games: merge.byKey(), reviews: merge.byKey() }),
  count: ({ games }) => ({ results: Object.keys(games).length }),
});

/** Null unless it is a finished game of one seat: where several share a device, nobody can tell whose it is. */
function resultOf({ table, seats, scores, winners, hinted, moved_at }: TableSummary): Result | null {
  const [seat] = seats;
  if (!table || !scores || seat === undefined || seats.length > 1) return null;
  const { origin } = table;
  if (origin?.kind === "challenge") return null;
  const ofRivals = <T>(all: T[]) => all.toSpliced(seat, 1);
  const reasons: Record<Apart, unknown> = {
    retry: origin?.kind === "retry",
    // A summary that an earlier release kept does not say.
    hints: hinted?.includes(seat),
    standin: table.seats[seat]?.standin,
  };
  return {
    at: moved_at,
    seat,
    rivals: ofRivals(table.seats).map(({ bot }) => bot),
    variant: table.variant,
    score: scores[seat] ?? 0,
    against: Math.max(...ofRivals(scores)),
    won: winners?.includes(seat) ?? false,
    apart: (Object.keys(reasons) as Apart[]).find((reason) => reasons[reason]) ?? null,
    daily: origin?.kind === "daily" ? origin.date : null,
  };
}

/** Takes in those that are finished and new. */
export function noteGames(summaries: readonly TableSummary[]): void {
  const { games } = results.read();
  const fresh = summaries.flatMap((summary) => {
    const result = !Object.hasOwn(games, summary.id) && resultOf(summary);
    return result ? [[summary.id, result] as const] : [];
  });
  if (fresh.length > 0)
    results.update((kept) => ({ ...kept, games: { ...Object.fromEntries(fresh), ...kept.games } }));
}

/** Keeps a finished review's findings, if the seat is this player's. */
export function noteReview(id: string, seat: number, { cost, byKind }: Losses): void {
  const { games, reviews } = results.read();
  const [key, losses] = [reviewKey(id, seat), { cost, byKind }];
  const isOwn = games[id]?.seat === seat || seat in keysOf(id).tokens;
  if (isOwn && !merge.same(reviews[key], losses))
    results.update((kept) => ({ ...kept, reviews: { ...kept.reviews, [key]: losses } }));
}
