// Each event has the message `log-TYPE`, which gets the event's own fields and the player's name.
import { t } from "../../shared";
import { showing } from "../happenings";
import type { Happening } from "../wire";

export function seatOf(event: Happening): number | undefined {
  return "seat" in event ? event.seat : undefined;
}

export function sentence(event: Happening, names: readonly string[]): string {
  const plain = Object.fromEntries(Object.entries(event).filter(([, value]) => typeof value !== "object"));
  return t(`log-${event.type}`, {
    ...plain,
    name: names[seatOf(event) ?? -1],
    ...showing(event).details?.(event, names),
  });
}

/** Leaves out a public event where the private one after it says the same and more. */
export function worthTelling(events: readonly Happening[]): Happening[] {
  return events.filter((event, place) => {
    const better = showing(event).toldBetterBy;
    return !better || events[place + 1]?.type !== better;
  });
}
