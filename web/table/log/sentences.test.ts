import { expect, test } from "vitest";
import { speak } from "../../testing/language";
import { playedGame } from "../../testing/project";
import type { Happening } from "../wire";
import { sentence, worthTelling } from "./sentences";

const NAMES = ["Ada", "<b>{Bo}", "Cy", "Di"];
const events = [playedGame(2, "apprentice"), playedGame(4, "master")].flatMap(({ steps }) =>
  steps.flatMap((step) => step.events),
);

test.each(["en", "pl"] as const)(
  "every event of two whole games makes a sentence in %s",
  async (language) => {
    await speak(language);
    expect(new Set(events.map(({ type }) => type)).size).toBeGreaterThan(30);
    const told = events.map((event) => sentence(event, NAMES));
    expect(told.filter((text) => !text || /undefined|NaN|\[object|_/.test(text))).toEqual([]);
  },
);

test("a change names its reasons, with their amounts if there are several", async () => {
  const gold = (amount: number, ...reasons: object[]) =>
    ({ type: "gold_changed", seat: 1, amount, reasons }) as Happening;
  const order = { cause: "order_space", name: null, amount: -1 };
  expect(sentence(gold(-1, order), NAMES)).toBe("<b>{Bo} pays 1 gold (order space).");
  expect(sentence(gold(2, { ...order, cause: "sale", amount: 3 }, order), NAMES)).toBe(
    "<b>{Bo} gains 2 gold (sale +3, order space −1).",
  );
  await speak("pl");
  expect(sentence(gold(-1, order), NAMES)).toBe("<b>{Bo} płaci 1 sztukę złota (pole kolejności).");
});

test("a draw is told once: in full to its player, and as a count to the others", () => {
  const drawn = events.filter((event) => event.type === "drew");
  const told = worthTelling(events);
  expect(told.filter((event) => event.type === "drew")).toEqual(drawn.filter(({ seat }) => seat !== 0));
  expect(told.filter(({ type }) => type === "you_drew")).toHaveLength(
    drawn.filter(({ seat }) => seat === 0).length,
  );
});
