import { expect, test } from "vitest";
import { bothVersions, byKey, fields, same } from "./merge";

test("a setting that was never chosen gives way, and a chosen one stands", () => {
  const initial = { name: "", pace: "usual" };
  const merged = fields<typeof initial>()(
    { name: "Ada", pace: "usual" },
    { name: "Bo", pace: "fast" },
    initial,
  );
  expect(merged).toEqual({ name: "Ada", pace: "fast" });
});

test("keys named like parts of every object are only keys", () => {
  const theirs = JSON.parse('{"__proto__": 1, "constructor": 2}');
  expect(Object.entries(byKey()({}, theirs))).toEqual(Object.entries(theirs));
});

test("the order of keys makes no difference", () => {
  expect([same({ a: 1, b: [1, 2] }, { b: [1, 2], a: 1 }), same([1, 2], [2, 1])]).toEqual([true, false]);
});

test("two versions stay two, however often they go there and back", () => {
  const way = bothVersions<{ id: string; text: string }>(({ text }) => text);
  let [here, there] = [[{ id: "a", text: "one" }], [{ id: "a", text: "two" }]];
  for (let trip = 0; trip < 3; trip++) {
    here = way(here, there);
    there = way(there, here);
  }
  expect([here, there].map((all) => all.map(({ text }) => text).join())).toEqual(["one,two", "two,one"]);
});

test("a copy that was changed here does not come again", () => {
  const way = bothVersions<{ id: string; text: string }>(({ text }) => text);
  const theirs = [{ id: "a", text: "two" }];
  const changed = way([{ id: "a", text: "one" }], theirs).map((each) => ({ ...each, text: `${each.text}!` }));
  expect(way(changed, theirs)).toEqual(changed);
});
