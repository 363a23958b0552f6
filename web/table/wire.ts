import type { Schemas } from "../api";

export type View = Schemas["View"];
export type Player = Schemas["PlayerView"];
export type HandView = Schemas["Hand"];
export type Question = Schemas["Question"];
export type Move = Schemas["Move"];
export type MoveOf<Type> = Extract<Move, { type: Type }>;
/** A move in its parts, with the notation that is sent back. */
export type Notated = Schemas["NotatedMove"];
export type Result = Schemas["Result"];
export type Option = Schemas["Option"];
export type Effect = Schemas["Effect"];
export type Refusal = Schemas["Refusal"];
export type Preview = Schemas["Preview"];
export type Step = Schemas["TableStep"];
export type Happening = Step["events"][number];
export type EventOf<Type> = Extract<Happening, { type: Type }>;

export function eventOf<Type extends Happening["type"]>(events: readonly Happening[], type: Type) {
  return events.find((event): event is EventOf<Type> => event.type === type);
}

/** Events for one seat's eyes are all named `you_…`. */
export function isPrivate(event: Happening): boolean {
  return event.type.startsWith("you_");
}

/** Each different card, with how many of it there are. */
export function tally(cards: readonly string[]): [string, number][] {
  return [...new Set(cards)].map((card) => [card, copies(cards, card)]);
}

export function copies(cards: readonly string[], card: string): number {
  return cards.filter((each) => each === card).length;
}

export function times<T>(count: number, make: (nth: number) => T): T[] {
  return Array.from({ length: count }, (_, nth) => make(nth));
}
