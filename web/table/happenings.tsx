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
import type { Part } from "./log/parts";
import * as flying from "./play/flying";
import type { Sound } from "./play/sounds";
import type { EventOf, Happening } from "./wire";

type Names = readonly string[];

// As a method's type, so that one kind of event's function counts as a function of any.
type PartOf<Event> = { of(event: Event, before?: Happening): Part }["of"];

interface Showing<Event> {
  /** Its part in an entry of the log. `before` is the event before it in the same step. */
  part: Part | PartOf<Event>;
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

// A draw after one of these comes with it. Any other is made in the forest.
const BRING_CARDS = ["order_chosen", "plays_last", "favor_played", "bought", "gold_changed", "cubes_unused"];

const FAVOR_PARTS: Record<EventOf<"favor_played">["favor"], Part> = {
  assistant: "cubes",
  associate: "cubes",
  custodian: "cubes",
  herbalist: "leads",
  shopkeeper: "prepares",
  publisher: "prepares",
  sage: "follows",
  barmaid: "follows",
  merchant: "follows",
};

const SHOWINGS: { [Type in Happening["type"]]: Showing<EventOf<Type>> } = {
  round_started: {
    part: "follows",
    opensChapter: true,
    details: ({ first, adventurer }, names) => ({ name: names[first], adventurer: adventurer ?? "none" }),
  },
  sealed_choice: { part: ({ choice }) => (choice === "bid" ? "bids" : "favors"), toldBetterBy: "you_kept" },
  order_chosen: { part: "leads", sound: "cube" },
  plays_last: { part: "leads" },
  drew: {
    part: (_, before) => (before && BRING_CARDS.includes(before.type) ? "follows" : "leads"),
    toldBetterBy: "you_drew",
    flights: flying.drawn,
  },
  reshuffled: { part: "follows" },
  favor_played: {
    part: ({ favor }) => FAVOR_PARTS[favor],
    details: ({ space }) => ({ space: space ?? "none" }),
  },
  discarded: { part: "follows", toldBetterBy: "you_discarded" },
  placed: { part: "cubes", sound: "cube" },
  declared: { part: "cubes" },
  declined: {
    part: "leads",
    details: ({ lacks }) => ({ lacks: lacks ?? "none" }),
    flights: flying.unusedCubes,
    sound: "cube",
  },
  passed: { part: "follows" },
  took: { part: "leads", picture: ingredient, flights: flying.taken },
  row_cleared: {
    part: "follows",
    details: ({ ingredients }) => ({ cards: list(named("ingredient", ingredients)) }),
  },
  transmuted: { part: "leads" },
  gold_changed: {
    part: ({ reasons }) => (reasons[0]?.cause === "student" ? "prepares" : "follows"),
    details: change,
    flights: flying.gold,
    sound: "coins",
  },
  reputation_changed: {
    part: ({ reasons }) => (reasons[0]?.cause === "top_alchemist" ? "awards" : "follows"),
    details: change,
    flights: flying.reputation,
  },
  bids_opened: {
    part: "bids",
    details: ({ bids }, names) => ({
      bids: bids.map((bid) => t("log-bid", { ...bid, name: names[bid.seat] })).join("; "),
    }),
  },
  offered: { part: "prepares", picture: potion },
  mixed: {
    part: "leads",
    details: ({ result }) => ({ ...result, space: result.space ?? "none" }),
    picture: ({ result }) => potion(result),
  },
  sale_settled: { part: "follows" },
  student_fell_ill: { part: "follows" },
  paralyzed: { part: "follows" },
  poisoned: { part: "follows" },
  bought: {
    part: "leads",
    picture: ({ artifact }) => <Artifact id={artifact} size={SIZE} silent />,
    flights: flying.bought,
  },
  artifact_used: { part: ({ artifact }) => (artifact === "periscope" ? "leads" : "prepares") },
  published: { part: "leads", picture: alchemical, sound: "seal" },
  endorsed: { part: "leads", picture: alchemical, sound: "seal" },
  revised: { part: "leads", picture: alchemical, sound: "seal" },
  grant_won: { part: "leads" },
  aspect_shown: {
    part: "leads",
    details: ({ aspect }) => ({ color: aspect.slice(0, -1), sign: aspect.slice(-1) }),
    picture: ({ aspect }) => <Aspect id={aspect} silent />,
  },
  mix_answered: { part: "leads", picture: potion },
  theory_fell: {
    part: "follows",
    details: fall,
    sound: "seal",
    picture: ({ theory }) => <Alchemical id={theory.alchemical} highlight={theory.color} size={SIZE + 4} />,
  },
  conflict_ended: { part: "follows" },
  exhibit_announced: { part: "prepares", picture: potion },
  exhibited: { part: "follows" },
  cards_set_aside: { part: "follows" },
  conference_held: {
    part: "leads",
    opensChapter: true,
    details: ({ seals }, names) => ({
      seals: list(seals.map((count, seat) => t("log-seals-brought", { name: names[seat], count }))),
    }),
  },
  artifacts_left: {
    part: "follows",
    details: ({ artifacts }) => ({ artifacts: list(named("artifact", artifacts)) }),
  },
  cubes_unused: { part: "awards", opensChapter: true },
  game_ended: {
    part: "leads",
    opensChapter: true,
    details: ({ winners }, names) => ({
      count: winners.length,
      winners: list(winners.map((seat) => names[seat] ?? "")),
    }),
  },
  you_kept: { part: "follows" },
  you_drew: {
    part: "follows",
    details: ({ ingredients, favors }) => ({
      cards: list([...named("ingredient", ingredients, "acc"), ...named("favor", favors, "acc")]),
    }),
  },
  you_discarded: { part: "follows" },
  you_mixed: { part: "prepares" },
  you_got_back: { part: "follows" },
  you_saw: { part: "follows", details: ({ mixer }, names) => ({ mixer: names[mixer] }), picture: ingredient },
  you_sealed: { part: "follows" },
  you_planned: { part: ({ question }) => (question === "bid" ? "bids" : "prepares") },
  seat_taken: { part: "aside" },
  undone: { part: "aside" },
  handed_over: { part: "aside", details: ({ bot }) => ({ bot: botName(bot) }) },
  came_back: { part: "aside" },
  link_reissued: { part: "aside" },
  bot_failed: { part: "aside" },
  rematch_made: { part: "aside" },
};

export function showing(event: Happening): Showing<Happening> {
  return SHOWINGS[event.type];
}
