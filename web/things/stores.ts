// The part that carries localStorage: every store of the client, by its own way of merging.
import "virtual:stores";
import { myTables, type Tables } from "../session";
import {
  addCounts,
  countStored,
  type DefinedStore,
  definedStores,
  merge,
  type Packed,
  Problem,
  writeTogether,
} from "../shared";
import type { Part } from "./parts";
import { type BySite, carried, claimSeats, sortSeats } from "./seats";

const SETTINGS = ["language", "theme", "pace", "habits", "solo", "grants"];

function packAll(): Record<string, Packed> {
  const travelling = [...definedStores.values()].filter(({ format }) => format.merge !== "stays");
  const packed = travelling.map(({ format, pack }) => [format.key, pack()] as const);
  return Object.fromEntries(packed.flatMap(([key, each]) => (each ? [[key, each]] : [])));
}

/** What each store that the file speaks of would hold afterwards. */
function plan(data: unknown, site?: string): Map<string, unknown> {
  const theirs = new Map<string, unknown>();
  for (const [key, packed] of Object.entries(data as Record<string, Packed>)) {
    const known = definedStores.get(key);
    if (!known) continue;
    if (packed.version > known.format.version) throw new Problem("things_newer");
    if (known.isNewer()) throw new Problem("things_newer_here");
    theirs.set(key, known.unpack(packed));
  }
  if (site) {
    const seats = sortSeats(
      site,
      (theirs.get("tables") ?? {}) as Tables,
      (theirs.get("carried") ?? {}) as BySite,
    );
    theirs.set("tables", seats.sure).set("carried", seats.unsure);
  }
  const planned = new Map<string, unknown>();
  for (const [key, value] of theirs) {
    const { format, store } = definedStores.get(key) as DefinedStore;
    if (format.merge === "stays") continue;
    const merged = format.merge(store.read(), value, format.initial);
    if (!merge.same(merged, store.read())) planned.set(key, merged);
  }
  return planned;
}

export const stores: Part = {
  name: "stores",
  pack: async () => packAll(),
  async check(data) {
    plan(data);
    return Object.keys(data as object).filter((key) => !definedStores.has(key));
  },
  async merge(data, site) {
    const seats = () => [myTables.read(), carried.read()];
    const [before, planned] = [seats(), plan(data, site)];
    if (!writeTogether(planned)) throw new Problem("things_no_room");
    // Without a server the seats wait, and the screen asks again.
    await claimSeats(AbortSignal.timeout(5000)).catch(() => {});
    return [...planned.keys()].some((key) => key !== "carried") || !merge.same(before, seats());
  },
  async count() {
    const held = packAll();
    return addCounts([countStored(), { settings: Number(SETTINGS.some((key) => key in held)) }]);
  },
};
