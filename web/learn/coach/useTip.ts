import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../session";
import { useStore } from "../../shared";
import { coachingAt, coachings, markRead } from "./memory";
import { type Moment, TIPS, type Tip } from "./tips";

export interface Tipping {
  tip: Tip;
  /** How many more there are for this moment. */
  left: number;
  next(): void;
  /** Closes this tip, and gives no other until the game has moved on. */
  close(): void;
}

/** The tip for what is on screen. Whoever plays on is done with it, and those behind it wait for their next moment. */
export function useTip(table: Table, moment: Moment | null): Tipping | null {
  useStore(coachings);
  const { on, seen } = coachingAt(table);
  const occasion = moment?.asking ? table.state.decision : (moment?.result ?? moment?.view.is_over);
  const [closedAt, closeAt] = useState<unknown>(null);
  const speaks = on && moment && closedAt !== occasion;
  const [tip, ...later] = speaks ? TIPS.filter(({ id, due }) => !seen.includes(id) && due(moment)) : [];

  const shown = useRef({ occasion, tip });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { occasion, tip };
    if (before.tip && before.occasion !== occasion) markRead(table, before.tip.id);
  }, [occasion, tip]);

  if (!tip) return null;
  const next = () => markRead(table, tip.id);
  function close() {
    closeAt(occasion);
    next();
  }
  return { tip, left: later.length, next, close };
}
