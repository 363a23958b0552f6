// Several people on one device, with a curtain between their turns.
import { useLayoutEffect, useState } from "preact/hooks";
import { peopleToAct, type Table } from "../../session";
import type { View } from "../wire";
import type { Playback } from "./usePlayback";

const NEWS = ["you_drew", "you_mixed", "you_saw"];

export interface Sharing {
  shared: boolean;
  covered: boolean;
  /** The table's state is that of the seat that should be shown. */
  settled: boolean;
  /** The seat of this device whose turn it is. */
  next?: number;
  /** The step at which the curtain was lifted. */
  since: number;
  lift(seat: number): void;
  cover(): void;
}

export function useSharing(table: Table): Sharing {
  const [looking, setLooking] = useState<{ seat: number | null; since: number }>({ seat: null, since: 0 });
  const shared = table.seats.length > 1;
  const waiting = shared ? peopleToAct(table).filter((seat) => table.seats.includes(seat)) : [];
  // An alert's address names the seat that it was for.
  const first = looking.seat ?? Number(new URLSearchParams(location.search).get("for") ?? Number.NaN);
  function show(seat: number | null) {
    setLooking({ seat, since: table.state.step });
    table.sit(seat);
  }
  return {
    shared,
    covered: shared && looking.seat === null,
    settled: table.state.seat === (shared ? looking.seat : (table.seats[0] ?? null)),
    next: waiting.find((seat) => seat === first) ?? waiting[0],
    since: looking.since,
    lift: show,
    cover: () => show(null),
  };
}

/** Drops the curtain after a player's move, unless it brought them something to look at first. */
export function useCurtainFall({ state }: Table, sharing: Sharing, playback: Playback): void {
  const moved = playback.idle && !sharing.covered && state.last_move > sharing.since;
  const passed = moved && sharing.next !== undefined && sharing.next !== state.seat;
  useLayoutEffect(() => {
    if (!passed) return;
    const lately = playback.steps.filter(({ step }) => step >= state.last_move);
    if (!lately.some(({ events }) => events.some(({ type }) => NEWS.includes(type)))) sharing.cover();
  }, [passed]);
}

/** A view without its seat's secrets, for the moment before another seat's has arrived. */
export function inPublic(view: View): View {
  const theories = view.theories.map((theory) => ({
    ...theory,
    seals: theory.seals.map((seal) => (view.is_over ? seal : { ...seal, kind: null })),
  }));
  const isPublic = (_: unknown, place: number) => view.public_facts.includes(view.facts[place] ?? "");
  const [facts, typed_facts] = [view.facts.filter(isPublic), view.typed_facts.filter(isPublic)];
  return { ...view, seat: null, hand: null, moves: [], facts, typed_facts, theories };
}
