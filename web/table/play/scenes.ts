// The moments that get the middle of the table, and how long everything stays on show.
import { showing } from "../happenings";
import { type EventOf, eventOf, type Happening } from "../wire";

export interface Scene {
  headline: EventOf<keyof typeof SCENE_MS>;
  events: Happening[];
}

/** The cauldron bubbles for this long before the table learns the result. */
export const BREWING_MS = 1100;

const SCENE_MS = {
  mixed: 2000,
  you_saw: 2500,
  aspect_shown: 4200,
  mix_answered: 4200,
  bids_opened: 3000,
  conference_held: 4200,
  round_started: 1500,
} satisfies Partial<Record<Happening["type"], number>>;

/** The end of a round may follow its last action in the same step. */
function opensChapter(event: Happening): boolean {
  if (event.type === "reputation_changed") return event.reasons[0]?.cause === "top_alchemist";
  return showing(event).opensChapter ?? false;
}

export function scenesOf(events: readonly Happening[]): Scene[] {
  const chapters: Happening[][] = [[]];
  for (const event of events) {
    if (opensChapter(event)) chapters.push([]);
    chapters.at(-1)?.push(event);
  }
  return chapters.flatMap((chapter) => {
    const headline = chapter.find((event): event is Scene["headline"] => event.type in SCENE_MS);
    return headline ? [{ headline, events: chapter }] : [];
  });
}

export function sceneMs({ headline }: Scene): number {
  return SCENE_MS[headline.type];
}

/** A player's own discovery waits until they have taken it in. */
export function isOwn({ headline }: Scene, seat: number | null): boolean {
  return "seat" in headline && headline.seat === seat;
}

export function beatMs(events: readonly Happening[]): number {
  if (events.length === 0) return 0;
  return eventOf(events, "placed") || eventOf(events, "sealed_choice")
    ? 450
    : 800 + 120 * Math.min(events.length, 5);
}
