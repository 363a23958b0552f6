// The log's order: events gathered into one entry per action, and entries into rounds.

import { showing } from "../happenings";
import { type EventOf, eventOf, type Happening } from "../wire";
import { type Told, undoneAmong } from "./history";
import type { Part } from "./parts";
import { seatOf } from "./sentences";

export interface Entry {
  key: string;
  /** Of the last event that did more than follow. */
  step: number;
  part: Part;
  head: Happening;
  events: Happening[];
  undone: boolean;
}

export interface Round {
  /** Missing for what came before the first round. */
  start?: EventOf<"round_started">;
  entries: Entry[];
}

function partOf(event: Happening, before?: Happening): Part {
  const { part } = showing(event);
  return typeof part === "string" ? part : part(event, before);
}

function belongs(entry: Entry, event: Happening, part: Part): boolean {
  const sameSeat = seatOf(entry.head) === seatOf(event);
  if (part === "leads" || part === "prepares") return entry.part === "prepares" && sameSeat;
  return part === "follows" || (part === entry.part && (sameSeat || part !== "cubes"));
}

/** Only the last to take a seat is in the game. The others left the lobby. */
function withoutLeavers(steps: readonly Told[]): Told[] {
  const taken = ({ events }: Told) => eventOf(events, "seat_taken")?.seat;
  const last = new Map(steps.map((each) => [taken(each), each]));
  return steps.filter((each) => taken(each) === undefined || last.get(taken(each)) === each);
}

export function roundsOf(steps: readonly Told[]): Round[] {
  const isUndone = undoneAmong(steps);
  const rounds: Round[] = [{ entries: [] }];
  // The entry that is being written, among the moves that stand and among those taken back.
  const open = new Map<boolean, Entry>();
  for (const told of withoutLeavers(steps)) {
    const [{ step }, undone] = [told, isUndone(told)];
    if (!undone) open.delete(true);
    for (const [place, event] of told.events.entries()) {
      if (event.type === "round_started" && !undone) {
        rounds.push({ start: event, entries: [] });
        open.clear();
        continue;
      }
      const part = partOf(
        event,
        told.events.slice(0, place).findLast(({ type }) => type !== "reshuffled"),
      );
      const entry = open.get(undone);
      if (entry && belongs(entry, event, part)) {
        entry.events.push(event);
        if (part !== "follows") Object.assign(entry, { step, part, head: event });
      } else {
        const begun = {
          key: `${step} ${place} ${event.type}`,
          step,
          part,
          head: event,
          events: [event],
          undone,
        };
        rounds.at(-1)?.entries.push(begun);
        if (part !== "aside") open.set(undone, begun);
      }
    }
  }
  return rounds;
}

/** What the entry did to each player's gold and reputation, all told. */
export function balances({ events }: Entry) {
  const changes = events.filter((event) => "reasons" in event);
  const net = (seat: number, type: string) =>
    changes.reduce((sum, each) => sum + (each.seat === seat && each.type === type ? each.amount : 0), 0);
  return [...new Set(changes.map(({ seat }) => seat))]
    .map((seat) => ({ seat, gold: net(seat, "gold_changed"), reputation: net(seat, "reputation_changed") }))
    .filter(({ gold, reputation }) => gold || reputation);
}
