import { expect, test } from "vitest";
import { keysOf, rememberKeys, type Visit } from "../session";
import { mountHook, pass, serve } from "../testing/page";
import { useLostSeats } from "./useLostSeats";

test("a device with two seats forgets the one that was freed, and says so until it takes another", async () => {
  serve(() => ({ tables: [{ table: {}, seats: [0] }] }));
  rememberKeys("id", { tokens: { 0: "ada", 1: "bo" } });
  const visit = (...seats: number[]) => ({ id: "id", seats, state: { step: 1 } }) as Visit;
  const lost = mountHook(useLostSeats, visit(0, 1));
  await pass(200);
  expect(keysOf("id").tokens).toEqual({ 0: "ada" });
  const told = [[0], [0], [0, 2]].map((seats) => {
    lost.update(visit(...seats));
    return lost.now;
  });
  expect(told).toEqual([true, true, false]);
});
