import { expect, test } from "vitest";
import { speak } from "../../testing/language";
import { playedGame } from "../../testing/project";
import type { Happening } from "../wire";
import { balances, roundsOf } from "./entries";
import { headline } from "./headlines";
import { ACCOUNTS, statement, type Told } from "./history";
import { sentence, worthTelling } from "./sentences";

const NAMES = ["Ada", "<b>{Bo}", "Cy", "Di"];
const games = [playedGame(2, "apprentice"), playedGame(4, "master")];
const events = games.flatMap(({ steps }) => steps.flatMap((step) => step.events));

const entriesOf = (steps: readonly Told[]) => roundsOf(steps).flatMap(({ entries }) => entries);
const moves = (...steps: object[][]) =>
  steps.map((events, step) => ({ step, kind: "move", events: events as Happening[] }));
const change = (type: string, seat: number, cause: string, amount: number) => ({
  type: `${type}_changed`,
  seat,
  amount,
  reasons: [{ cause, amount, name: null }],
});

test.each(["en", "pl"] as const)("every event and entry of two whole games reads in %s", async (language) => {
  await speak(language);
  expect(new Set(events.map(({ type }) => type)).size).toBeGreaterThan(30);
  const told = [
    ...events.map((event) => sentence(event, NAMES)),
    ...games.flatMap(({ steps }) => entriesOf(steps)).map((entry) => headline(entry, NAMES)),
  ];
  expect(told.filter((text) => !text || /undefined|NaN|\[object|_|\$/.test(text))).toEqual([]);
});

test.each(games)("no event is lost, and each declared action has one entry", ({ steps }) => {
  const [rounds, all] = [roundsOf(steps), steps.flatMap((step) => step.events)];
  expect(rounds.map(({ start }) => start?.round)).toEqual([undefined, 1, 2, 3, 4, 5, 6]);
  const kept = rounds.flatMap(({ start, entries }) => [start ?? [], ...entries.map((each) => each.events)]);
  expect(kept.flat()).toEqual(all);
  const actions = /^(took|transmuted|mixed|bought|published|endorsed|aspect_shown|mix_answered|declined)$/;
  for (const { head, events } of entriesOf(steps)) {
    expect(events.filter(({ type }) => actions.test(type))).toEqual(actions.test(head.type) ? [head] : []);
  }
  expect(entriesOf(steps).filter(({ part }) => part === "prepares" || part === "follows")).toEqual([]);
});

const offered = { type: "offered", seat: 0, potion: "red+", guarantee: "exact", price: 4 };
const mixed = { type: "mixed", seat: 0, result: { space: "sell", offered: "red+", quality: "exact" } };
const sold = [mixed, { type: "sale_settled", seat: 0, paid: true }, change("gold", 0, "sale", 4)];

test("a sale is one entry with all that it brought, whatever comes between its halves", () => {
  const [sale, ...others] = entriesOf(
    moves([offered, change("gold", 0, "favor", 1)], [{ type: "came_back", seat: 1 }], sold),
  );
  expect(others.map(({ head }) => head.type)).toEqual(["came_back"]);
  expect(sale && headline(sale, NAMES)).toBe("Ada sells healing (quality: exact).");
  expect(sale && balances(sale)).toEqual([{ seat: 0, gold: 5, reputation: 0 }]);
});

test("a draw in the forest is an action, and one from an order space is not", () => {
  const drew = { type: "drew", seat: 0, ingredients: 1, favors: 0 };
  const steps = moves([{ type: "order_chosen", seat: 0 }, { type: "reshuffled" }, drew], [drew, drew]);
  expect(entriesOf(steps).map(({ head }) => head.type)).toEqual(["order_chosen", "drew", "drew"]);
});

test("a move that was taken back stands apart, and is in no account", () => {
  const placed = [{ type: "placed", seat: 0 }];
  const steps = moves(placed, [...placed, change("gold", 0, "purchase", -3)], [], placed);
  steps[2] = { step: 2, kind: "undo", events: [{ type: "undone", seat: 0, to_step: 0 } as Happening] };
  expect(entriesOf(steps).map(({ undone, events }) => [undone, events.length])).toEqual([
    [false, 2],
    [true, 2],
    [false, 1],
  ]);
  expect(statement(steps, 0, "gold", 2)).toEqual({ start: 2, rounds: [] });
});

test.each(games)(
  "every account leads from the printed start to each round's figure",
  ({ steps, figures }) => {
    const views = steps.flatMap(({ view }) => view ?? []);
    for (const [seat, player] of views.at(-1)?.players.entries() ?? []) {
      for (const account of ACCOUNTS) {
        const { start, rounds } = statement(steps, seat, account, player[account]);
        expect(start).toBe(figures.numbers[`starting_${account}`]);
        expect(rounds.length).toBeGreaterThan(0);
        for (const { round, balance } of rounds) {
          const after = views.find((view) => view.round > round || view.is_over);
          expect(balance).toBe(after?.players[seat]?.[account]);
        }
      }
    }
  },
);

test("the conference and a lost action read as sentences", async () => {
  const conference = { type: "conference_held", round: 3, seals: [1, 0, 2] } as Happening;
  const lost = { type: "declined", seat: 0, space: "buy", cubes: 1, lacks: "gold" } as Happening;
  expect(sentence(conference, ["Ada", "Bo", "Cy"])).toBe(
    "The conference meets. Ada brings one seal, Bo brings no seal, and Cy brings 2 seals.",
  );
  expect(sentence(lost, NAMES)).toBe("Ada has to give up “Buy an artifact”: not enough gold.");
});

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
