import { expect, test } from "vitest";
import { type Marks, withCells, withLines } from "../../notes";
import { noConnection, pass, refusal, serve } from "../../testing/page";
import { fixture } from "../../testing/project";
import { linesOf, openPad, type Written } from "./pad";

const SEAT = { tableId: "table", seat: 0, token: "token" };
const out = (ingredient: string): Marks => ({ [ingredient]: { "+++": "out" } });

/** It takes 100 ms to answer, or fails as `trouble` says. */
function standIn() {
  const server = {
    written: { marks: {}, notes: "first" } as Written,
    trouble: null as (() => Response) | null,
  };
  const sent = serve(async ({ body }) => {
    if (server.trouble) return server.trouble();
    const { marks = {}, notes = [] } = JSON.parse(body || "{}");
    const now = server.written;
    server.written = { marks: withCells(now.marks, marks), notes: withLines(linesOf(now), notes).join("\n") };
    return new Promise((done) => setTimeout(done, 100, server.written));
  });
  return Object.assign(server, { sent });
}

async function opened(seat = SEAT) {
  const pad = openPad(seat);
  pad.sync();
  await pass(500);
  return pad;
}

test("a device that has not heard of another's marks and notes erases none of them", async () => {
  const server = standIn();
  const laptop = await opened();
  server.written = { marks: out("fern"), notes: "first\nfrom the phone" };
  laptop.change(out("toad"), [{ old: "first", new: "second" }]);
  await pass(500);
  const all = { marks: { ...out("fern"), ...out("toad") }, notes: "second\nfrom the phone" };
  expect([server.written, laptop.state.read().written]).toEqual([all, all]);
});

test("a change shows at once and stays, whatever was on its way", async () => {
  const server = standIn();
  const pad = await opened();
  pad.sync();
  pad.change({}, [{ new: "second" }]);
  await pass(150);
  pad.change({}, [{ new: "third" }]);
  const shown = new Set([pad.state.read().written?.notes]);
  pad.state.subscribe(() => shown.add(pad.state.read().written?.notes));
  pad.hear({ marks: {}, notes: "first" });
  await pass(1000);
  expect([server.written.notes, ...shown]).toEqual(["first\nsecond\nthird", "first\nsecond\nthird"]);
});

test("another device's change is shown, and the echo of one's own costs no request", async () => {
  const server = standIn();
  const pad = await opened();
  pad.change(out("toad"));
  await pass(50);
  pad.hear(server.written);
  await pass(500);
  expect(server.sent.map(({ method }) => method)).toEqual(["GET", "PATCH"]);
  server.written = { marks: out("fern"), notes: "" };
  pad.hear(server.written);
  await pass(500);
  expect(pad.state.read().written).toEqual(server.written);
});

test("during an outage a change counts as unsaved, and is sent afterwards under the same id", async () => {
  const server = standIn();
  const pad = await opened();
  server.trouble = noConnection;
  pad.change(out("toad"));
  await pass(100);
  expect(pad.state.read()).toMatchObject({ written: { marks: out("toad") }, unsaved: true });
  server.trouble = null;
  await pass(1000);
  expect([server.written.marks, pad.state.read().unsaved]).toEqual([out("toad"), false]);
  expect(new Set(server.sent.slice(1).map(({ body }) => JSON.parse(body).id)).size).toBe(1);
});

test("what one visit could not send, the seat's next one sends, once, even by a new link", async () => {
  const server = standIn();
  const first = await opened();
  server.trouble = () => refusal(401, "unknown_token");
  first.change(out("toad"), [{ new: "second" }]);
  await pass(100);
  server.trouble = null;
  await opened({ ...SEAT, seat: 1 });
  expect(server.written.marks).toEqual({});
  openPad({ ...SEAT, token: "new" }).hear(server.written);
  await pass(500);
  await opened();
  expect(server.written).toEqual({ marks: out("toad"), notes: "first\nsecond" });
});

test("a refused change is told and taken back, and holds up no later one", async () => {
  const server = standIn();
  const pad = await opened();
  server.trouble = () => {
    server.trouble = null;
    return refusal(422, "notes_full");
  };
  pad.change({}, [{ new: "second" }]);
  pad.change(out("toad"));
  await pass(500);
  expect(pad.state.read()).toMatchObject({
    written: { marks: out("toad"), notes: "first" },
    error: { code: "notes_full" },
  });
});

test("edits that were kept in version 1 are sent", async () => {
  localStorage.setItem("alchemists.unsent-marks", fixture("browser/fixtures/unsent-marks-1.json"));
  const server = standIn();
  await opened();
  expect(server.written).toEqual({ marks: out("toad"), notes: "suppose toad is +--" });
});
