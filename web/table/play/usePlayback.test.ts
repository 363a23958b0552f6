import { expect, onTestFinished, test } from "vitest";
import type { Table } from "../../session";
import { mountHook, noConnection, pass, serve } from "../../testing/page";
import type { Step } from "../wire";
import { pace } from "./pace";
import { BREWING_MS } from "./scenes";
import { usePlayback } from "./usePlayback";

const BEAT_MS = 920;
const MIXED_MS = 2000;

type Move = [seat: number, event: string];

const viewAt = (step: number) => ({ round: step, to_act: [0] });

function stepOf([seat, type]: Move, step: number): Step {
  return { step, seat, kind: "move", events: [{ type, seat }], view: viewAt(step) } as unknown as Step;
}

/** Seat 0 has seen step 0, and then these moves are made at once. */
async function watching(moves: Move[], outages = 0, seats = [{}, {}]) {
  const steps = [[1, "took"] as Move, ...moves].map(stepOf);
  let failures = outages;
  const sent = serve(({ path }) => {
    const after = Number(new URLSearchParams(path.split("?")[1]).get("after"));
    return after >= 0 && failures-- > 0 ? noConnection() : { steps: steps.slice(after + 1) };
  });
  const tableAt = (step: number) => {
    const state = { step, seat: 0, view: viewAt(step), latest: steps[step], table: { seats } };
    return { state, asSeat: { path: { table_id: "id" }, token: "ada" } } as unknown as Table;
  };
  const playback = mountHook((table: Table) => usePlayback(table, true), tableAt(0));
  await pass(100);
  playback.update(tableAt(moves.length));
  await pass(100);
  return { playback, sent };
}

const takes = (count: number) => Array<Move>(count).fill([1, "took"]);

test("others' moves are shown one by one, each with its own view", async () => {
  const { playback } = await watching(takes(3));
  for (const step of [1, 2, 3]) {
    expect(playback.now).toMatchObject({ step, view: { round: step }, idle: false, behind: true });
    await pass(BEAT_MS + 100);
  }
  expect(playback.now).toMatchObject({ step: 3, idle: true, behind: false });
});

test("steps that the state carries are not fetched", async () => {
  const { playback, sent } = await watching([]);
  const [earlier, latest] = takes(2).map((move, nth) => stepOf(move, nth + 1));
  const state = {
    step: 2,
    seat: 0,
    view: viewAt(2),
    latest,
    table: { seats: [] },
    extras: { earlier: [earlier] },
  };
  playback.update({ state } as unknown as Table);
  await pass(200);
  expect(playback.now).toMatchObject({ step: 1, view: { round: 1 } });
  await pass(BEAT_MS + 100);
  expect([playback.now.step, sent.length]).toEqual([2, 1]);
});

test("skipping shows the present at once", async () => {
  const { playback } = await watching(takes(5));
  playback.now.skip();
  await pass(300);
  expect(playback.now).toMatchObject({ step: 5, idle: true, steps: { length: 6 } });
});

test("a mix brews before its result is told, and another player's passes by itself", async () => {
  const { playback, sent } = await watching([[1, "mixed"]]);
  expect(playback.now).toMatchObject({ step: 0, scene: { headline: { type: "mixed" } }, held: false });
  await pass(BREWING_MS);
  expect(playback.now).toMatchObject({ step: 1, idle: false });
  await pass(MIXED_MS + 100);
  expect(playback.now).toMatchObject({ scene: undefined, idle: true });
  // A single step comes with the state.
  expect(sent).toHaveLength(1);
});

test("the player's own mix waits for them", async () => {
  const { playback } = await watching([[0, "mixed"], ...takes(1)]);
  await pass(20_000);
  expect(playback.now).toMatchObject({ step: 1, held: true });
  playback.now.carryOn();
  await pass(300);
  expect(playback.now).toMatchObject({ step: 2, held: false });
});

test("at the instant pace, only the player's own results wait, each in its turn", async () => {
  pace.write("instant");
  onTestFinished(() => void pace.write("usual"));
  const { playback } = await watching([
    [1, "mixed"],
    [0, "mixed"],
    [1, "mixed"],
    [0, "aspect_shown"],
    ...takes(1),
  ]);
  for (const type of ["mixed", "aspect_shown"]) {
    await pass(20_000);
    expect(playback.now).toMatchObject({
      step: 5,
      held: true,
      idle: false,
      scene: { headline: { type, seat: 0 } },
    });
    playback.now.carryOn();
  }
  await pass(100);
  expect(playback.now).toMatchObject({ scene: undefined, idle: true, view: { round: 5 } });
});

test("skipping stops at the player's own result", async () => {
  const { playback } = await watching([[0, "mixed"], ...takes(2)]);
  playback.now.skip();
  await pass(20_000);
  expect(playback.now).toMatchObject({ step: 3, held: true });
  playback.now.carryOn();
  await pass(100);
  expect(playback.now.idle).toBe(true);
});

test("while a bot plays for the only person, nothing waits for them, and nothing can be skipped", async () => {
  const { playback } = await watching([[0, "mixed"], ...takes(1)], 0, [
    { standin: "adept" },
    { bot: "adept" },
  ]);
  expect(playback.now.behind).toBe(false);
  await pass(5000);
  expect(playback.now).toMatchObject({ step: 2, idle: true });
});

test("after a long absence it jumps, and fetches no views", async () => {
  const { playback, sent } = await watching(takes(61));
  expect(playback.now).toMatchObject({ step: 61, idle: true });
  expect(sent.at(-1)?.path).toBe("/api/tables/id/steps?after=0&views=false");
});

test("steps that could not be fetched are asked for again", async () => {
  const { playback } = await watching(takes(2), 2);
  expect(playback.now.step).toBe(0);
  await pass(5000);
  expect(playback.now).toMatchObject({ step: 2, idle: true });
});
