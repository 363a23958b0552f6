import { expect, test } from "vitest";
import { fakeSockets, mountHook, noConnection, pass, type Sent, serve } from "../testing/page";
import { rememberKeys } from "./device";
import { useTable } from "./useTable";

const stateAt = (step: number, seat: number | null = 0) => ({
  step,
  seat,
  decision: `d${step}`,
  table: { seats: [] },
});

async function seated(tokens: Record<string, string>, answer: (sent: Sent) => unknown) {
  const [sent, sockets] = [serve(answer), fakeSockets()];
  rememberKeys("id", { tokens });
  const table = mountHook(useTable, "id");
  sockets[0]?.push(stateAt(1));
  await pass();
  return { table, sent, sockets };
}

test("a move that is made twice is sent once, and again unchanged if its reply is lost", async () => {
  const { table, sent } = await seated({ 0: "ada" }, (): unknown =>
    sent.length === 1 ? noConnection() : stateAt(2),
  );
  table.now.visit?.play(["done"]);
  table.now.visit?.play(["done"]);
  await pass(100);
  expect(sent).toHaveLength(1);
  await pass(1000);
  expect(sent.map(({ body }) => JSON.parse(body))).toEqual(
    Array(2).fill({ decision: "d1", moves: ["done"] }),
  );
  expect(table.now.visit?.state.step).toBe(2);
});

test("a reply does not take back a newer state from the socket", async () => {
  const { table, sockets } = await seated({ 0: "ada" }, () => stateAt(2));
  table.now.visit?.play(["done"]);
  sockets[0]?.push(stateAt(3));
  await pass(100);
  expect(table.now.visit?.state.step).toBe(3);
});

test("a shared device watches until a seat is chosen, and drops the last seat's late reply", async () => {
  const late = () => new Promise((done) => setTimeout(done, 500, stateAt(2, 0)));
  const { table, sockets } = await seated({ 0: "ada", 1: "bo" }, late);
  async function sit(seat: number) {
    table.now.visit?.sit(seat);
    await pass(200);
    sockets.at(-1)?.push(stateAt(1, seat));
    await pass();
  }
  await sit(0);
  table.now.visit?.play(["done"]);
  await sit(1);
  await pass(1000);
  expect(sockets.map(({ sent }) => JSON.parse(sent[0] ?? "").token)).toEqual([null, "ada", "bo"]);
  expect(table.now.visit?.state.seat).toBe(1);
});
