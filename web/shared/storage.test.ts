import { beforeEach, expect, test, vi } from "vitest";
import { definedStores, defineStore, storageTrouble } from "./storage";

const KEY = "alchemists.count";
const stored = (version: number, data: unknown) => JSON.stringify({ version, data });
const counter = () => defineStore({ key: "count", version: 2, initial: 0, merge: "stays" });

beforeEach(() => storageTrouble.write(null));

test("a value is kept with its version, and a change builds on another tab's", () => {
  const [here, there] = [counter(), counter()];
  here.write(1);
  there.update((count) => count + 1);
  here.update((count) => count + 1);
  expect(localStorage.getItem(KEY)).toBe(stored(2, 3));
});

test("listeners hear of another tab's change to this key only", () => {
  const listener = vi.fn();
  counter().subscribe(listener);
  for (const key of [KEY, "other"]) dispatchEvent(new StorageEvent("storage", { key }));
  expect(listener).toHaveBeenCalledOnce();
});

test("an older version is brought up to date", () => {
  localStorage.setItem(KEY, stored(1, "7"));
  const parse = (data: unknown, version: number) => (version === 1 ? Number(data) : -1);
  expect(defineStore({ key: "count", version: 2, initial: 0, parse, merge: "stays" }).read()).toBe(7);
});

test("a newer version is left alone, and changes live in memory", () => {
  localStorage.setItem(KEY, stored(3, "future"));
  const store = counter();
  expect([store.read(), store.write(1), store.read()]).toEqual([0, false, 1]);
  expect([localStorage.getItem(KEY), storageTrouble.read()]).toEqual([stored(3, "future"), "newer"]);
});

test.each(['{"version": 2, "da', "null", '{"data": 1}', stored(2, "text")])(
  "%s is set aside as damaged",
  (text) => {
    localStorage.setItem(KEY, text);
    counter().update((count) => count + 1);
    expect([localStorage.getItem(KEY), localStorage.getItem(`${KEY}.damaged`)]).toEqual([stored(2, 1), text]);
  },
);

test("blocked storage is told, and changes live in memory", () => {
  vi.stubGlobal("localStorage", undefined);
  const store = counter();
  expect([store.write(1), store.read(), storageTrouble.read()]).toEqual([false, 1, "unsaved"]);
});

test("a damaged item of a record goes alone, but a file that holds one is still refused", () => {
  const parse = (data: unknown) =>
    Object.fromEntries(Object.entries(data as object).map(([key, text]) => [key, text.trim()]));
  const store = defineStore({ key: "names", version: 1, initial: {}, parse, salvage: true, merge: "stays" });
  const packed = { version: 1, data: { a: "Ada", b: 1, c: "Cy" } };
  localStorage.setItem("alchemists.names", JSON.stringify(packed));
  expect([store.read(), storageTrouble.read()]).toEqual([{ a: "Ada", c: "Cy" }, "damaged"]);
  expect(() => definedStores.get("names")?.unpack(packed)).toThrow();
});
