// Whether the coach is wanted at each table, and what it has said there.
import type { Table } from "../../session";
import { defineStore, merge } from "../../shared";

const MOST_TABLES = 50;

interface Coaching {
  table: string;
  on: boolean;
  /** The tips read, oldest first. */
  seen: string[];
}

export const coachings = defineStore<Coaching[]>({
  key: "coach",
  version: 1,
  initial: [],
  parse: (data) =>
    (data as Coaching[]).map(({ table, on, seen }) => ({ table, on: Boolean(on), seen: seen.map(String) })),
  merge: merge.byId(({ table }) => table, merge.fields<Coaching>({ seen: merge.union })),
});

export function coachingAt({ id, state }: Table): Coaching {
  return (
    coachings.read().find((each) => each.table === id) ?? { table: id, on: state.table.guided, seen: [] }
  );
}

export function changeCoaching(table: Table, change: Partial<Coaching>): void {
  const changed = { ...coachingAt(table), ...change };
  coachings.update((all) =>
    [changed, ...all.filter((each) => each.table !== table.id)].slice(0, MOST_TABLES),
  );
}

export function markRead(table: Table, tip: string): void {
  const { seen } = coachingAt(table);
  if (!seen.includes(tip)) changeCoaching(table, { seen: [...seen, tip] });
}
