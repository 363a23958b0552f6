import { expect, test, vi } from "vitest";
import type { Table } from "../../session";
import { mountHook, pass, refusal, serve } from "../../testing/page";
import type { Asking } from "../ask/asking";
import { useHint } from "./useHint";

const TABLE = { asSeat: { path: { table_id: "id" }, token: "token" } } as Table;
const HINT = {
  decision: "first",
  draft: [{ move: "order 3", typed_move: { type: "order", number: 3 } }],
  reasons: [],
};

function atQuestion() {
  const pick = vi.fn();
  const ask = { question: { kind: "order" }, pick } as unknown as Asking;
  const hinting = mountHook((now: string | null) => useHint(TABLE, now, now ? ask : null), "first");
  return { hinting, pick };
}

const slowly = () => new Promise((answer) => setTimeout(answer, 1000, HINT));

test("it is asked for once, and set out again at each request", async () => {
  const sent = serve(slowly);
  const { hinting, pick } = atQuestion();
  hinting.now.request();
  hinting.now.request();
  await pass(1100);
  hinting.now.close();
  await pass();
  expect(hinting.now.shown).toBeNull();
  hinting.now.request();
  await pass();
  expect([sent.length, hinting.now.shown?.hint]).toEqual([1, HINT]);
  expect(pick.mock.calls).toEqual([[{ move: "order 3" }], [{ move: "order 3" }]]);
});

test.each([
  ["the next question", "second"],
  ["the curtain", null],
  ["a player who has closed it", "first"],
])("one that comes late leaves %s alone", async (_, next) => {
  serve(slowly);
  const { hinting, pick } = atQuestion();
  hinting.now.request();
  await pass(100);
  if (next === "first") hinting.now.close();
  hinting.update(next);
  await pass(1100);
  expect([hinting.now.shown, pick.mock.calls]).toEqual([null, []]);
});

test("after a refusal it can be asked for again", async () => {
  const replies = [HINT, refusal(429, "server_busy")];
  serve(() => replies.pop());
  const { hinting } = atQuestion();
  hinting.now.request();
  await pass(100);
  expect(hinting.now.shown?.error).toMatchObject({ code: "server_busy" });
  hinting.now.request();
  await pass(100);
  expect(hinting.now.shown).toEqual({ decision: "first", hint: HINT });
});
