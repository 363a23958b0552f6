// What this device remembers: its tables with their tokens, and its owner's habits.
import { defineStore, merge, siteUrl } from "../shared";
import type { GrantTile } from "./wire";

export interface Keys {
  /** Only the table's creator has one. */
  host: string | null;
  /** By seat number. */
  tokens: Record<string, string>;
}

const isText = (value: unknown) => typeof value === "string";

/** By the table's id. */
export type Tables = Record<string, Keys>;

export function checkTables(data: unknown): Tables {
  const tables = Object.entries(data as Tables);
  if (!tables.every(([, keys]) => Object.values(keys.tokens).every(isText))) throw new TypeError("bad token");
  return Object.fromEntries(tables);
}

export const mergeTables = merge.byKey(merge.fields<Keys>({ tokens: merge.byKey() }));

export const myTables = defineStore<Tables>({
  key: "tables",
  version: 1,
  initial: {},
  parse: checkTables,
  salvage: true,
  merge: mergeTables,
  count: (tables) => ({
    seats: Object.values(tables).flatMap(({ tokens }) => Object.keys(tokens)).length,
    hosted: Object.values(tables).filter(({ host }) => host).length,
  }),
});

const HABITS = { name: "", sound: false, notify: false };

export const habits = defineStore({
  key: "habits",
  version: 1,
  initial: HABITS,
  parse: (data) => ({ ...HABITS, ...(data as object) }),
  // Leave to notify is given to one browser.
  merge: merge.fields<typeof HABITS>({ notify: (mine) => mine }),
});

export const isWhole = (tile: GrantTile) => [3, 4].includes(tile.ingredients.length);

/** The tiles of the owner's box; null until they have been copied. */
export const myGrants = defineStore<GrantTile[] | null>({
  key: "grants",
  version: 1,
  initial: null,
  parse(data) {
    const tiles = data as GrantTile[] | null;
    if (tiles && !tiles.every(isWhole)) throw new TypeError("bad tile");
    return tiles;
  },
  merge: merge.setting,
});

export function changeHabits(change: Partial<typeof HABITS>): void {
  habits.update((old) => ({ ...old, ...change }));
}

export function keysOf(id: string): Keys {
  const tables = myTables.read();
  return (Object.hasOwn(tables, id) && tables[id]) || { host: null, tokens: {} };
}

/** Adds to a table's keys. False if they will not outlast this page. */
export function rememberKeys(id: string, added: Partial<Keys>): boolean {
  const old = keysOf(id);
  const keys = { host: added.host ?? old.host, tokens: { ...old.tokens, ...added.tokens } };
  return myTables.update((tables) => ({ ...tables, [id]: keys }));
}

/** Gives the function that brings its keys back. */
export function forgetTable(id: string): () => void {
  const keys = keysOf(id);
  myTables.update(({ [id]: _, ...others }) => others);
  return () => rememberKeys(id, keys);
}

/** Gives the function that brings its key back. */
export function forgetSeat(id: string, seat: number): () => void {
  const token = keysOf(id).tokens[seat];
  if (token) forgetToken(id, token);
  return () => token && rememberKeys(id, { tokens: { [seat]: token } });
}

export function forgetToken(id: string, token: string): void {
  const { host, tokens } = keysOf(id);
  const kept = Object.fromEntries(Object.entries(tokens).filter(([, each]) => each !== token));
  if (!host && Object.keys(kept).length === 0) forgetTable(id);
  else myTables.update((tables) => ({ ...tables, [id]: { host, tokens: kept } }));
}

export function tablePath(id: string): string {
  return `table/?id=${encodeURIComponent(id)}`;
}

/** Keys travel in the fragment, which browsers send to no server. */
export function fragmentOf({ host, tokens }: Keys): string {
  const fragment = new URLSearchParams(Object.values(tokens).map((token) => ["seat", token]));
  if (host) fragment.set("host", host);
  return `#${fragment}`;
}

/** Opens a table with these keys, even in a browser that stores nothing. */
export function goToTable(id: string, keys: Keys): void {
  location.assign(siteUrl(tablePath(id)) + (rememberKeys(id, keys) ? "" : fragmentOf(keys)));
}
