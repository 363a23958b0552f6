import { expect, test } from "vitest";
import { fixture } from "../testing/project";
import { forgetToken, fragmentOf, habits, keysOf, myGrants, myTables, rememberKeys } from "./device";

const STORED = JSON.parse(fixture("browser/fixtures/device-1.json"));

test.each([
  ["alchemists.tables", myTables],
  ["alchemists.habits", habits],
  ["alchemists.grants", myGrants],
])("version 1 of %s opens whole", (key, store) => {
  localStorage.setItem(key, JSON.stringify(STORED[key]));
  expect(store.read()).toEqual(STORED[key].data);
});

test("keys add up, and one is forgotten without the others", () => {
  rememberKeys("id", { host: "host", tokens: { 0: "ada" } });
  rememberKeys("id", { host: null, tokens: { 1: "bo", 2: "cy" } });
  forgetToken("id", "bo");
  expect(fragmentOf(keysOf("id"))).toBe("#seat=ada&seat=cy&host=host");
});

test("a table named like a part of every object has no keys", () => {
  expect(keysOf("constructor")).toEqual({ host: null, tokens: {} });
});
