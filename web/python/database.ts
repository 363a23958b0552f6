// The pocket edition's games, in IndexedDB. `pocket/store.py` gives the keys their meaning.

import { type IDBPDatabase, openDB } from "idb";

export type Entry = [key: string, value: Uint8Array];
export type Expected = [key: string, value: Uint8Array | undefined];
export type Refusal = "full" | "blocked" | "newer";

/** Every tab hears here that another has written. */
export const CHANGES = "alchemists.games";
// One for the whole origin, like the seats' keys in local storage.
const NAME = "alchemists";
const VERSION = 1;

type Schema = { games: { key: string; value: Uint8Array } };
let opened: Promise<IDBPDatabase<Schema>> | undefined;

function close() {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | Refusal> {
  // Safari drops the connection of a page that has been in the background, so a second try reconnects.
  for (let tries = 1; ; tries++) {
    try {
      opened ??= openDB<Schema>(NAME, VERSION, {
        upgrade: (database) => void database.createObjectStore("games"),
        blocking: close,
        terminated: close,
      });
      return await work(await opened);
    } catch (error) {
      close();
      const { name } = error as DOMException;
      if (name === "QuotaExceededError") return "full";
      if (name === "VersionError") return "newer";
      if (tries === 2) return "blocked";
    }
  }
}

export function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one && other ? indexedDB.cmp(one, other) === 0 : one === other;
}

/** In the order of the keys, both ends included. */
export function read(first: string, last: string, onlyLast = false): Promise<Entry[] | Refusal> {
  return using(async (database): Promise<Entry[]> => {
    const [{ store }, range] = [database.transaction("games"), IDBKeyRange.bound(first, last)];
    if (onlyLast) {
      const found = await store.openCursor(range, "prev");
      return found ? [[found.key, found.value]] : [];
    }
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return values.map((value, place) => [keys[place] as string, value]);
  });
}

/** Resolves once all is on disk. False, with nothing written, unless the `expected` keys hold just those values. */
export function write(entries: Entry[], expected: Expected[]): Promise<boolean | Refusal> {
  return using(async (database) => {
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    async function change() {
      const found = await Promise.all(expected.map(([key]) => store.get(key)));
      if (!expected.every(([, value], place) => isSame(value, found[place]))) return false;
      await Promise.all(entries.map(([key, value]) => store.put(value, key)));
      return true;
    }
    return (await Promise.all([change(), done]))[0];
  });
}
