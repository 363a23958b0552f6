import { useLayoutEffect, useRef } from "preact/hooks";
import { api, useFetched } from "../api";
import { forgetToken, keysOf, type Visit } from "../session";

/** Forgets this device's seats that were opened again in the lobby. True while it has fewer than it just had. */
export function useLostSeats({ id, seats, state }: Visit): boolean {
  // A device with several seats follows as a spectator, so no refusal tells it.
  useFetched(seats.length > 1 ? [id, state.step] : null, async (signal) => {
    const tokens = Object.entries(keysOf(id).tokens);
    const body = { tables: [{ id, tokens: tokens.map(([, token]) => token) }] };
    const [summary] = (await api.post("/api/summaries", { body, signal })).tables;
    for (const [seat, token] of summary?.table ? tokens : []) {
      if (!summary?.seats?.includes(Number(seat))) forgetToken(id, token);
    }
  });
  const before = useRef({ count: seats.length, lost: false });
  const { count } = before.current;
  const lost = count === seats.length ? before.current.lost : seats.length < count;
  useLayoutEffect(() => {
    before.current = { count: seats.length, lost };
  });
  return lost;
}
