// The pocket edition's games, in IndexedDB. `pocket/store.py` gives the keys their meaning.
// It runs in the page, not in Python's worker: when Safari freezes or ends a worker in mid-transaction, as
// leaving a page does, no later page can write.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

export type Entry = [key: string, value: Uint8Array];
export type Expected = [key: string, value: Uint8Array | undefined];
export type Refusal = "full" | "blocked" | "newer";

// One for the whole origin, like the seats' keys in local storage.
const NAME = "alchemists";
const VERSION = 1;

type Schema = { games: { key: string; value: Uint8Array } };
type Games<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ["games"], "games", Mode>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;
let isLeft = false;
const underWay = new Set<{ abort(): void }>();

function close() {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

function abort(transaction: { abort(): void }) {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed, which needs no more of this page.
  }
}

// A page that is kept for the Back button would go on holding its transactions' locks.
addEventListener("pagehide", () => {
  isLeft = true;
  underWay.forEach(abort);
  close();
});
addEventListener("pageshow", () => {
  isLeft = false;
});

/** One transaction. It resolves once all that it wrote is on disk. */
async function using<T, Mode extends IDBTransactionMode>(
  mode: Mode,
  work: (store: Games<Mode>) => Promise<T>,
): Promise<T | Refusal> {
  // Safari drops the connection of a page that has been in the background, so a second try reconnects.
  for (let tries = 0; tries < 2 && !isLeft; tries++) {
    try {
      opened ??= openDB<Schema>(NAME, VERSION, {
        upgrade: (database) => void database.createObjectStore("games"),
        blocking: close,
        terminated: close,
      });
      const transaction = (await opened).transaction("games", mode, { durability: "strict" });
      underWay.add(transaction);
      const done = transaction.done.finally(() => underWay.delete(transaction));
      done.catch(() => {});
      const result = await work(transaction.store).catch((error) => {
        abort(transaction);
        throw error;
      });
      if (mode !== "readonly") await done;
      return result;
    } catch (error) {
      close();
      const { name } = error as DOMException;
      if (name === "QuotaExceededError") return "full";
      if (name === "VersionError") return "newer";
    }
  }
  return "blocked";
}

function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one && other ? indexedDB.cmp(one, other) === 0 : one === other;
}

/** In the order of the keys, both ends included. */
export function read(first: string, last: string, onlyLast = false): Promise<Entry[] | Refusal> {
  return using("readonly", async (store): Promise<Entry[]> => {
    const range = IDBKeyRange.bound(first, last);
    if (onlyLast) {
      const found = await store.openCursor(range, "prev");
      return found ? [[found.key, found.value]] : [];
    }
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return values.map((value, place) => [keys[place] as string, value]);
  });
}

/** False, with nothing written, unless the `expected` keys hold just those values. */
export function write(entries: Entry[], expected: Expected[]): Promise<boolean | Refusal> {
  return using("readwrite", async (store) => {
    const found = await Promise.all(expected.map(([key]) => store.get(key)));
    if (!expected.every(([, value], place) => isSame(value, found[place]))) return false;
    await Promise.all(entries.map(([key, value]) => store.put(value, key)));
    return true;
  });
}

/** Takes out all that is kept of one table. Writing what it gives puts that back. */
export function takeOut(tableId: string): Promise<Entry[] | Refusal> {
  return using("readwrite", async (store): Promise<Entry[]> => {
    const keys = (await store.getAllKeys()).filter((key) => key.split("/")[1] === tableId);
    const values = await Promise.all(keys.map((key) => store.get(key)));
    await Promise.all(keys.map((key) => store.delete(key)));
    return keys.map((key, place) => [key, values[place] as Uint8Array]);
  });
}
