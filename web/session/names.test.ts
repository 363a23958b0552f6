import { expect, test } from "vitest";
import { speak } from "../testing/language";
import { myName } from "./create";
import { seatNames } from "./names";

test.each([
  ["en", "pl"],
  ["pl", "en"],
] as const)("a seat that got the default name in %s has it in %s too", async (then, now) => {
  await speak(then);
  const name = myName();
  await speak(now);
  expect(myName()).not.toBe(name);
  expect(seatNames([{ name }, { name: "Ada" }])).toEqual([myName(), "Ada"]);
});

test.each([
  ["en", "fizz", ["Soot", "Quill", "Cinder"]],
  ["pl", "Kopeć", ["Bąbel", "Tygiel", "Iskra"]],
] as const)("in %s, bots of one kind have names of their own, and not %s's", async (language, name, bots) => {
  await speak(language);
  expect(seatNames([{ name }, ...bots.map(() => ({ bot: "novice" }))])).toEqual([name, ...bots]);
});
