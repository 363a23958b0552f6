// Ready-made ways for a store to take in another browser's copy of itself.

/**
 * Gives what this browser should hold from now on. It changes neither argument, loses nothing that a person made,
 * and gives the same again if `theirs` comes a second time. `initial` is the value before anyone chose one.
 */
export type Way<T> = (mine: T, theirs: T, initial?: T) => T;

const isRecord = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}

export const same = (one: unknown, other: unknown) => canonical(one) === canonical(other);

/** This browser's choice stands, if it has made one. */
export function setting<T>(mine: T, theirs: T, initial?: T): T {
  return mine == null || same(mine, initial) ? theirs : mine;
}

export function union<T>(mine: T[], theirs: T[]): T[] {
  const known = new Set(mine.map(canonical));
  return [...mine, ...theirs.filter((each) => !known.has(canonical(each)))];
}

export const larger = (mine: number, theirs: number) => Math.max(mine, theirs);
export const either = (mine: boolean, theirs: boolean) => mine || theirs;

/** An object, field by field. A field without a way of its own is a `setting`. */
export function fields<T extends object>(ways: { [Field in keyof T]?: Way<T[Field]> } = {}): Way<T> {
  return (mine, theirs, initial) => {
    const merged = { ...theirs, ...mine };
    for (const field of Object.keys(theirs) as (keyof T)[]) {
      if (!Object.hasOwn(mine, field)) continue;
      const way = (Object.hasOwn(ways, field) && ways[field]) || setting;
      merged[field] = way(mine[field], theirs[field], initial?.[field]);
    }
    return merged;
  };
}

/** A record with the keys of both. `way` settles a key that both have. */
export function byKey<T>(way: Way<T> = setting): Way<Record<string, T>> {
  return (mine, theirs) => {
    const merged = new Map(Object.entries(mine));
    for (const [key, value] of Object.entries(theirs))
      merged.set(key, merged.has(key) ? way(merged.get(key) as T, value) : value);
    return Object.fromEntries(merged);
  };
}

/** A list with the items of both, this browser's first. `way` settles an item that both have. */
export function byId<T>(idOf: (item: T) => string, way: Way<T> = setting): Way<T[]> {
  return (mine, theirs) => {
    const others = new Map(theirs.map((item) => [idOf(item), item]));
    const known = new Set(mine.map(idOf));
    return [
      ...mine.map((item) => (others.has(idOf(item)) ? way(item, others.get(idOf(item)) as T) : item)),
      ...theirs.filter((item) => !known.has(idOf(item))),
    ];
  };
}

/** Changes with any one letter of a value, but not with the order of its keys. Saved files hold it, so it is fixed. */
export function fingerprint(value: unknown): string {
  const text = canonical(value).normalize();
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(16);
}

/**
 * A list in which two different versions of one item both survive. Theirs gets an id made from its `content`, so
 * that it is known when it comes again, and `setApart` may rename it.
 */
export function bothVersions<T extends { id: string }>(
  content: (item: T) => unknown,
  setApart: (item: T, others: T[]) => T = (item) => item,
): Way<T[]> {
  const original = (item: T) => item.id.split("_")[0];
  return (mine, theirs) => {
    const merged = [...mine];
    for (const item of theirs) {
      const versions = merged.filter((each) => original(each) === original(item));
      if (versions.some((each) => same(content(each), content(item)))) continue;
      const id = `${original(item)}_${fingerprint(content(item))}`;
      if (!versions.some((each) => each.id === item.id)) merged.push(item);
      else if (!versions.some((each) => each.id === id)) merged.push(setApart({ ...item, id }, merged));
    }
    return merged;
  };
}
