import { expect, test } from "vitest";
import { randomId } from "../../shared";
import { noConnection, pass, refusal, serve } from "../../testing/page";
import { padOf } from "./pad";

/** A pad that has loaded. The server takes 100 ms, or fails as `trouble` says. */
async function opened() {
  const server = { notes: "first", trouble: null as (() => Response) | null };
  serve(async ({ body }) => {
    if (server.trouble) return server.trouble();
    if (body) server.notes = JSON.parse(body).notes;
    return new Promise((done) => setTimeout(done, 100, { marks: {}, notes: server.notes }));
  });
  const pad = padOf(randomId(), "token");
  pad.sync();
  await pass(200);
  return { pad, server, write: (notes: string) => pad.change(() => ({ notes })) };
}

test("a change made while another is on its way is saved too", async () => {
  const { pad, server, write } = await opened();
  write("second");
  await pass(50);
  write("third");
  await pass(500);
  expect([server.notes, pad.state.read().written?.notes]).toEqual(["third", "third"]);
});

test("a change made while fetching is not overwritten", async () => {
  const { pad, server, write } = await opened();
  pad.sync();
  write("second");
  await pass(500);
  expect([server.notes, pad.state.read().written?.notes]).toEqual(["second", "second"]);
});

test("during an outage a change counts as unsaved at once, and is saved afterwards", async () => {
  const { pad, server, write } = await opened();
  server.trouble = noConnection;
  pad.sync();
  await pass(100);
  expect(pad.state.read().unsaved).toBe(false);
  write("second");
  expect(pad.state.read().unsaved).toBe(true);
  server.trouble = null;
  await pass(1000);
  expect([server.notes, pad.state.read().unsaved]).toEqual(["second", undefined]);
});

test("a refused change is told, and taken back", async () => {
  const { pad, server, write } = await opened();
  server.trouble = () => refusal(422, "bad_note");
  write("second");
  await pass(100);
  expect(pad.state.read()).toMatchObject({ written: { notes: "first" }, error: { code: "bad_note" } });
});
