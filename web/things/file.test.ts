import { gzipSync, strToU8, zipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { changeNotebook, shelf } from "../notes";
import { habits, myTables, rememberKeys } from "../session";
import { definedStores, hasMessage, merge } from "../shared";
import { noConnection, type Sent, serve } from "../testing/page";
import { fixture } from "../testing/project";
import { countThings, packThings, takeThings } from "./file";
import { PARTS, type Part } from "./parts";
import { carried, claimSeats } from "./seats";
import { MOST_BYTES } from "./text";

// The modules with stores read it as they load.
vi.hoisted(() => Object.assign(globalThis, { isSecureContext: true }));
const here = vi.hoisted(() => ({ site: "" }));
vi.mock("../shared/site", () => ({ siteUrl: (path = "") => here.site + path }));

const FILE = fixture("browser/fixtures/things-1.json");
const HOME = "https://alchemists.example/";
const SEAT = { TABLE: { host: "HOST", tokens: { 0: "TOKEN" } } };
const HELD = { seats: 1, hosted: 1, notebooks: 1, reader: 1, deck: 1, lesson: 1, puzzles: 2, settings: 1 };

const take = (content: string | Uint8Array, parts?: Part[]) =>
  takeThings(new Blob([content as BlobPart]), parts);
const everything = () => Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage[key]]));

/** A server with these tables, and each one's keys by seat. */
function serverWith(tables: Record<string, string[]>): Sent[] {
  const summary = ({ id, tokens }: { id: string; tokens: string[] }) => ({
    id,
    table: tables[id] ? {} : null,
    seats: tokens.map((token) => tables[id]?.indexOf(token)).filter((seat) => seat !== -1),
  });
  const sent = serve(({ body }) => ({ tables: JSON.parse(body).tables.map(summary) }));
  vi.useRealTimers();
  return sent;
}

/** The fixture with other stores, as a whole file. */
function withStores(change: object): string {
  const things = JSON.parse(FILE);
  const data = { ...things.parts.stores.data, ...change };
  return JSON.stringify({ ...things, parts: { stores: { data, checksum: merge.fingerprint(data) } } });
}

beforeEach(() => {
  here.site = HOME;
  serverWith({});
});

test("every kind of thing has its words", () => {
  const counted = [...definedStores.values()].map(({ format }) => format.count?.(format.initial) ?? {});
  expect(counted.flatMap(Object.keys).filter((kind) => !hasMessage(`things-count-${kind}`))).toEqual([]);
});

test("version 1 opens whole, a second time changes nothing, and it can be passed on", async () => {
  expect(await take(FILE)).toEqual({ site: HOME, changed: true, added: HELD, unknown: [] });
  for (const [key, packed] of Object.entries(JSON.parse(FILE).parts.stores.data)) {
    const known = definedStores.get(key);
    expect(known?.store.read(), key).toEqual(known?.unpack(packed as never));
  }
  const before = everything();
  expect(await take(FILE)).toMatchObject({ changed: false, added: {} });
  expect(everything()).toEqual(before);

  const passed = await packThings();
  expect(passed).toMatch(/^[ -~]+$/);
  expect((await take(passed)).changed).toBe(false);
  localStorage.clear();
  await take(passed);
  expect(everything()).toEqual(before);
});

test("nothing is lost on either side", async () => {
  await take(FILE);
  const [original] = shelf.read().notebooks;
  changeNotebook("friday", () => ({ lines: ["toad has red+"] }));
  myTables.write({ TABLE: { host: null, tokens: { 1: "BO" } }, OTHER: { host: null, tokens: { 2: "CY" } } });
  habits.update((old) => ({ ...old, name: "Bo" }));
  expect((await take(FILE)).added).toEqual({ notebooks: 1, seats: 1, hosted: 1 });
  expect(shelf.read().notebooks).toMatchObject([
    { name: "Friday", lines: ["toad has red+"] },
    { name: "Friday (2)", lines: original?.lines, marks: original?.marks },
  ]);
  expect(myTables.read()).toEqual({
    TABLE: { host: "HOST", tokens: { 0: "TOKEN", 1: "BO" } },
    OTHER: { host: null, tokens: { 2: "CY" } },
  });
  expect([habits.read().name, (await take(FILE)).changed]).toEqual(["Bo", false]);
});

test("another site's keys are kept, never sent here, and work again at home", async () => {
  here.site = "http://other.example/";
  const sent = serverWith({});
  const { added } = await take(FILE);
  expect([added.elsewhere, myTables.read(), carried.read()]).toEqual([1, {}, { [HOME]: SEAT }]);
  expect(sent.map(({ body }) => body).join()).toMatch(/^(?!.*(TOKEN|HOST)).*TABLE/);
  expect((await take(FILE)).changed).toBe(false);
  const passed = await packThings();
  localStorage.clear();
  here.site = HOME;
  await take(passed);
  expect([myTables.read(), carried.read()]).toEqual([SEAT, {}]);
});

