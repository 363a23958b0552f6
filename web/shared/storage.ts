import { useEffect, useState } from "preact/hooks";
import { same, type Way } from "./merge";
import { salvaged } from "./salvage";

/** Why a store's changes live only in this tab: a newer release wrote it, or the browser refuses. Or some of it is gone. */
export type StorageTrouble = "newer" | "unsaved" | "damaged";

export interface Watchable<T> {
  read(): T;
  subscribe(listener: () => void): () => void;
}

export interface Store<T> extends Watchable<T> {
  /** False if the value could be kept only in memory. */
  write(value: T): boolean;
  update(change: (value: T) => T): boolean;
}

/** How many things there are of each kind. */
export type Counts = Record<string, number>;

export interface Packed {
  version: number;
  data: unknown;
}

interface Format<T> {
  key: string;
  version: number;
  initial: T;
  /** Checks stored data of this version or an older one, and brings it up to date. Throws if it is damaged. */
  parse?: (data: unknown, version: number) => T;
  /** It is a list or record, or these fields are, of which a damaged item is left out and the rest still opens. */
  salvage?: true | readonly (keyof T & string)[];
  /** How another browser's copy joins this one (see merge.ts), or "stays" if it means nothing in another browser. */
  merge: NoInfer<Way<T>> | "stays";
  /** Each tab has its own, which outlasts a reload and goes with the tab. */
  perTab?: boolean;
  /** What a person has made here, and would be sorry to lose. Each kind has a message `things-count-KIND`. */
  count?: (value: NoInfer<T>) => Counts;
}

/** A store as those see it who deal with all of them. */
export interface DefinedStore {
  format: Format<unknown>;
  store: Store<unknown>;
  /** Whether a newer release wrote what is stored. */
  isNewer(): boolean;
  /** Null if there is nothing to carry. */
  pack(): Packed | null;
  /** Throws if it is damaged. */
  unpack(packed: Packed): unknown;
}

/** By key, the stores of the modules that this page has loaded. */
export const definedStores = new Map<string, DefinedStore>();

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

const anyChange = watchable(null);
/** Listens to every store, in this tab and others. */
export const onStored = anyChange.subscribe;

const fullKey = (key: string) => `alchemists.${key}`;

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
  const key = fullKey(format.key);
  const area = format.perTab ? "sessionStorage" : "localStorage";
  const changes = watchable(null);
  let value = format.initial;
  let seen: string | null = null;
  let newer = false;

  function unpack({ version, data }: Packed): T {
    if (!Number.isInteger(version)) throw new TypeError("no version");
    if (format.parse) return format.parse(data, version);
    if (typeof data !== typeof format.initial && format.initial !== null) throw new TypeError("wrong type");
    return data as T;
  }

  function decode(text: string): T {
    try {
      const packed: Packed = JSON.parse(text);
      newer = Number.isInteger(packed.version) && packed.version > format.version;
      if (newer) {
        storageTrouble.write("newer");
        return format.initial;
      }
      return unpack(packed);
    } catch {
      // Set aside, so that the next write destroys nothing that could be rescued by hand.
      keep(`${key}.damaged`, text, area);
      return salvage(text);
    }
  }

  function salvage(text: string): T {
    if (!format.salvage) return format.initial;
    storageTrouble.write("damaged");
    try {
      const { version, data } = JSON.parse(text);
      const parse = (data: unknown) => unpack({ version, data });
      return parse(salvaged(data, format.salvage, parse));
    } catch {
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

  function isNewer(): boolean {
    read();
    return newer;
  }

  function pack(): Packed | null {
    if (isNewer()) return JSON.parse(seen as string);
    return same(value, format.initial) ? null : { version: format.version, data: value };
  }

  changes.subscribe(() => anyChange.write(null));
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) changes.write(null);
  });
  // A page that comes back from the history has missed those events.
  addEventListener("pageshow", (event) => event.persisted && changes.write(null));
  const store: Store<T> = {
    read,
    write,
    update: (change) => write(change(read())),
    subscribe: changes.subscribe,
  };
  definedStores.set(format.key, { format, store, isNewer, pack, unpack } as DefinedStore);
  return store;
}

/** Gives several stores new values, by key. If one cannot be saved, none changes. */
export function writeTogether(values: Map<string, unknown>): boolean {
  const written: [string, string | null][] = [];
  for (const [name, data] of values) {
    const [key, known] = [fullKey(name), definedStores.get(name)];
    const before = stored(key);
    if (known && !known.isNewer() && keep(key, JSON.stringify({ version: known.format.version, data }))) {
      written.unshift([key, before]);
      continue;
    }
    for (const [each, text] of written) text === null ? localStorage.removeItem(each) : keep(each, text);
    return false;
  }
  // As if another tab had written.
  for (const [key] of written) dispatchEvent(new StorageEvent("storage", { key }));
  return true;
}

/** The sum by kind, without the kinds of which there are none. */
export function addCounts(all: Counts[]): Counts {
  const sum: Counts = {};
  for (const [kind, count] of all.flatMap(Object.entries)) if (count) sum[kind] = (sum[kind] ?? 0) + count;
  return sum;
}

export function countStored(): Counts {
  return addCounts(
    [...definedStores.values()].map(({ format, store }) => format.count?.(store.read()) ?? {}),
  );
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
