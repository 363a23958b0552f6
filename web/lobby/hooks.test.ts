import { expect, test } from "vitest";
import { type Connection, keysOf, rememberKeys, type Visit } from "../session";
import { mountHook, pass, serve } from "../testing/page";
import { useWhereabouts } from "./links";
import { useLostSeats } from "./useLostSeats";

test("the site's address is asked for again after a restart, and when the player comes back", async () => {
  let reach = "loopback";
  serve(() => ({ reach }));
  const site = mountHook((connection: Connection) => useWhereabouts(connection).value?.reach, "away");
  await pass(200);
  expect(site.now).toBe("loopback");
  reach = "lan";
  site.update("live");
  await pass(200);
  expect(site.now).toBe("lan");
  reach = "public";
  dispatchEvent(new Event("focus"));
  await pass(200);
  expect(site.now).toBe("public");
});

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