test("the same server at another address gets its seats, as soon as it answers", async () => {
  here.site = "http://192.168.0.7:8000/";
  serve(noConnection);
  vi.useRealTimers();
  await take(FILE);
  expect(carried.read()).toEqual({ [HOME]: SEAT });
  serverWith({ TABLE: ["TOKEN"] });
  await claimSeats(new AbortController().signal);
  expect([myTables.read(), carried.read(), (await take(FILE)).changed]).toEqual([SEAT, {}, false]);
});

test.each(["TOKEN", "MINE"])("of two keys to one seat, the one that works is kept: %s", async (working) => {
  serverWith({ TABLE: [working] });
  rememberKeys("TABLE", { tokens: { 0: "MINE" } });
  await take(FILE);
  expect([myTables.read().TABLE?.tokens, carried.read()]).toEqual([{ 0: working }, {}]);
  expect((await take(FILE)).changed).toBe(false);
});

test("each part travels under its name, and what is unknown is reported", async () => {
  const merged = vi.fn(async () => true);
  const games: Part = {
    name: "games",
    pack: async () => [1, 2],
    check: async () => [],
    merge: merged,
    count: async () => ({ games: 2 * merged.mock.calls.length }),
  };
  const file = await packThings([games, ...PARTS]);
  expect((await take(file)).unknown).toEqual(["games"]);
  expect((await take(file, [games, ...PARTS])).added).toEqual({ games: 2 });
  await expect(take(file.replace('"data":{}', '"data":7'), [games, ...PARTS])).rejects.toThrow(
    "things_damaged",
  );
  expect(merged.mock.calls).toEqual([[[1, 2], HOME]]);
  expect((await take(withStores({ future: { version: 1, data: 1 } }))).unknown).toEqual(["future"]);
});

const BYTES = strToU8(FILE);

test.each([
  ["a byte-order mark and CRLF", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
  ["UTF-16, big end first", Buffer.from(`\ufeff${FILE}`, "utf16le").swap16()],
  ["words around it", `Here it is:\n${FILE}\nSent from my phone`],
  ["accents apart from their letters", FILE.replaceAll("\\u017b", "Z\u0307")],
  ["gzip", gzipSync(BYTES)],
  ["a Mac's zip", zipSync({ "a/things.json": BYTES, "__MACOSX/a/._things.json": strToU8("?") })],
])("a file with %s reads like a clean one", async (_, content) => {
  expect((await take(content)).added).toEqual(HELD);
});

test.each([
  ["things_empty", " \n"],
  ["things_foreign", "toad has red+"],
  ["things_foreign", fixture("deduction/fixtures/notebooks-1.json")],
  ["things_foreign", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ["things_archive", zipSync({ one: BYTES, two: BYTES })],
  ["things_damaged", gzipSync(BYTES).slice(0, 200)],
  ["things_damaged", FILE.replace("TOKEN", "TOKEM")],
  ["things_damaged", FILE.replace(HOME, "javascript:alert(1)//")],
  ["things_damaged", withStores({ notebooks: { version: 1, data: { notebooks: [{}] } } })],
  ["things_damaged", withStores({ carried: { version: 1, data: { "javascript:alert(1)//": SEAT } } })],
  ["things_newer", JSON.stringify({ ...JSON.parse(FILE), version: 2 })],
  ["things_newer", withStores({ theme: { version: 99, data: {} } })],
])("refusal %#: %s, and nothing changes", async (code, content) => {
  await expect(take(content)).rejects.toThrow(code);
  expect(everything()).toEqual({});
});

test("a file cut anywhere is refused", async () => {
  const whole = JSON.stringify(JSON.parse(FILE));
  for (let end = 40; end < whole.length; end++)
    await expect(take(whole.slice(0, end))).rejects.toThrow("damaged");
  expect(everything()).toEqual({});
});

test("a huge file is refused unread, and so is one that claims to unpack huge", async () => {
  await expect(takeThings({ size: MOST_BYTES + 1 } as Blob)).rejects.toThrow("things_too_large");
  const zip = Buffer.from(zipSync({ one: BYTES }));
  zip.writeUInt32LE(MOST_BYTES + 1, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(take(zip)).rejects.toThrow("things_too_large");
});

test("a newer release's store is carried out as it is, and not merged into", async () => {
  const newer = { version: 99, data: "future" };
  localStorage.setItem("alchemists.theme", JSON.stringify(newer));
  expect(JSON.parse(await packThings()).parts.stores.data).toEqual({ theme: newer });
  await expect(take(FILE)).rejects.toThrow("things_newer_here");
});

test("when storage fills up halfway, all is as it was", async () => {
  rememberKeys("OTHER", { tokens: { 0: "MINE" } });
  const [before, real] = [everything(), localStorage];
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => real.getItem(key),
    removeItem: (key: string) => real.removeItem(key),
    setItem(key: string, text: string) {
      if (key === "alchemists.reader") throw new Error("full");
      real.setItem(key, text);
    },
  });
  await expect(take(FILE)).rejects.toThrow("things_no_room");
  vi.unstubAllGlobals();
  expect([everything(), await countThings()]).toEqual([before, { seats: 1 }]);
});
