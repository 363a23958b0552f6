import { expect, test } from "vitest";
import { mountHook, pass, serve } from "../testing/page";
import { useWhereabouts } from "./whereabouts";

test("the site's address is asked for again after a restart, and when the player comes back", async () => {
  let reach = "loopback";
  serve(() => ({ reach }));
  const site = mountHook((connection: string) => useWhereabouts(connection).value?.reach, "away");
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
