// What the results add up to.
import { type Apart, type Losses, type Result, type Results, reviewKey } from "./results";

/** From the weakest to the strongest. */
const BOTS = ["random", "novice", "adept", "magister"];
const FIRST_BOT = "novice";
const MOST_PLAYERS = 4;
/** So many of the latest games say how a player is doing now. */
export const LATELY = 5;

export interface Game extends Omit<Result, "apart"> {
  id: string;
  /** `replayed` is a second try at a day's deal. */
  apart: Apart | "replayed" | null;
  losses: Losses | null;
}

/** The strongest bot at a table, or null if a person sat there too. */
export interface Opponent {
  bot: string | null;
  players: number;
}

export interface Tally extends Opponent {
  played: number;
  won: number;
  best: number;
}

/** The oldest first. */
export function gamesOf({ games, reviews }: Results): Game[] {
  const dealt = new Set<string>();
  return Object.entries(games)
    .sort(([oneId, one], [otherId, other]) => one.at - other.at || (oneId < otherId ? -1 : 1))
    .map(([id, result]) => {
      const replayed = result.daily !== null && dealt.has(result.daily);
      if (result.daily) dealt.add(result.daily);
      const losses = reviews[reviewKey(id, result.seat)] ?? null;
      return { ...result, id, losses, apart: replayed ? "replayed" : result.apart };
    });
}

export const counted = (games: Game[]) => games.filter(({ apart }) => !apart);

/** A host's own bot comes after ours, and people last. */
const rank = (bot: string | null) => (bot === null ? BOTS.length + 1 : [...BOTS, bot].indexOf(bot));

export function opponentOf({ rivals }: Pick<Game, "rivals">): Opponent {
  const bot = rivals.toSorted((one, other) => rank(one) - rank(other)).at(-1) ?? null;
  return { bot, players: rivals.length + 1 };
}

function against(games: Game[], { bot, players }: Opponent): Game[] {
  return games.filter((game) => opponentOf(game).bot === bot && opponentOf(game).players === players);
}

export function sumUp(games: Game[]) {
  const best = Math.max(...games.map(({ score }) => score));
  return { played: games.length, won: games.filter(({ won }) => won).length, best };
}

export function tallies(games: Game[]): Tally[] {
  const met = new Map(games.map(opponentOf).map((each) => [`${each.players} ${each.bot}`, each]));
  return [...met.values()]
    .sort((one, other) => rank(one.bot) - rank(other.bot) || one.players - other.players)
    .map((opponent) => ({ ...opponent, ...sumUp(against(games, opponent)) }));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of the latest values, and of as many before them. Null while there are too few to tell. */
export function trendOf(values: number[]): { games: number; now: number; before: number } | null {
  const games = Math.min(LATELY, Math.floor(values.length / 2));
  if (games < 2) return null;
  return { games, now: mean(values.slice(-games)), before: mean(values.slice(-2 * games, -games)) };
}

/** The points lost in a reviewed game to each kind of mistake, the costliest first. Old habits drop out. */
export function costlyKinds(games: Game[]): { kind: string; cost: number }[] {
  const reviewed = games.flatMap(({ losses }) => losses ?? []).slice(-2 * LATELY);
  const kinds = new Set(reviewed.flatMap(({ byKind }) => Object.keys(byKind)));
  return [...kinds]
    .map((kind) => ({ kind, cost: mean(reviewed.map(({ byKind }) => byKind[kind] ?? 0)) }))
    .filter(({ cost }) => cost > 0)
    .sort((one, other) => other.cost - one.cost);
}

export interface Suggestion {
  bot: string;
  players: number;
  why: "first" | "stronger" | "crowd" | "top" | "confirm" | "revenge" | "easier";
}

/** Goes by the last three games against the bot last met: up after mostly wins, down after three losses. */
export function suggest(all: Game[]): Suggestion {
  // Nobody chooses the rival of a day's deal, so it speaks only for one who has won it and played nothing else.
  const chosen = all.filter(({ daily }) => !daily);
  const games = chosen.length > 0 ? chosen : all.filter(({ won }) => won);
  const last = games.findLast(({ rivals }) => rivals.every((bot) => bot && BOTS.includes(bot)));
  const { bot, players } = last ? opponentOf(last) : { bot: null, players: 2 };
  if (!last || !bot) return { bot: FIRST_BOT, players, why: "first" };
  const { played, won } = sumUp(against(games, { bot, players }).slice(-3));
  const [weaker, stronger] = [BOTS[rank(bot) - 1], BOTS[rank(bot) + 1]];
  if (last.won && won * 2 > played) {
    if (stronger) return { bot: stronger, players, why: "stronger" };
    return players < MOST_PLAYERS
      ? { bot, players: players + 1, why: "crowd" }
      : { bot, players, why: "top" };
  }
  if (played === 3 && won === 0 && weaker && bot !== FIRST_BOT)
    return { bot: weaker, players, why: "easier" };
  return { bot, players, why: last.won ? "confirm" : "revenge" };
}
