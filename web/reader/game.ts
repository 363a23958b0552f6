// What this phone remembers: the running game, the earlier ones, and its owner's choices.

import type { Schemas } from "../api";
import { findNotebook } from "../notes";
import { defineStore, merge, randomId } from "../shared";
import { cleanCode, readCode } from "./codes";
import { answerTo, isQuestion, QUESTIONS, type Question } from "./questions";

export const VARIANTS = ["apprentice", "master"] as const;
export type Variant = (typeof VARIANTS)[number];

/** One use of the reader, as the server has it. Another phone's secret cards are null until the answers. */
export type SharedEntry = Schemas["ReaderEntry"];
export type SharedGame = Schemas["ReaderGame"];
export type Phone = Schemas["ReaderPhone"];

export interface Entry extends SharedEntry {
  /** Made on this phone. */
  mine: boolean;
  /** Meant for this phone's notebook when it was made. */
  noted: boolean;
  /** The server has it. */
  sent: boolean;
}

/** What joined phones keep alike. */
type Settings = Omit<SharedGame, "entries" | "phones">;

/** What another phone did, kept until this one's holder has seen it. `id` is the entry's, or that phone's. */
export interface News {
  kind: "struck" | "restored" | "left";
  id: string;
}

export interface Game extends Settings {
  id: string;
  code: string;
  startedAt: number;
  entries: Entry[];
  /** The notebook that takes this phone's results. */
  notebook: string | null;
  /** Off while the phone is lent. Nothing but the switch turns it on again. */
  noting: boolean;
  /** The shared game's key, once phones are joined through a server. */
  key: string | null;
  /** As the server last listed them, this one among them. */
  phones: Phone[];
  news: News[];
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
  /** This phone's id in shared games, once it has been in one. */
  phone: string | null;
  /** The code of the last gamemaster triangle laid out at random. */
  layout: string | null;
}

const allEntries = merge.byId<Entry>(({ id }) => id);
const mergeGame = merge.fields<Game>({
  entries: (mine, theirs) => allEntries(mine, theirs).sort((one, other) => one.at - other.at),
  noting: (mine, theirs) => mine && theirs,
  unsentSettings: merge.fields(),
  unsentStrikes: merge.byKey(),
});

function fromFirstVersion(data: Memory): Memory {
  const games = data.games.map((game) => ({ ...game, noting: true, phones: [], news: [] }));
  return { ...data, games, phone: null };
}

export const memory = defineStore<Memory>({
  key: "reader",
  version: 2,
  initial: { games: [], deck: null, byCamera: false, who: "", phone: null, layout: null },
  parse(stored, version) {
    const data = version === 1 ? fromFirstVersion(stored as Memory) : (stored as Memory);
    const isWhole = (game: Game) =>
      cleanCode(game.code) === game.code &&
      game.entries.every((entry) => entry.id && entry.kind) &&
      [game.phones, game.news].every(Array.isArray) &&
      game.unsentSettings &&
      game.unsentStrikes;
    if (!data.games.every(isWhole)) throw new TypeError("a damaged game");
    return data;
  },
  salvage: ["games"],
  merge: merge.fields<Memory>({
    games: merge.byId(({ id }) => id, mergeGame),
    // Two browsers are two phones.
    phone: (mine) => mine,
  }),
  count: ({ games, deck }) => ({ reader: games.length, deck: Number(deck !== null) }),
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
  remember({ games: [game, ...others] });
}

/** The latest game with this code. One that was never used gives way to one that was. */
export function gameWith(code: string): Game | undefined {
  const games = memory.read().games.filter((game) => game.code === code);
  return games.find((game) => game.entries.length > 0 || game.key || game.notebook) ?? games[0];
}

/** Removes an earlier game, and gives the way to put it back. */
export function deleteGame(game: Game): () => void {
  const without = () => memory.read().games.filter(({ id }) => id !== game.id);
  const place = memory.read().games.findIndex(({ id }) => id === game.id);
  remember({ games: without() });
  return () => remember({ games: without().toSpliced(place, 0, game) });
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
    noting: true,
    key,
    phones: [],
    news: [],
    unsentSettings: {},
    unsentStrikes: {},
  });
}

export function changeSettings(id: string, settings: Partial<Settings>): void {
  changeGame(id, (game) => ({ ...settings, unsentSettings: { ...game.unsentSettings, ...settings } }));
}

export const notebookOf = (game?: Game) => (game?.notebook ? findNotebook(game.notebook) : undefined);

export const deckOf = (game?: Game) => game?.deck ?? memory.read().deck;

function record(id: string, use: Pick<Entry, "kind" | "cards" | "about" | "answer" | "noted">): Entry {
  const { who } = memory.read();
  const entry = { ...use, id: randomId(), at: Date.now(), who, struck: false, mine: true, sent: false };
  changeGame(id, (game) => ({ entries: [...game.entries, entry] }));
  return entry;
}

export function ask(game: Game, question: Question): Entry {
  const noted = game.noting && notebookOf(game) !== undefined && !QUESTIONS[question.kind].aloud;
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
    news: game.news.filter((item) => item.id !== entryId),
  }));
}

export function dismiss(id: string, news: News): void {
  changeGame(id, (game) => ({ news: game.news.filter((item) => item.id !== news.id) }));
}

export const otherPhones = (game: Game) => game.phones.filter(({ id }) => id !== memory.read().phone);

/** Each phone confirms for itself, so that a slip on one does not spoil the game on the others. */
export const answersSeen = (game: Game) => game.entries.some(({ kind, mine }) => kind === "answers" && mine);

export const isAloud = ({ kind }: SharedEntry) => isQuestion(kind) && QUESTIONS[kind].aloud;

/** What the whole table may know of an entry. Screens draw only this until the answers are seen. */
export function inPublic(entry: Entry): SharedEntry {
  const { id, at, kind, who, about, struck } = entry;
  const cards = isAloud(entry) ? entry.cards : null;
  return { id, at, kind, who, cards, about, answer: kind === "library" ? null : entry.answer, struck };
}
