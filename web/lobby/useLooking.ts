// Tells the server that a player has their turn before their eyes, so that none of their devices is alerted to it.
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api";
import { keysOf, type Table } from "../session";
import { hasServer } from "../shared";
import { closeNotifications } from "./notifications";

const GLANCE_MS = 2000;
const REPEAT_MS = 30_000;
// A laptop that was left open must not keep its owner's phone silent.
const IDLE_MS = 300_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel", "focus"];

/** Where one window fills the screen, being visible is enough. */
const isInFront = () => !document.hidden && (document.hasFocus() || matchMedia("(hover: none)").matches);

/** What the server would alert this seat to. */
function newsFor(table: Table, seat: number): string | null {
  const { view, table: info, last_move } = table.state;
  if (view.is_over) return info.rematch ?? "over";
  if (info.seats[seat]?.standin) return `standin ${last_move}`;
  return view.to_act.includes(seat) ? "turn" : null;
}

export function useLooking(table: Table): void {
  const latest = useRef(table);
  latest.current = table;
  useEffect(() => {
    if (!hasServer) return;
    const listening = new AbortController();
    const toldAt = new Map<string, number>();
    let stirredAt = Date.now();
    const stir = () => {
      stirredAt = Date.now();
    };
    for (const sign of SIGNS_OF_LIFE)
      addEventListener(sign, stir, { signal: listening.signal, passive: true });
    document.addEventListener("visibilitychange", stir, listening);

    function glance() {
      const [now, shown] = [Date.now(), latest.current];
      if (shown.connection !== "live" || !isInFront() || now - stirredAt > IDLE_MS) return;
      for (const seat of shown.seats) {
        const news = newsFor(shown, seat);
        const [what, token] = [`${seat} ${news}`, keysOf(shown.id).tokens[seat]];
        const last = toldAt.get(what);
        // Only a turn has a reminder to be held back.
        if (!news || (last !== undefined && (news !== "turn" || now - last < REPEAT_MS))) continue;
        toldAt.set(what, now);
        closeNotifications(`${shown.id} ${seat}`);
        // If it is lost, the worst is an alert too many.
        api.post("/api/tables/{table_id}/looking", { path: { table_id: shown.id }, token }).catch(() => {});
      }
    }
    const timer = setInterval(glance, GLANCE_MS);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [table.id]);
}
