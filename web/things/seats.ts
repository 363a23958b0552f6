// A seat's key opens a table on one server only, and one server can have several addresses. So keys from
// another address wait here until this site says that it has their table.
import {
  askSummaries,
  checkTables,
  type Keys,
  keysOf,
  mergeTables,
  myTables,
  rememberKeys,
  type Tables,
} from "../session";
import { defineStore, merge, siteUrl } from "../shared";

export type BySite = Record<string, Tables>;

/** Whether a file's word for where it comes from is fit to be a link. */
export const isSite = (site: unknown) => typeof site === "string" && /^https?:\/\/[^\s?#@]+\/$/.test(site);

const mergeSites = merge.byKey(mergeTables);

/** By the address that they came from. Under this site's own are keys that clash with those in use. */
export const carried = defineStore<BySite>({
  key: "carried",
  version: 1,
  initial: {},
  parse(data) {
    const sites = Object.entries(data as BySite);
    if (!sites.every(([site]) => isSite(site))) throw new TypeError("bad address");
    return Object.fromEntries(sites.map(([site, tables]) => [site, checkTables(tables)]));
  },
  merge: mergeSites,
  count: (sites) => ({ elsewhere: elsewhere(sites).flatMap(([, tables]) => Object.keys(tables)).length }),
});

export const elsewhere = (sites: BySite) => Object.entries(sites).filter(([site]) => site !== siteUrl());

/** Splits a file's seats into those that can be used here at once, and those that must wait. */
export function sortSeats(from: string, tables: Tables, waiting: BySite): { sure: Tables; unsure: BySite } {
  const sure: Tables = {};
  const unsure: BySite = {};
  for (const [site, held] of Object.entries(mergeSites({ [from]: tables }, waiting))) {
    for (const [id, keys] of Object.entries(held)) {
      const own = keysOf(id).tokens;
      const clashes = Object.entries(keys.tokens).some(([seat, token]) => (own[seat] ?? token) !== token);
      const belongs = site === siteUrl() || Object.hasOwn(myTables.read(), id);
      if (belongs) sure[id] = keys;
      if (belongs && !clashes) continue;
      const place = belongs ? siteUrl() : site;
      unsure[place] = { ...unsure[place], [id]: keys };
    }
  }
  return { sure, unsure };
}

export function dropCarried(site: string, id: string): void {
  carried.update(({ [site]: tables = {}, ...sites }) => {
    const { [id]: _, ...others } = tables;
    return Object.keys(others).length ? { ...sites, [site]: others } : sites;
  });
}

/** Takes into use the waiting keys that open seats here. A key is shown only to a server that has its table. */
export async function claimSeats(signal: AbortSignal): Promise<void> {
  for (const [site, tables] of Object.entries(carried.read())) {
    const all = Object.keys(tables).map((id) => ({ id, tokens: [] }));
    const known = (await askSummaries(all, signal)).filter(({ table }) => table);
    const withKeys = known.map(({ id }) => ({ id, tokens: Object.values(tables[id]?.tokens ?? {}) }));
    for (const { id, table, seats } of await askSummaries(withKeys, signal)) {
      const { host, tokens } = tables[id] as Keys;
      const working = Object.entries(tokens).filter(([seat]) => seats.includes(Number(seat)));
      if (table && rememberKeys(id, { host, tokens: Object.fromEntries(working) })) dropCarried(site, id);
    }
  }
}
