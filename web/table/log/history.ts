import { eventOf, type Happening, type View } from "../wire";

/** A step of a table, or a move of a replay. */
export interface Told {
  step: number;
  kind?: string;
  events: readonly Happening[];
}

/** Gives the test for whether one of these steps was taken back. */
export function undoneAmong(steps: readonly Told[]): (step: Told) => boolean {
  const undos = steps.flatMap(({ step, events }) => {
    const undo = eventOf(events, "undone");
    return undo ? [{ from: undo.to_step, to: step }] : [];
  });
  return ({ step, kind }) =>
    (kind === "move" || kind === "automatic") && undos.some(({ from, to }) => from < step && step < to);
}

/** The round in the middle of which these steps begin, as a retry's do. It is 0 if they begin with the set-up. */
export function openingRound(steps: readonly Told[], view: View): number {
  for (const { events } of steps) {
    const start = eventOf(events, "round_started");
    if (start) return start.round - 1;
  }
  return steps.length > 0 && view.round > 1 ? view.round : 0;
}

export const ACCOUNTS = ["gold", "reputation"] as const;
export type Account = (typeof ACCOUNTS)[number];

/** How a seat came to have `now`: what it began with, and each round's reasons with the balance after them. */
export function statement(steps: readonly Told[], seat: number, account: Account, now: number, opening = 0) {
  const isUndone = undoneAmong(steps);
  let round = opening || 1;
  const changes = steps
    .filter((step) => !isUndone(step))
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === "round_started") round = event.round;
      const counts = "reasons" in event && event.type === `${account}_changed` && event.seat === seat;
      return counts ? event.reasons.map((reason) => ({ ...reason, round })) : [];
    });
  const after = (past: number) =>
    changes.reduce((balance, change) => balance - (change.round > past ? change.amount : 0), now);
  const rounds = [...new Set(changes.map((change) => change.round))].map((each) => ({
    round: each,
    reasons: changes.filter((change) => change.round === each),
    balance: after(each),
  }));
  return { start: after(0), rounds };
}
