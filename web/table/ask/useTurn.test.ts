import { expect, test } from "vitest";
import type { Table } from "../../session";
import { mountHook, noConnection, pass, refusal, type Sent, serve } from "../../testing/page";
import type { Notated } from "../wire";
import { useTurn } from "./useTurn";

const CUBE = { move: "place forage" } as Notated;

function preview({ body }: Sent) {
  const view = { question: { kind: "declare" }, seat: 0, hand: {}, players: [{}] };
  return { view, choices: [{}], draft: JSON.parse(body).moves.map((move: string) => ({ move })) };
}

function tableAt(step: number, seat: number | null, decision: string | null, to_act = [0, 1], id = "id") {
  const asSeat = { path: { table_id: id }, token: "token" };
  return { id, asSeat, state: { step, seat, decision, view: { to_act } } } as Table;
}

async function open(table: Table) {
  const turn = mountHook((now: Table) => useTurn(now, now.state.decision), table);
  await pass(200);
  return turn;
}

/** What a page that is opened now shows of the answer. */
async function reopened(table: Table) {
  const turn = await open(table);
  const shown = [turn.now.ask?.draft, turn.now.ask?.picks];
  turn.unmount();
  return shown;
}

const ADA = tableAt(5, 0, "ada's");
const [BEGUN, BLANK] = [
  [[CUBE], { potion: "red+" }],
  [[], {}],
];

async function begin() {
  const turn = await open(ADA);
  turn.now.ask?.pick({ potion: "red+" });
  turn.now.ask?.redraft((draft) => [...draft, CUBE]);
  await pass(200);
  return turn;
}

test("a draft is back after a reload, and stays cleared once it is cleared", async () => {
  serve(preview);
  (await begin()).unmount();
  expect(await reopened(ADA)).toEqual(BEGUN);
  (await open(ADA)).now.ask?.redraft(() => []);
  await pass(200);
  expect((await reopened(ADA))[0]).toEqual([]);
});

test("the first choices come with the state, and only a draft is asked about", async () => {
  const sent = serve(preview);
  const { view } = preview({ body: '{"moves":[]}' } as Sent);
  const extras = { first: { choices: [CUBE] } };
  const turn = await open({
    ...ADA,
    state: { ...ADA.state, view: { ...view, to_act: [0] }, extras },
  } as Table);
  expect([turn.now.ask?.options, sent.length]).toEqual([[CUBE], 0]);
  turn.now.ask?.redraft(() => [CUBE]);
  await pass(200);
  expect([turn.now.ask?.draft, sent.length]).toEqual([[CUBE], 1]);
});

test("a cube placed while the server is away is kept", async () => {
  let away = false;
  serve((sent) => (away ? noConnection() : preview(sent)));
  const turn = await open(ADA);
  away = true;
  turn.now.ask?.redraft(() => [CUBE]);
  await pass(100);
  turn.unmount();
  away = false;
  expect((await reopened(ADA))[0]).toEqual([CUBE]);
});

test("on a shared device it shows to no other seat, and waits for its own", async () => {
  serve(preview);
  const turn = await begin();
  for (const [table, shown] of [
    [tableAt(5, null, null), [undefined, undefined]],
    [tableAt(6, 1, "bo's"), BLANK],
    [tableAt(7, 0, "ada's"), BEGUN],
  ] as const) {
    turn.update(table);
    await pass(200);
    expect([turn.now.ask?.draft, turn.now.ask?.picks]).toEqual(shown);
  }
});

test.each([
  ["answered", tableAt(6, 0, null, [1]), BLANK],
  ["answered, as seen behind the curtain", tableAt(6, null, null, [1]), BLANK],
  ["undone and asked anew", tableAt(7, 0, "another"), BLANK],
  ["not yet known to a tab that lags", tableAt(4, 0, null, [1]), BEGUN],
  ["at another table", tableAt(9, 0, null, [1], "other"), BEGUN],
])("what is kept of a decision that is %s", async (_, later, kept) => {
  serve(preview);
  (await begin()).unmount();
  await reopened(later);
  expect(await reopened(ADA)).toEqual(kept);
});

test("a kept draft that the server cannot read does not bar the question", async () => {
  let strict = false;
  serve((sent) => (strict && sent.body.includes("place") ? refusal(422, "unknown_move") : preview(sent)));
  (await begin()).unmount();
  strict = true;
  const turn = await open(ADA);
  turn.now.retry();
  await pass(200);
  expect(turn.now.ask?.draft).toEqual([]);
});
