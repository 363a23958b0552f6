import { expect, test } from "vitest";
import { definesStore } from "./stores";

test.each([
  ["const kept = defineStore({});", true],
  ["export const kept: Store<Map<string, number>> =\n  defineStore<Map<string, number>>({});", true],
  ["// const kept = defineStore({});", false],
  ['export { defineStore } from "./storage";', false],
])("%s defines a store: %s", (source, defines) => {
  expect(definesStore("kept.ts", source)).toBe(defines);
});

test.each([
  ["kept.ts", "const later = () => defineStore({});", "a constant of the module"],
  ["kept.ts", 'import { defineStore as keep } from "../shared";', "renames"],
  ["main.tsx", "const kept = defineStore({});", "a module of its own"],
])("a store that could be missed stops the build: %s, %s", (file, source, why) => {
  expect(() => definesStore(file, source)).toThrow(why);
});
