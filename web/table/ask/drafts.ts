// Answers that are half put together, kept so that a reload or Back loses none.
import type { Table } from "../../session";
import { defineStore, merge } from "../../shared";
import type { Picks } from "./asking";

export interface Draft {
  moves: string[];
  picks: Picks;
}

interface Kept extends Draft {
  table: string;
  seat: number;
  /** The table's step when it was last changed. */
  step: number;
}

/** By decision, which only its own seat is told, and which is never used again. */
const drafts = defineStore<Record<string, Kept>>({
  key: "drafts",
  version: 1,
  initial: {},
  parse(data) {
    const all = Object.entries(data as Record<string, Kept>);
    if (!all.every(([, { moves, picks }]) => Array.isArray(moves) && picks instanceof Object))
      throw new TypeError("bad draft");
    return Object.fromEntries(all);
  },
  merge: merge.byKey(),
});

export function draftFor(decision: string | null): Draft {
  return (decision && drafts.read()[decision]) || { moves: [], picks: {} };
}

export function keepDraft(
  { id, state: { seat, step } }: Table,
  decision: string,
  part: Partial<Draft>,
): void {
  const old = draftFor(decision);
  if (seat === null || merge.same(old, { ...old, ...part })) return;
  drafts.update((all) => ({ ...all, [decision]: { ...old, ...part, table: id, seat, step } }));
}

/** Drops those of this table whose decision has been answered or undone, on whatever device. */
export function dropSpentDrafts({ id, state }: Table): void {
  function isSpent([decision, { table, seat, step }]: [string, Kept]): boolean {
    // A tab that lags behind cannot judge what another has begun since.
    if (table !== id || state.step <= step) return false;
    if (!state.view.to_act.includes(seat)) return true;
    return seat === state.seat && state.decision !== null && state.decision !== decision;
  }
  const all = Object.entries(drafts.read());
  if (all.some(isSpent)) drafts.write(Object.fromEntries(all.filter((each) => !isSpent(each))));
}
