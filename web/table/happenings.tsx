// How each kind of event is shown. A new one fails tsc until it is here.
import type { ComponentChildren } from "preact";
import { botName } from "../session";
import {
  Alchemical,
  Artifact,
  Aspect,
  Ingredient,
  list,
  name,
  type Params,
  Potion,
  signed,
  t,
} from "../shared";
import * as flying from "./play/flying";
import type { Sound } from "./play/sounds";
import type { EventOf, Happening } from "./wire";

type Names = readonly string[];

interface Showing<Event> {
  /** What its message, `log-TYPE`, needs beyond the event's plain fields. */
  details?(event: Event, names: Names): Params;
  /** The piece that its sentence is about. */
  picture?(event: Event): ComponentChildren;
  flights?(event: Event): flying.Flight[];
  sound?: Sound;
  /** The private event that may follow it, and says the same and more. */
  toldBetterBy?: Happening["type"];
  /** It belongs to the end of a round, not to the action before it. */
  opensChapter?: true;
}

const SIZE = 24;

const potion = (event: { potion: string | null }) =>
  event.potion && <Potion id={event.potion} size={SIZE} silent />;
const ingredient = (event: { ingredient: string }) => <Ingredient id={event.ingredient} size={SIZE} silent />;
// An alchemical has no name, so its picture is also spoken.
const alchemical = (event: { alchemical: string }) => <Alchemical id={event.alchemical} size={SIZE + 4} />;

const named = (kind: string, ids: readonly string[], grammaticalCase?: string) =>
  ids.map((id) => name(kind, id, grammaticalCase));

export function causeOf({ cause, name }: EventOf<"gold_changed">["reasons"][number]): string {
  return t(`log-cause-${cause}`, { name });
}

function change({ amount, reasons }: EventOf<"gold_changed" | "reputation_changed">): Params {
  const parts = reasons.map((reason) => {
    const why = causeOf(reason);
    return reasons.length > 1 ? `${why} ${signed(reason.amount)}` : why;
  });
  const way = amount > 0 ? "gain" : amount < 0 ? "loss" : "none";
  return { way, count: Math.abs(amount), reasons: parts.join(", ") };
}

function fall({ theory }: EventOf<"theory_fell">, names: Names): Params {
  const shown = theory.seals.map(({ seat, kind }) =>
    t("piece-owned", { piece: name("seal", kind), owner: names[seat] }),
  );
  return { ingredient: theory.ingredient, color: theory.color, seals: list(shown) };
}

const SHOWINGS: { [Type in Happening["type"]]: Showing<EventOf<Type>> } = {
  round_started: {
    opensChapter: true,
    details: ({ first, adventurer }, names) => ({ name: names[first], adventurer: adventurer ?? "none" }),
  },
  sealed_choice: { toldBetterBy: "you_kept" },
  order_chosen: { sound: "cube" },
  plays_last: {},
  drew: { toldBetterBy: "you_drew", flights: flying.drawn },
  reshuffled: {},
  favor_played: { details: ({ space }) => ({ space: space ?? "none" }) },
  discarded: { toldBetterBy: "you_discarded" },
  placed: { sound: "cube" },
  declared: {},
  declined: {
    details: ({ lacks }) => ({ lacks: lacks ?? "none" }),
    flights: flying.unusedCubes,
    sound: "cube",
  },
  passed: {},
  took: { picture: ingredient, flights: flying.taken },
  row_cleared: { details: ({ ingredients }) => ({ cards: list(named("ingredient", ingredients)) }) },
  transmuted: {},
  gold_changed: { details: change, flights: flying.gold, sound: "coins" },
  reputation_changed: { details: change, flights: flying.reputation },
  bids_opened: {
    details: ({ bids }, names) => ({
      bids: bids.map((bid) => t("log-bid", { ...bid, name: names[bid.seat] })).join("; "),
    }),
  },
  offered: { picture: potion },
  mixed: {
    details: ({ result }) => ({ ...result, space: result.space ?? "none" }),
    picture: ({ result }) => potion(result),
  },
  sale_settled: {},
  student_fell_ill: {},
  paralyzed: {},
  poisoned: {},
  bought: {
    picture: ({ artifact }) => <Artifact id={artifact} size={SIZE} silent />,
    flights: flying.bought,
  },
  artifact_used: {},
  published: { picture: alchemical, sound: "seal" },
  endorsed: { picture: alchemical, sound: "seal" },
  revised: { picture: alchemical, sound: "seal" },
  grant_won: {},
  aspect_shown: {
    details: ({ aspect }) => ({ color: aspect.slice(0, -1), sign: aspect.slice(-1) }),
    picture: ({ aspect }) => <Aspect id={aspect} silent />,
  },
  mix_answered: { picture: potion },
  theory_fell: {
    details: fall,
    sound: "seal",
    picture: ({ theory }) => <Alchemical id={theory.alchemical} highlight={theory.color} size={SIZE + 4} />,
  },
  conflict_ended: {},
  exhibit_announced: { picture: potion },
  exhibited: {},
  cards_set_aside: {},
  conference_held: {
    opensChapter: true,
    details: ({ seals }, names) => ({
      seals: seals.map((count, seat) => `${names[seat]} ${count}`).join(", "),
    }),
  },
  artifacts_left: { details: ({ artifacts }) => ({ artifacts: list(named("artifact", artifacts)) }) },
  cubes_unused: { opensChapter: true },
  game_ended: {
    opensChapter: true,
    details: ({ winners }, names) => ({
      count: winners.length,
      winners: list(winners.map((seat) => names[seat] ?? "")),
    }),
  },
  you_kept: {},
  you_drew: {
    details: ({ ingredients, favors }) => ({
      cards: list([...named("ingredient", ingredients, "acc"), ...named("favor", favors, "acc")]),
    }),
  },
  you_discarded: {},
  you_mixed: {},
  you_got_back: {},
  you_saw: { details: ({ mixer }, names) => ({ mixer: names[mixer] }), picture: ingredient },
  you_sealed: {},
  seat_taken: {},
  undone: {},
  handed_over: { details: ({ bot }) => ({ bot: botName(bot) }) },
  came_back: {},
  link_reissued: {},
  bot_failed: {},
  rematch_made: {},
};

export function showing(event: Happening): Showing<Happening> {
  return SHOWINGS[event.type];
}
