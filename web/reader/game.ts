// What this phone remembers: the running game, a few earlier ones, and its owner's choices.

import type { Schemas } from "../api";
import { defineStore, merge, randomId } from "../shared";
import { cleanCode, readCode } from "./codes";
import { answerTo, isQuestion, QUESTIONS, type Question } from "./questions";

const MOST_GAMES = 12;
export const VARIANTS = ["apprentice", "master"] as const;
export type Variant = (typeof VARIANTS)[number];

/** One use of the reader, as the server has it. Another phone's secret cards are null until the answers. */
export type SharedEntry = Schemas["ReaderEntry"];
export type SharedGame = Schemas["ReaderGame"];

export interface Entry extends SharedEntry {
  /** Made on this phone. */
  mine: boolean;
  /** Meant for this phone's notebook when it was made. */
  noted: boolean;
  /** The server has it. */
  sent: boolean;
}

/** What joined phones keep alike. */
type Settings = Omit<SharedGame, "entries">;

export interface Game extends Settings {
  id: string;
  code: string;
  startedAt: number;
  entries: Entry[];
  /** The notebook that takes this phone's results. */
  notebook: string | null;
  /** The shared game's key, once phones are joined through a server. */
  key: string | null;
  unsentSettings: Partial<Settings>;
  unsentStrikes: Record<string, boolean>;
}

interface Memory {
  /** The running game comes first. */
  games: Game[];
  /** The deck taught on this phone, which outlasts any game. */
  deck: string | null;
  byCamera: boolean;
  who: string;
  /** The code of the last gamemaster triangle laid out at random. */
  layout: string | null;
}

const allEntries = merge.byId<Entry>(({ id }) => id);
const mergeGame = merge.fields<Game>({
  entries: (mine, theirs) => allEntries(mine, theirs).sort((one, other) => one.at - other.at),
  unsentSettings: merge.fields(),
  unsentStrikes: merge.byKey(),
});

export const memory = defineStore<Memory>({
  key: "reader",
  version: 1,
  initial: { games: [], deck: null, byCamera: false, who: "", layout: null },
  parse(data) {
    const isWhole = (game: Game) =>
      cleanCode(game.code) === game.code &&
      game.entries.every((entry) => entry.id && entry.kind) &&
      game.unsentSettings &&
      game.unsentStrikes;
    if (!(data as Memory).games.every(isWhole)) throw new TypeError("a damaged game");
    return data as Memory;
  },
  merge: merge.fields<Memory>({ games: merge.byId(({ id }) => id, mergeGame) }),
});

export function remember(changes: Partial<Memory>): void {
  memory.update((before) => ({ ...before, ...changes }));
}

export function changeGame(id: string, change: (game: Game) => Partial<Game>): void {
  remember({
    games: memory.read().games.map((game) => (game.id === id ? { ...game, ...change(game) } : game)),
  });
}

export function resumeGame(game: Game): void {
  const others = memory.read().games.filter(({ id }) => id !== game.id);
  remember({ games: [game, ...others].slice(0, MOST_GAMES) });
}

export function startGame(code: string, variant: Variant, key: string | null = null): void {
  resumeGame({
    id: randomId(),
    code,
    startedAt: Date.now(),
    variant,
    final_round: false,
    deck: null,
    entries: [],
    notebook: null,
    key,
    unsentSettings: {},
    unsentStrikes: {},
  });
}

export function changeSettings(id: string, settings: Partial<Settings>): void {
  changeGame(id, (game) => ({ ...settings, unsentSettings: { ...game.unsentSettings, ...settings } }));
}

export const deckOf = (game?: Game) => game?.deck ?? memory.read().deck;

function record(id: string, use: Pick<Entry, "kind" | "cards" | "about" | "answer" | "noted">): Entry {
  const { who } = memory.read();
  const entry = { ...use, id: randomId(), at: Date.now(), who, struck: false, mine: true, sent: false };
  changeGame(id, (game) => ({ entries: [...game.entries, entry] }));
  return entry;
}

export function ask(game: Game, question: Question, noted: boolean): Entry {
  return record(game.id, { ...question, answer: answerTo(readCode(game.code), question), noted });
}

/** A look at the solution goes into the history, where the whole table can see that it happened. */
export function recordLook(game: Game, kind: "triangle" | "answers"): void {
  record(game.id, { kind, cards: [], about: null, answer: null, noted: false });
}

export function strike(id: string, entryId: string, struck: boolean): void {
  changeGame(id, (game) => ({
    entries: game.entries.map((entry) => (entry.id === entryId ? { ...entry, struck } : entry)),
    unsentStrikes: { ...game.unsentStrikes, [entryId]: struck },
  }));
}

/** Each phone confirms for itself, so that a slip on one does not spoil the game on the others. */
export const answersSeen = (game: Game) => game.entries.some(({ kind, mine }) => kind === "answers" && mine);

export const isAloud = ({ kind }: SharedEntry) => isQuestion(kind) && QUESTIONS[kind].aloud;

/** What the whole table may know of an entry. Screens draw only this until the answers are seen. */
export function inPublic(entry: Entry): SharedEntry {
  const { id, at, kind, who, about, struck } = entry;
  const cards = isAloud(entry) ? entry.cards : null;
  return { id, at, kind, who, cards, about, answer: kind === "library" ? null : entry.answer, struck };
}
