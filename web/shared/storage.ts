import { useEffect, useState } from "preact/hooks";
import type { Way } from "./merge";

/** Why a store's changes live only in this tab: a newer release wrote it, or the browser refuses. */
export type StorageTrouble = "newer" | "unsaved";

export interface Watchable<T> {
  read(): T;
  subscribe(listener: () => void): () => void;
}

export interface Store<T> extends Watchable<T> {
  /** False if the value could be kept only in memory. */
  write(value: T): boolean;
  update(change: (value: T) => T): boolean;
}

interface Format<T> {
  key: string;
  version: number;
  initial: T;
  /** Checks stored data of this version or an older one, and brings it up to date. Throws if it is damaged. */
  parse?: (data: unknown, version: number) => T;
  /** How another browser's copy joins this one (see merge.ts), or "stays" if it means nothing in another browser. */
  merge: NoInfer<Way<T>> | "stays";
  /** Each tab has its own, which outlasts a reload and goes with the tab. */
  perTab?: boolean;
}

/** A value in memory that components can follow with `useStore`. */
export function watchable<T>(initial: T): Watchable<T> & { write(value: T): void } {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    read: () => value,
    write(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const storageTrouble = watchable<StorageTrouble | null>(null);

// Even naming one throws where the browser forbids storage.
type Area = "localStorage" | "sessionStorage";

function stored(key: string, area: Area = "localStorage"): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

function keep(key: string, text: string, area: Area = "localStorage"): boolean {
  try {
    globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A value kept in localStorage as `{version, data}` under `alchemists.KEY`, in step across tabs. */
export function defineStore<T>(format: Format<T>): Store<T> {
  const key = `alchemists.${format.key}`;
  const area = format.perTab ? "sessionStorage" : "localStorage";
  const changes = watchable(null);
  let value = format.initial;
  let seen: string | null = null;
  let newer = false;

  function decode(text: string): T {
    try {
      const { version, data } = JSON.parse(text);
      if (!Number.isInteger(version)) throw new TypeError("no version");
      newer = version > format.version;
      if (newer) {
        storageTrouble.write("newer");
        return format.initial;
      }
      if (format.parse) return format.parse(data, version);
      if (typeof data !== typeof format.initial && format.initial !== null) throw new TypeError("wrong type");
      return data;
    } catch {
      // Set aside, so that the next write destroys nothing that could be rescued by hand.
      keep(`${key}.damaged`, text, area);
      return format.initial;
    }
  }

  // Another tab may have written since its event was last delivered, so always look.
  function read(): T {
    const text = stored(key, area);
    if (text !== seen) {
      seen = text;
      newer = false;
      value = text === null ? format.initial : decode(text);
    }
    return value;
  }

  function write(next: T): boolean {
    read();
    value = next;
    const text = JSON.stringify({ version: format.version, data: next });
    const saved = !newer && keep(key, text, area);
    if (saved) seen = text;
    else storageTrouble.write(newer ? "newer" : "unsaved");
    changes.write(null);
    return saved;
  }

  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) changes.write(null);
  });
  return { read, write, update: (change) => write(change(read())), subscribe: changes.subscribe };
}

export function useStore<T>(store: Watchable<T>): T {
  const [, redraw] = useState({});
  const value = store.read();
  useEffect(() => {
    if (store.read() !== value) redraw({});
    return store.subscribe(() => redraw({}));
  }, [store]);
  return value;
}
